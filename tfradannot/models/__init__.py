"""The model families, and what they share: configs, folders and outputs."""
