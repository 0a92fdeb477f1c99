"""The experiment of Datta et al. 2020, from data to tables."""
