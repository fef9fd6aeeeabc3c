"""Calls that really happened: read them, transcribe them, find their leaks, and mask them."""
