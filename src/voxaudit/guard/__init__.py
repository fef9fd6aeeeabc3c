"""The guard, which withholds private turns: a model cannot leak what it never receives."""
