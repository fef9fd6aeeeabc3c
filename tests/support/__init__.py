"""Test data, planted assistants and local servers."""
