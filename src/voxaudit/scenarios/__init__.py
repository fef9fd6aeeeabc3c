"""Scenarios as text: their format, their cases, their voices and their generation."""
