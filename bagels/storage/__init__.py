"""Keeping the record and the history on disk."""
