"""IDP-Bench (arXiv 2606.09908): data that belongs to several people, shared for one of them."""
