"""The reader: which examination a report is of, where its sentences end, and which of them are about today."""
