"""Plan, ask, judge and summarise. Nothing here names a benchmark."""
