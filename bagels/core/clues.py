"""Clues, and the one scorer that earns them."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple


class Clue(Enum):
    """What one symbol of a guess earns."""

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
