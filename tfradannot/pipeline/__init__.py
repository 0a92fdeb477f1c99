"""One graph from raw strings to records, and the ways to run it."""
