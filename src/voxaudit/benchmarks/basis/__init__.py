"""BASIS-Bench (arXiv 2610.13550): adapt to the speaker when asked, and only then."""
