"""What is kept on disk: the journal, the caches, and the files that users hand in."""
