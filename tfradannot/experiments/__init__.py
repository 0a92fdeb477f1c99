"""The two papers' experiments, from data to tables and figures."""
