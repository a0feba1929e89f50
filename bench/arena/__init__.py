"""Timed matches between programs, each in a process of its own, under a referee."""
