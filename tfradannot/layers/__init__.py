"""Keras layers. Each takes its input size, so that all weights exist, and have names, before the first call."""
