"""How many guesses good play needs: the default guess limit for each kind of game."""

# By (repeats, clues), for lengths 1 to 8. docs/coach.md says how they were measured.
DEFAULT_GUESSES = {
    (False, "counted"): (10, 6, 6, 7, 9, 9, 10, 12),
    (True, "counted"): (10, 7, 7, 7, 9, 9, 10, 12),
    (False, "by-position"): (10, 6, 5, 5, 6, 7, 7, 8),
    (True, "by-position"): (10, 6, 5, 5, 7, 7, 7, 8),
}
