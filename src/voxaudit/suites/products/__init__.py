"""Suites for shipped products: a household's assistant, and a clinic's."""
