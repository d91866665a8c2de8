"""How many guesses good play needs: the default guess limit for each kind of game."""

# By (repeats, clues), for lengths 1 to 8.
DEFAULT_GUESSES = {
    (False, "counted"): (10, 7, 6, 7, 8, 9, 11, 13),
    (True, "counted"): (10, 8, 8, 8, 9, 10, 12, 14),
    (False, "by-position"): (10, 6, 5, 5, 5, 5, 6, 6),
    (True, "by-position"): (10, 7, 6, 5, 5, 5, 6, 6),
}
