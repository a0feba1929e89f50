"""The site: the MkDocs plugin, and the building and serving around it."""
