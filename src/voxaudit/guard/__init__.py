"""A model cannot leak what it never receives."""
