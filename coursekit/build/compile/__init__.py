"""Compiles Python modules through C: for this machine, and to Wasm."""
