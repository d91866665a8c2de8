"""The words of the Progress page."""
