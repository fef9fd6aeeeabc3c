"""Normalising, comparing and parsing text, mainly in English and Chinese."""
