"""Clinical knowledge, kept in data files that a clinician can read."""
