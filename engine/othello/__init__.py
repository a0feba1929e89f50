"""Othello, on bitboards."""
