"""The experiment of Huang et al. 2019, from data to tables."""
