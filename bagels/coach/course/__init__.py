"""Makes the examples, exercises and puzzles of the lessons. See docs/teaching.md."""
