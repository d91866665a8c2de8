"""The table of guesses and clues."""
