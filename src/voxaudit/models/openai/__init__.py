"""OpenAI's protocols, which many other servers speak too."""
