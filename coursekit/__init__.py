"""The course generator: checkpoints, bundles and the site."""
