"""Chess, with all of its rules."""
