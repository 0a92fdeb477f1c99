"""Whole jobs, from data to finished folder."""
