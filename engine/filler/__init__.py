"""Filler, on bitboards."""
