"""The players, a module each. A player stays here once its lesson has added it."""
