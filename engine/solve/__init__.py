"""Searches to the very end of a game, whose answers are facts rather than opinions."""
