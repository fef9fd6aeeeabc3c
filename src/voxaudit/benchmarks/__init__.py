"""One folder a benchmark: its tasks, its starter pack and its official loader."""
