"""Labelled data: reading, downloading and splitting it."""
