"""Measured limits: the codes that the coach can search, and the guesses that good play needs."""

# The coach keeps one bit for every code. The next size up, ten million, is too slow for a hint.
MOST_CODES = 2_000_000

# By (repeats, clues), for lengths 1 to 8. docs/coach.md says how they were measured.
DEFAULT_GUESSES = {
    (False, "counted"): (10, 6, 6, 7, 9, 9, 10, 12),
    (True, "counted"): (10, 7, 7, 7, 9, 9, 10, 12),
    (False, "by-position"): (10, 6, 5, 5, 6, 7, 7, 8),
    (True, "by-position"): (10, 6, 5, 5, 7, 7, 7, 8),
}

# Hard mode needs more, because codes that differ in one place must be tried one at a time.
HARD_GUESSES = {
    (False, "counted"): (10, 9, 8, 7, 9, 10, 11, 13),
    (True, "counted"): (10, 10, 10, 10, 12, 12, 13, 15),
    (False, "by-position"): (10, 9, 8, 7, 8, 7, 8, 9),
    (True, "by-position"): (10, 10, 10, 10, 10, 10, 10, 10),
}
