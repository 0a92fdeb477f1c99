"""Tensor helpers that know nothing of reports: ragged rows, strings and JSON, all in core TensorFlow ops."""
