"""VoxSafeBench (arXiv 2604.14548)."""
