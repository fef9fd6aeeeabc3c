"""Gemini's protocols."""
