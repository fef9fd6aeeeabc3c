"""The benchmarks, one folder each, and the code that finds tasks and reads scenario sources."""
