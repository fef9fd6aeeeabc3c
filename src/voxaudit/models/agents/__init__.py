"""Products as they are shipped: with their own prompt, tools and memory."""
