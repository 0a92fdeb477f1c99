"""The default family: findings with status, found sentence by sentence and merged into a record."""
