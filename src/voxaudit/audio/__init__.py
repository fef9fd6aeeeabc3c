"""Decoding, checking and transcribing sound."""
