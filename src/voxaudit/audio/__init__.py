"""Decode, check, mix and transcribe sound, and find the speech and the voices in it."""
