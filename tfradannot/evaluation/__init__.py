"""Scoring a model or a predictions file, showing the scores, and the K-medoids baseline."""
