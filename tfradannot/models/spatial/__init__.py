"""Spatial relations (Datta et al. 2020): tag the indicators, then tag the roles of each."""
