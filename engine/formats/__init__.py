"""Games in the forms that people and other programs write. A game's own module has its name."""
