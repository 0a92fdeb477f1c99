"""Making models: the loop, a run from data to folder, and the synthesis of training data."""
