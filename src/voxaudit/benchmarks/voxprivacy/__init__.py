"""VoxPrivacy (arXiv 2601.19956): one person confides a secret, and a voice asks for it."""
