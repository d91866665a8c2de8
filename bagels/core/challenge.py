"""Challenge codes: a game or a puzzle in a line of text. docs/formats.md gives the format."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import unquote

from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import Rules, is_code
from bagels.core.tricks import DIFFICULTIES, PUZZLE_ROWS, puzzle_rules

LONGEST_TEXT = 10_000

_PREFIX = "BGL"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_CODE = 200  # characters, with whatever has been put between them

# Released codes depend on all that follows, so none of it is taken from today's rules.
_HEAD = 12  # characters: one of version, eight of body, three of check
_BODY = 32**8
_CHECK = 32**3
# A prime above 32: changing one character, or swapping two neighbours, changes the remainder.
_CHECK_PRIME = 32_749
# Multiplying modulo a prime stirs every character of the body, and can be undone.
_BODY_PRIME = 2**40 - 87
_STIR = 679_535_556_991
_DIFFICULTY_RADIX = 3
_ROWS_RADIX = 7
_PUZZLE_VERSION = 3  # each later one has the next three difficulties
_FIRST_RULES: dict[str, Sequence[Any]] = {
    "length": range(1, 9),
    "repeats": (False, True),
    "clues": ("counted", "by-position"),
    "symbols": ("digits", "emoji"),
    "guesses": range(1, 21),
}
_LATER_RULES = _FIRST_RULES | {"hard": (False, True), "leading_zero": (False, True)}
_RULES_IN = {1: _FIRST_RULES, 2: _LATER_RULES, 3: _LATER_RULES, 4: _LATER_RULES}


class Challenge(NamedTuple):
    rules: Rules
    secret: str
    rows: tuple[str, ...] = ()  # the guesses that a puzzle gives
    difficulty: int = 0  # of a puzzle, from 1

    def __str__(self) -> str:
        version = self._version()
        packed = int(self.secret)
        for name, values in _RULES_IN[version].items():
            packed = packed * len(values) + values.index(getattr(self.rules, name))
        if self.rows:
            packed = packed * _DIFFICULTY_RADIX + (self.difficulty - 1) % _DIFFICULTY_RADIX
            packed = packed * _ROWS_RADIX + len(self.rows)
        text = _with_check(version * _BODY + (packed + 1) * _STIR % _BODY_PRIME, _HEAD)
        if self.rows:
            digits = "".join(self.rows)
            text += _with_check(int(digits), _tail_size(len(digits)))
        return "-".join([_PREFIX, *_in_groups(text, 4)])

    def _version(self) -> int:
        """Return the lowest that can express it, so that a challenge has only one code."""
        if self.rows:
            return _PUZZLE_VERSION + (self.difficulty - 1) // _DIFFICULTY_RADIX
        return 2 if self.rules.hard or not self.rules.leading_zero else 1


def read_challenge(text: str) -> Challenge:
    """Find the challenge code in pasted text, or raise a Refusal that says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(Notice(Topic.CHALLENGE_TOO_LONG, number=LONGEST_TEXT))
    plain = unicodedata.normalize("NFKC", unquote(text)).upper()
    prefixed = [found.end() for found in re.finditer(f"(?<![A-Z]){_PREFIX}", plain)]
    # The prefix may have been left out, and then any word may begin a code.
    words = [found.start() for found in re.finditer(r"\b\w", plain)]
    for start in prefixed + words:
        with suppress(Refusal):
            return _unpack(plain[start:])
    if not prefixed:
        raise Refusal(Notice(Topic.CHALLENGE_MISSING))
    return _unpack(plain[prefixed[-1] :])  # which raises the reason


def _unpack(pasted: str) -> Challenge:
    text = re.sub(r"[\W_]", "", pasted[:_LONGEST_CODE]).translate(_LOOKALIKES)
    version, body = divmod(_checked(text, _HEAD), _BODY)
    if version > max(_RULES_IN):
        raise Refusal(Notice(Topic.CHALLENGE_NEWER))
    _require(version in _RULES_IN)
    packed = body * pow(_STIR, -1, _BODY_PRIME) % _BODY_PRIME - 1
    if version < _PUZZLE_VERSION:
        return _game(version, packed)
    packed, row_count = divmod(packed, _ROWS_RADIX)
    packed, difficulty = divmod(packed, _DIFFICULTY_RADIX)
    difficulty += 1 + (version - _PUZZLE_VERSION) * _DIFFICULTY_RADIX
    game = _game(version, packed)
    _require(row_count in PUZZLE_ROWS and difficulty in DIFFICULTIES)
    _require(game.rules == puzzle_rules(game.rules, difficulty))
    tail = _checked(text[_HEAD:], _tail_size(row_count * game.rules.length))
    rows = _codes(game.rules, tail, row_count)
    _require(game.secret not in rows)
    return game._replace(rows=rows, difficulty=difficulty)


def _game(version: int, packed: int) -> Challenge:
    fields: dict[str, Any] = {}
    for name, values in reversed(_RULES_IN[version].items()):
        packed, index = divmod(packed, len(values))
        fields[name] = values[index]
    rules = Rules(**fields)
    (secret,) = _codes(rules, packed, 1)
    return Challenge(rules, secret)


def _with_check(number: int, size: int) -> str:
    number = number * _CHECK + number % _CHECK_PRIME
    return "".join(_ALPHABET[number // 32**place % 32] for place in reversed(range(size)))


def _checked(text: str, size: int) -> int:
    """Return the number that `text` holds. Raise Refusal if it is short or fails its check."""
    if len(text) < size:
        raise Refusal(Notice(Topic.CHALLENGE_SHORT, number=size - len(text)))
    whole = 0
    for character in text[:size]:
        _require(character in _ALPHABET)
        whole = whole * 32 + _ALPHABET.index(character)
    number, check = divmod(whole, _CHECK)
    _require(check == number % _CHECK_PRIME)
    return number


def _tail_size(digits: int) -> int:
    """Return the characters needed for that many decimal digits and a check, in groups of four."""
    return next(size for size in range(4, 40, 4) if 32**size >= 10**digits * _CHECK)


def _codes(rules: Rules, number: int, count: int) -> tuple[str, ...]:
    codes = _in_groups(str(number).zfill(rules.length * count), rules.length)
    _require(len(codes) == count and all(is_code(rules, code) for code in codes))
    return codes


def _in_groups(text: str, size: int) -> tuple[str, ...]:
    return tuple(text[start : start + size] for start in range(0, len(text), size))


def _require(holds: bool) -> None:
    if not holds:
        raise Refusal(Notice(Topic.CHALLENGE_TYPO))
