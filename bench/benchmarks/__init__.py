"""One module a benchmark. Each declares a `BENCHMARK`, by which the registry finds it."""
