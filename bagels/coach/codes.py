"""Sets of codes, each held in one int, so that a guess is scored against all of them at once."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from random import Random

from bagels.core.clues import Clue, Turn
from bagels.core.game import Mark
from bagels.core.rules import DIGITS, Rules, nth_code

# Bit i is set when the set holds code number i of its codebook.
Codes = int


class Codebook:
    """Numbered codes, and for each place and digit the set of those with that digit there."""

    def __init__(
        self, rules: Rules, name: Callable[[int], str], at: Sequence[dict[str, Codes]]
    ) -> None:
        self.rules = rules
        self._name = name
        self._at = at
        self.everything: Codes = sum(at[0].values())
        # _holding[digit][n] is the codes that hold the digit more than n times.
        self._holding = {digit: _more_than([place[digit] for place in at]) for digit in DIGITS}

    def names(self, codes: Codes) -> list[str]:
        bits = f"{codes:b}"[::-1]
        names = []
        index = -1
        while (index := bits.find("1", index + 1)) >= 0:
            names.append(self._name(index))
        return names

    def first(self, codes: Codes) -> str:
        return self._name((codes & -codes).bit_length() - 1)

    def only(self, code: str) -> Codes:
        """Return the set that holds just this code, or the empty set if the codebook lacks it."""
        codes = self.everything
        for place, digit in zip(self._at, code, strict=True):
            codes &= place[digit]
        return codes

    def sample(self, codes: Codes, most: int) -> list[str]:
        """Return all the codes, or if they are too many a fair sample, the same every time."""
        coin = Random(0)
        while codes.bit_count() > most:
            codes &= coin.getrandbits(codes.bit_length())
        return self.names(codes)

    def having(self, digit: str, index: int | None) -> Codes:
        """Return the codes with the digit in this place, or in any place if `index` is None."""
        return self._holding[digit][0] if index is None else self._at[index][digit]

    def all_have(self, codes: Codes, mark: Mark) -> bool:
        having = codes & self.having(mark.symbol, mark.index)
        return having == codes if mark.holds else not having

    def where(self, marks: Iterable[Mark]) -> Codes:
        """Return the codes of which all the marks are true."""
        codes = self.everything
        for symbol, index, holds in marks:
            having = codes & self.having(symbol, index)
            codes = having if holds else codes ^ having
        return codes

    def absent(self, codes: Codes) -> str:
        """Return the digits that none of the codes holds."""
        return "".join(digit for digit in DIGITS if not codes & self._holding[digit][0])

    def in_order(self, digits: str) -> Codes:
        """Return the codes in which each of these digits comes only after the one before it.

        With "456", 415 is such a code. 514 is not, and nor is 416, which skips the 5.
        """
        codes = self.everything
        for earlier, later in pairwise(digits):
            seen = 0
            for place in self._at:
                codes ^= codes & place[later] & (self.everything ^ seen)
                seen |= place[earlier]
        return codes

    def fitting(self, turn: Turn) -> Codes:
        """Return the codes that would have given this turn's clues."""
        if self.rules.clues == "counted":
            fermis = turn.clues.count(Clue.FERMI)
            picos = turn.clues.count(Clue.PICO)
            answers = [fermis, fermis + picos]
        else:
            answers = [list(Clue).index(clue) for clue in turn.clues]
        codes = self.everything
        for question, answer in zip(self._questions(turn.guess), answers, strict=True):
            codes &= question[answer]
        return codes

    def split(self, codes: Codes, guess: str) -> Iterator[Codes]:
        """Yield the codes left by each clue that the guess could get, short of winning.

        One part at a time, because thousands of parts of a large codebook would fill memory.
        """
        parts = iter([codes ^ (codes & self.only(guess))])
        for question in self._questions(guess):
            parts = _divide(parts, question)
        return parts

    def guesses_by_clue(self, secret: str) -> dict[int, Codes]:
        """Take every code as a guess at this secret, and group them by the clue earned.

        Each clue is given a number, which is the same for every secret.
        """
        if self.rules.clues == "counted":
            questions = self._questions(secret)  # Counts are the same if secret and guess swap.
        else:
            questions = [self._guesses_at(place, secret) for place in range(len(secret))]
        groups = {0: self.everything}
        for question in questions:
            groups = {
                clue * len(question) + number: piece
                for clue, group in groups.items()
                for number, answer in enumerate(question)
                if (piece := group & answer)
            }
        return groups

    def _guesses_at(self, place: int, secret: str) -> list[Codes]:
        """Return the guesses that earn Fermi, Pico and Bagel in one place."""
        fermi = self._at[place][secret[place]]
        present = fermi
        for digit in set(secret):
            if not self.rules.repeats:
                present |= self._at[place][digit]
                continue
            # Copies of the digit to the left, and later Fermis, use up the secret's copies first.
            claims = [
                at[digit]
                for other, at in enumerate(self._at)
                if other < place or (other > place and secret[other] == digit)
            ]
            spare = sum(self._how_many(claims)[: secret.count(digit)])
            present |= self._at[place][digit] & spare
        return [fermi, present ^ fermi, self.everything ^ present]

    def _questions(self, guess: str) -> list[list[Codes]]:
        """Return what a guess asks. A question is a list of the codes that give each answer."""
        fermis = [place[digit] for place, digit in zip(self._at, guess, strict=True)]
        if self.rules.clues == "by-position":
            return [self._clue_at(place, guess, fermis) for place in range(len(guess))]
        # The second 4 of a guess earns a clue only from a code with a second 4.
        shared = [self._holding[digit][guess.count(digit, 0, i)] for i, digit in enumerate(guess)]
        return [self._how_many(fermis), self._how_many(shared)]

    def _clue_at(self, place: int, guess: str, fermis: list[Codes]) -> list[Codes]:
        """Return the codes that answer Fermi, Pico and Bagel in one place."""
        digit = guess[place]
        # A Pico needs a copy of the digit to spare, after those to the left and later Fermis.
        earlier = guess.count(digit, 0, place)
        later = [fermis[i] for i in range(place + 1, len(guess)) if guess[i] == digit]
        present = fermis[place]
        for claimed, codes in enumerate(self._how_many(later), start=earlier):
            present |= codes & self._holding[digit][claimed]
        return [fermis[place], present ^ fermis[place], self.everything ^ present]

    def _how_many(self, sets: list[Codes]) -> list[Codes]:
        """Return the codes that are in none of the sets, in exactly one, in exactly two..."""
        return [wide ^ narrow for wide, narrow in pairwise([self.everything, *_more_than(sets), 0])]


def _more_than(sets: list[Codes]) -> list[Codes]:
    """Return the codes that are in more than none of the sets, more than one, more than two..."""
    levels: list[Codes] = []
    for carry in sets:
        for count, level in enumerate(levels):
            levels[count] = level | carry
            carry = level & carry
        levels.append(carry)
    return levels


def _divide(parts: Iterable[Codes], question: list[Codes]) -> Iterator[Codes]:
    return (piece for part in parts for answer in question if (piece := part & answer))


def codebook_of(rules: Rules, names: Sequence[str]) -> Codebook:
    """Return a codebook of just these codes. Its sets are short, and so quick to work with."""
    marks = {digit: str.maketrans(DIGITS, f"{10 ** (9 - int(digit)):010}") for digit in DIGITS}
    columns = ["".join(column) for column in zip(*reversed(names), strict=True)]
    at = [{digit: int(column.translate(marks[digit]), 2) for digit in DIGITS} for column in columns]
    return Codebook(rules, names.__getitem__, at)


@lru_cache(maxsize=1)  # The largest takes 25 MB.
def full_codebook(rules: Rules) -> Codebook:
    """Return the codebook of every code, in ascending order."""
    pattern = _pattern(len(DIGITS), rules.length, rules.repeats)
    skipped = 0 if rules.leading_zero else pattern[0][0].bit_length()  # they come first
    at = [
        {digit: codes >> skipped for digit, codes in zip(DIGITS, place, strict=True)}
        for place in pattern
    ]
    return Codebook(rules, lru_cache(maxsize=10_000)(partial(nth_code, rules)), at)


def _pattern(digits: int, length: int, repeats: bool) -> list[list[Codes]]:
    """Return the set for each place and digit, without visiting the codes one by one.

    In ascending order the codes form one block for each first digit, and every block repeats
    the pattern of the codes that are one place shorter.
    """
    if length == 0:
        return []
    others = digits if repeats else digits - 1
    block = others ** (length - 1) if repeats else math.perm(others, length - 1)
    at = [[((1 << block) - 1) << (first * block) for first in range(digits)]]
    for shorter in _pattern(others, length - 1, repeats):
        place = [0] * digits
        for first in range(digits):
            unused = [digit for digit in range(digits) if repeats or digit != first]
            for digit, codes in zip(unused, shorter, strict=True):
                place[digit] |= codes << (first * block)
        at.append(place)
    return at
