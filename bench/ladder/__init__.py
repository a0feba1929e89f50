"""The ladder: every opponent of the course, rated from seeded matches."""
