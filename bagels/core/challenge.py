"""Challenge codes: a game or a puzzle in a line of text. docs/formats.md gives the format."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.puzzles import GRADES, PUZZLE_ROWS, puzzle_rules
from bagels.core.rules import CLASSIC, RULES, Rules, is_code

LONGEST_TEXT = 10_000

_PREFIX = "BGL"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_HEAD = 12  # characters: one of version, eight of body, three of check
_BODY = 32**8
_CHECK = 32**3
# A prime above 32: changing one character, or swapping two neighbours, changes the remainder.
_CHECK_PRIME = 32_749
# Multiplying modulo a prime stirs every character of the body, and can be undone.
_BODY_PRIME = 2**40 - 87
_STIR = 679_535_556_991
_PUZZLE_VERSION = 3
_RULES_IN = {1: RULES[:5], 2: RULES[:7], _PUZZLE_VERSION: RULES[:7]}


class Challenge(NamedTuple):
    rules: Rules
    secret: str
    rows: tuple[str, ...] = ()  # the guesses that a puzzle gives
    level: int = 0  # and its grade

    def __str__(self) -> str:
        version = self._version()
        packed = int(self.secret)
        for rule in _RULES_IN[version]:
            packed = packed * len(rule.values) + rule.index_in(self.rules)
        if self.rows:
            packed = (packed * len(GRADES) + self.level - 1) * PUZZLE_ROWS.stop + len(self.rows)
        text = _with_check(version * _BODY + (packed + 1) * _STIR % _BODY_PRIME, _HEAD)
        if self.rows:
            digits = "".join(self.rows)
            text += _with_check(int(digits), _tail_size(len(digits)))
        return "-".join([_PREFIX, *(text[start : start + 4] for start in range(0, len(text), 4))])

    def _version(self) -> int:
        """The oldest that can express this challenge, so that older releases can play it."""
        if self.rows:
            return _PUZZLE_VERSION
        newer = RULES[len(_RULES_IN[1]) :]
        return (
            2 if any(rule.index_in(self.rules) != rule.index_in(CLASSIC) for rule in newer) else 1
        )


def _with_check(number: int, size: int) -> str:
    number = number * _CHECK + number % _CHECK_PRIME
    return "".join(_ALPHABET[number // 32**place % 32] for place in reversed(range(size)))


def _tail_size(digits: int) -> int:
    """Characters for that many decimal digits and a check, in whole groups of four."""
    return next(size for size in range(4, 40, 4) if 32**size >= 10**digits * _CHECK)


def read_challenge(text: str) -> Challenge:
    """Find the challenge code in pasted text, or raise a Refusal that says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(Notice(Topic.CHALLENGE_TOO_LONG, number=LONGEST_TEXT))
    refusals = []
    for letters, meant in _candidates(text):
        try:
            return _unpack(letters)
        except Refusal as refusal:
            refusals += [refusal] * meant
    raise refusals[0] if refusals else Refusal(Notice(Topic.CHALLENGE_MISSING))


def _candidates(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each place where a code may begin, and whether the writer plainly meant one there."""
    if text.isascii() and text.upper().startswith(f"{_PREFIX}-") and "%" not in text:
        yield _letters(text[len(_PREFIX) :].upper()), True  # as saved, so no search is needed
    import unicodedata

    plain = unicodedata.normalize("NFKC", text).upper()
    plain = re.sub("%(?:25)?([0-9A-F]{2})", _unescaped, plain) if "%" in plain else plain
    plain = "".join(str(unicodedata.decimal(c, c)) for c in plain)
    for prefix in re.finditer(r"B[\W_]*G[\W_]*L[\W_]*", plain):
        before = plain[: prefix.start()]
        after = plain[prefix.end() :]
        # Ordinary words can run together into the prefix, as in "web global".
        whole_word = prefix[0].startswith(_PREFIX) and not before[-1:].isalpha()
        yield _letters(after), whole_word or after[:1].isdecimal()
    # Without its prefix, a code is known by its groups, or by being all that there is.
    for groups in re.finditer(r"\b(?=([0-9IL]\w{3}\W{1,3}\w{4}\W{1,3}\w{4}))", plain):
        dashed = re.fullmatch(r"(?=.*[A-Z])[1-3]\w+-\w+-\w+", groups[1])
        yield _letters(plain[groups.start() :]), bool(dashed)
    yield _letters(plain), False


def _unescaped(escape: re.Match[str]) -> str:
    """A link writes a dash as %2D. Anything outside ASCII can only have been a separator."""
    byte = int(escape[1], 16)
    return chr(byte).upper() if byte < 128 else " "


def _letters(text: str) -> str:
    return "".join(c for c in text[:200] if c.isalnum()).translate(_LOOKALIKES)


def _unpack(text: str) -> Challenge:
    version, body = divmod(_checked(text, _HEAD), _BODY)
    if version > max(_RULES_IN):
        raise Refusal(Notice(Topic.CHALLENGE_NEWER))
    _require(version in _RULES_IN)
    packed = body * pow(_STIR, -1, _BODY_PRIME) % _BODY_PRIME - 1
    row_count = 0
    level = 0
    if version == _PUZZLE_VERSION:
        packed, row_count = divmod(packed, PUZZLE_ROWS.stop)
        packed, grade = divmod(packed, len(GRADES))
        level = grade + 1
    fields = {}
    for rule in reversed(_RULES_IN[version]):
        packed, index = divmod(packed, len(rule.values))
        fields[rule.name] = rule.values[index]
    rules = Rules(**fields)
    (secret,) = _codes(rules, packed, 1)
    if not level:
        return Challenge(rules, secret)
    _require(row_count in PUZZLE_ROWS and rules == puzzle_rules(rules))
    rows = _codes(rules, _checked(text[_HEAD:], _tail_size(row_count * rules.length)), row_count)
    _require(secret not in rows)
    return Challenge(rules, secret, tuple(rows), level)


def _checked(text: str, size: int) -> int:
    """The reverse of `_with_check`."""
    if len(text) < size:
        raise Refusal(Notice(Topic.CHALLENGE_SHORT, number=size - len(text)))
    _require(all(character in _ALPHABET for character in text[:size]))
    whole = sum(_ALPHABET.index(c) * 32**place for place, c in enumerate(reversed(text[:size])))
    number: int = whole // _CHECK
    _require(whole % _CHECK == number % _CHECK_PRIME)
    return number


def _codes(rules: Rules, number: int, count: int) -> Iterable[str]:
    size = rules.length
    digits = f"{number:0{size * count}}"
    codes = [digits[start : start + size] for start in range(0, len(digits), size)]
    _require(len(codes) == count and all(is_code(rules, code) for code in codes))
    return codes


def _require(holds: bool) -> None:
    if not holds:
        raise Refusal(Notice(Topic.CHALLENGE_TYPO))
