"""The page on which people read the scripts."""
