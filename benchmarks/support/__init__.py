"""What the benchmarks share: databases, load clients, positions and the report."""
