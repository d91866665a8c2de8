"""The three clues, and the one scorer that gives them."""

import operator
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple


def digit_at(number: int, place: int) -> int | None:
    """Return the digit of `number` at `place`, where 1 is the ones; None if it has no such place.

    A negative number or a place below 1 raises ValueError, and what is no integer TypeError.
    """
    number = _whole(number, "number")
    place = _whole(place, "place")
    if number < 0:
        raise ValueError("the number must not be negative")
    if place < 1:
        raise ValueError("the place must be 1 or more")
    if place == 1:
        return number % 10
    # A number has no more digits than bits, so a far-off place needs no huge power of ten.
    if place > number.bit_length():
        return None
    head: int = number // 10 ** (place - 1)
    return head % 10 if head else None


def _whole(value: int, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"the {name} must be an integer, not {value!r}") from None


class Clue(Enum):
    """Each symbol of a guess earns one of these."""

    FERMI = "Fermi"  # in the code, in this place
    PICO = "Pico"  # in the code, elsewhere
    BAGEL = "Bagel"  # not in the code


# Always one clue for each place. Counted clues are sorted, which hides the places.
Clues = tuple[Clue, ...]


class Turn(NamedTuple):
    guess: str
    clues: Clues

    @property
    def wins(self) -> bool:
        return all(clue is Clue.FERMI for clue in self.clues)


def score(secret: Sequence[object], guess: Sequence[object]) -> tuple[Clue, ...]:
    """Return the clue that each place of `guess` earns against `secret`.

    Each symbol of the secret answers for one symbol of the guess: Fermis first, then Picos
    from the left. Sequences of unequal length raise ValueError.
    """
    if len(secret) != len(guess):
        raise ValueError(f"the secret has {len(secret)} symbols but the guess has {len(guess)}")
    places = list(zip(secret, guess, strict=True))
    unclaimed = [hidden for hidden, guessed in places if hidden != guessed]
    clues = []
    for hidden, guessed in places:
        if hidden == guessed:
            clues.append(Clue.FERMI)
        elif guessed in unclaimed:
            unclaimed.remove(guessed)
            clues.append(Clue.PICO)
        else:
            clues.append(Clue.BAGEL)
    return tuple(clues)


def counted(fermis: int, picos: int, length: int) -> Clues:
    """Return clues that tell how many but not where: Fermis, then Picos, then Bagels."""
    return (Clue.FERMI,) * fermis + (Clue.PICO,) * picos + (Clue.BAGEL,) * (length - fermis - picos)
