"""Scores of predicted records against labelled reports, built from per-report counts."""
