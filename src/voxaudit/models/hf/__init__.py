"""Models that run on this machine, in transformers."""
