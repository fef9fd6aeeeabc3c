"""Phone agents against callers who adapt."""
