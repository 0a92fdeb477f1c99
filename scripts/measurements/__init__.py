"""What the scripts beside this folder measure, and the docs' tables of it. It is not installed."""
