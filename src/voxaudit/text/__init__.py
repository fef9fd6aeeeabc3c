"""Comparing words, in English and Chinese."""
