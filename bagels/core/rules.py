"""The rules that a game is played under. Variants are fields, not subclasses."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from bagels.core.clues import Clue, Clues, counted, score
from bagels.core.limits import DEFAULT_GUESSES

ClueStyle = Literal["counted", "by-position"]
Symbols = Literal["digits", "emoji"]

# A code is always a string of these. Emoji are only labels for them.
DIGITS = "0123456789"
LENGTHS = range(1, 9)
GUESSES = range(1, 21)
CLUE_STYLES: tuple[ClueStyle, ...] = get_args(ClueStyle)
SYMBOLS: tuple[Symbols, ...] = get_args(Symbols)


@dataclass(frozen=True, init=False)
class Rules:
    """One way to play. `Rules()` is Classic; a value out of range raises ValueError."""

    length: int
    repeats: bool
    clues: ClueStyle
    symbols: Symbols
    guesses: int

    def __init__(
        self,
        length: int = 3,
        repeats: bool = False,
        clues: ClueStyle = "counted",
        symbols: Symbols = "digits",
        guesses: int | None = None,
    ) -> None:
        _require_number("length", length, LENGTHS)
        _require_choice("repeats", repeats, (False, True))
        _require_choice("clues", clues, CLUE_STYLES)
        _require_choice("symbols", symbols, SYMBOLS)
        if guesses is None:
            guesses = DEFAULT_GUESSES[repeats, clues][length - 1]
        _require_number("guesses", guesses, GUESSES)
        # Written past the freeze, so that `guesses` accepts None yet always holds a number.
        vars(self).update(
            length=length, repeats=bool(repeats), clues=clues, symbols=symbols, guesses=guesses
        )


def _require_number(name: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise ValueError(
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {value!r}"
        )


def _require_choice(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        raise ValueError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}")


CLASSIC = Rules()
BEGINNER = Rules(clues="by-position")
FOUR_DIGITS = Rules(length=4)
EMOJI = Rules(symbols="emoji")


def judge(rules: Rules, secret: str, guess: str) -> Clues:
    """Return the clues as the guesser is told them."""
    clues = score(secret, guess)
    if rules.clues == "by-position":
        return clues
    return counted(clues.count(Clue.FERMI), clues.count(Clue.PICO), rules.length)


def is_code(rules: Rules, text: str) -> bool:
    return (
        len(text) == rules.length
        and all(symbol in DIGITS for symbol in text)
        and (rules.repeats or len(set(text)) == len(text))
    )


def code_count(rules: Rules) -> int:
    with_repeats: int = len(DIGITS) ** rules.length
    return with_repeats if rules.repeats else math.perm(len(DIGITS), rules.length)


def nth_code(rules: Rules, index: int) -> str:
    """Return the code at `index` among all codes in ascending order."""
    unused, code, block = list(DIGITS), "", code_count(rules)
    for _ in range(rules.length):
        block //= len(unused)
        choice, index = divmod(index, block)
        code += unused[choice] if rules.repeats else unused.pop(choice)
    return code
