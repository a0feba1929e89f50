"""What the benchmarks add to the match runner: outside opponents, resuming, and void games."""
