"""Turns checkpoints into what runs: native modules, Wasm wheels, the runtime and the bundle."""
