"""Reads the coach's words aloud."""
