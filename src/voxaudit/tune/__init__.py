"""Teach a model to keep secrets by voice."""
