"""Keeping the record on disk, and keeping it to one running game."""
