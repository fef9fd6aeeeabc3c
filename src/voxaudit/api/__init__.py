"""The commands as functions. They put the parts together."""
