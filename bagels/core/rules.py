"""The rules of a game, their limits, and the codes that they allow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from bagels.core.clues import Clue, Clues, counted, score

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
STRICT_GUESSES = {
    (False, "counted"): (10, 9, 8, 7, 9, 10, 11, 13),
    (True, "counted"): (10, 10, 10, 10, 12, 12, 13, 15),
    (False, "by-position"): (10, 9, 8, 7, 8, 7, 8, 9),
    (True, "by-position"): (10, 10, 10, 10, 10, 10, 10, 10),
}


ClueStyle = Literal["counted", "by-position"]
Symbols = Literal["digits", "emoji"]

# A code is always a string of these. Emoji are only labels for them.
DIGITS = "0123456789"
LENGTHS = range(1, 9)
GUESSES = range(1, 21)
CLUE_STYLES: tuple[ClueStyle, ...] = get_args(ClueStyle)
SYMBOLS: tuple[Symbols, ...] = get_args(Symbols)
SWITCH = (False, True)


class Rule(NamedTuple):
    """One field of `Rules`.

    Its flag, its place in Custom and its saved form follow from this.
    """

    name: str
    values: Sequence[Any]
    help: str
    saved: tuple[str, ...] = ()  # the word for each value, where the value itself will not do

    @property
    def words(self) -> tuple[str, ...]:
        return self.saved or tuple(map(str, self.values))

    def index_in(self, rules: "Rules") -> int:
        return self.values.index(getattr(rules, self.name))

    def check(self, value: object) -> Any:
        """Return the value as it is declared here, so that 1 becomes True, or raise ValueError."""
        is_number = isinstance(self.values, range)
        if value in self.values and (type(value) is int or not is_number):
            return self.values[self.values.index(value)]
        allowed = " or ".join(map(repr, self.values))
        if is_number:
            allowed = f"a whole number from {self.values[0]} to {self.values[-1]}"
        raise ValueError(f"{self.name} must be {allowed}, not {value!r}")


# Saved names and challenge codes depend on this order, so a new rule goes at the end.
RULES = (
    Rule("length", LENGTHS, "places in the code, 1 to 8"),
    Rule("repeats", SWITCH, "a symbol may occur more than once", ("different", "repeats")),
    Rule("clues", CLUE_STYLES, "clues as a count, or one for each place"),
    Rule("symbols", SYMBOLS, "what the code is made of"),
    Rule("guesses", GUESSES, "1 to 20; by default as many as good play needs"),
    Rule("hard", SWITCH, "every guess must fit all the clues so far", ("", "hard")),
    Rule("leading_zero", SWITCH, "neither code nor guess starts with 0", ("no-leading-zero", "")),
)


@dataclass(frozen=True, init=False)
class Rules:
    """One way to play. `Rules()` is Classic; a value out of range raises ValueError."""

    length: int
    repeats: bool
    clues: ClueStyle
    symbols: Symbols
    guesses: int
    hard: bool
    leading_zero: bool

    def __init__(
        self,
        length: int = 3,
        repeats: bool = False,
        clues: ClueStyle = "counted",
        symbols: Symbols = "digits",
        guesses: int | None = None,
        hard: bool = False,
        leading_zero: bool = True,
    ) -> None:
        given = (length, repeats, clues, symbols, guesses, hard, leading_zero)
        for rule, value in zip(RULES, given, strict=True):
            if rule.name == "guesses" and value is None:  # the rules before it have been checked
                limits = STRICT_GUESSES if hard else DEFAULT_GUESSES
                value = limits[self.repeats, self.clues][self.length - 1]
            object.__setattr__(self, rule.name, rule.check(value))  # as a frozen dataclass must


CLASSIC = Rules()
TWO_DIGITS = Rules(length=2)
BEGINNER = Rules(clues="by-position", guesses=6)  # one more than good play needs
FOUR_DIGITS = Rules(length=4)
STRICT = Rules(hard=True)
EMOJI = Rules(symbols="emoji")


def judge(rules: Rules, secret: str, guess: str) -> Clues:
    """Return the clues as the guesser is told them."""
    clues = score(secret, guess)
    if rules.clues == "by-position":
        return clues
    return counted(clues.count(Clue.FERMI), clues.count(Clue.PICO), rules.length)


def called(rules: Rules, clues: Clues) -> Clues:
    """Return the clues that a leader calls out. If counted, Bagels is said only by itself."""
    if rules.clues == "by-position":
        return clues
    return tuple(clue for clue in clues if clue is not Clue.BAGEL) or clues[:1]


def is_code(rules: Rules, text: str) -> bool:
    return (
        len(text) == rules.length
        and all(symbol in DIGITS for symbol in text)
        and (rules.repeats or len(set(text)) == len(text))
        and (rules.leading_zero or text[0] != "0")
    )


def code_count(rules: Rules) -> int:
    with_repeats: int = len(DIGITS) ** rules.length
    count = with_repeats if rules.repeats else math.perm(len(DIGITS), rules.length)
    return count if rules.leading_zero else count - count // len(DIGITS)


def can_coach(rules: Rules) -> bool:
    return code_count(rules) <= MOST_CODES


def nth_code(rules: Rules, index: int) -> str:
    """Return the code at `index` among all codes in ascending order."""
    unused = list(DIGITS)
    code = ""
    block = code_count(rules)
    if not rules.leading_zero:  # those with a 0 in front come first, and are skipped
        skipped = block // (len(DIGITS) - 1)
        index = index + skipped
        block = block + skipped
    for _ in range(rules.length):
        block //= len(unused)
        choice, index = divmod(index, block)
        code += unused[choice] if rules.repeats else unused.pop(choice)
    return code


def rules_name(rules: Rules) -> str:
    """Return the rules as one word, such as "3_different_counted_digits_6"."""
    return "_".join(filter(None, (rule.words[rule.index_in(rules)] for rule in RULES)))


def read_rules(name: str) -> Rules:
    """Parse what `rules_name` wrote. Any other text raises ValueError."""
    words = name.split("_")
    values = []
    for rule in RULES:
        word = words.pop(0) if words and words[0] and words[0] in rule.words else ""
        values.append(rule.values[rule.words.index(word)])
    if words:
        raise ValueError(name)
    return Rules(*values)
