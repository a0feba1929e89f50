"""Searches. Each is written once, against `Game`, and serves every game."""
