"""The ways to reach a model, and the code that they share."""
