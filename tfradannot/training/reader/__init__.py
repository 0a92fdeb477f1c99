"""Training data for the reader: reports laid out afresh from labelled lines, so their labels are known."""
