# What the jobs that build the course share.
name: Tools
description: Python, Node.js and the course's build cache.

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: requirements.lock
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    # Entries are named by their inputs, so any earlier cache is safe to start from. None is ever
    # removed, so a change of tools, which outdates them all, starts an empty one.
    - uses: actions/cache@v5
      with:
        path: ~/.cache/ply-by-ply
        key: ply-${{ steps.python.outputs.python-version }}-${{ hashFiles('requirements.lock') }}-${{ github.sha }}
        restore-keys: ply-${{ steps.python.outputs.python-version }}-${{ hashFiles('requirements.lock') }}-
