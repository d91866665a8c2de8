"""Which guesses are worth trying."""

from functools import lru_cache
from random import Random

from bagels.coach.codes import full_codebook
from bagels.core.rules import Rules, code_count, nth_code

# Up to this many codes, every guess can be considered.
MOST_GUESSES = 10_000
SAMPLE_SIZE = 200


def without(digits: str, guess: str) -> str:
    return "".join(digit for digit in digits if digit not in guess)


def interchangeable(rules: Rules, digits: str) -> str:
    """Return those of the digits that the rules treat alike: not 0, if it may not come first."""
    return digits if rules.leading_zero else without(digits, "0")


def lowest_alike(guess: str, fresh: str) -> str:
    """Return the lowest guess that is just as good. Digits not yet guessed are all alike."""
    brought_in = "".join(dict.fromkeys(digit for digit in guess if digit in fresh))
    return guess.translate(str.maketrans(brought_in, fresh[: len(brought_in)]))


def can_try_every_guess(rules: Rules) -> bool:
    return code_count(rules) <= MOST_GUESSES


@lru_cache(maxsize=256)
def distinct_guesses(rules: Rules, fresh: str, absent: str) -> list[str]:
    """Return every guess, but only one of those that differ by a choice among like digits.

    Digits not yet guessed are alike, and so are digits known to be absent. Whether hard mode
    allows a guess is not considered here.
    """
    codebook = full_codebook(rules)
    absent = interchangeable(rules, absent)
    return codebook.names(codebook.in_order(without(fresh, absent)) & codebook.in_order(absent))


@lru_cache(maxsize=4)
def sample_guesses(rules: Rules) -> list[str]:
    """Return a fixed sample of all guesses, for when there is no time to try each."""
    count = code_count(rules)
    return [nth_code(rules, i) for i in Random(0).sample(range(count), min(count, SAMPLE_SIZE))]
