"""Our suites as tasks of Inspect AI, which loads this through its entry point."""
