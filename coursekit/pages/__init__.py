"""The page directives: a Markdown extension that knows nothing of MkDocs."""
