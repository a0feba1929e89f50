"""Measures the course against its targets: `make bench`, or `python -m bench`."""
