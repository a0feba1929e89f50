"""Neural networks: a tiny one to learn from, and the layers of the one that judges chess."""
