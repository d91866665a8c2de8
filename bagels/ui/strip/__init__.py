"""The coach's strip, under the board."""
