"""The table of all players."""
