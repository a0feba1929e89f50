"""The credits page: everything that the site ships, each with its licence."""
