"""Fits evaluations to self-play. Unlike the engine, this may use NumPy."""
