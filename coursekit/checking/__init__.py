"""Runs code on checkpoints, to find out whether the course keeps its own rules."""
