"""Reasoning about a game. The coach sees the clues, never the secret, and uses no Qt."""
