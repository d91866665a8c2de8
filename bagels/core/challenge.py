"""Challenge codes: rules and a secret in twelve characters. docs/formats.md gives the format."""

import unicodedata
from typing import NamedTuple

from bagels.core.digits import digit_at
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rules import RULES, Rules, is_code

LONGEST_TEXT = 10_000

_PREFIX = "BGL"
_VERSION = 1
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_SIZE = 12  # characters: one of version, eight of body, three of check
_BODY, _CHECK = 32**8, 32**3
# A prime above 32: changing one character, or swapping two neighbours, changes the remainder.
_CHECK_PRIME = 32_749
# Multiplying modulo a prime stirs every character of the body, and can be undone.
_BODY_PRIME, _STIR = 2**40 - 87, 679_535_556_991


class Challenge(NamedTuple):
    rules: Rules
    secret: str

    def __str__(self) -> str:
        rules, packed = self.rules, int(self.secret)
        for rule in RULES[:5]:
            packed = packed * len(rule.values) + rule.index_in(rules)
        head = _VERSION * _BODY + (packed + 1) * _STIR % _BODY_PRIME
        number = head * _CHECK + head % _CHECK_PRIME
        text = "".join(_ALPHABET[number // 32**place % 32] for place in reversed(range(_SIZE)))
        return f"{_PREFIX}-{text[:4]}-{text[4:8]}-{text[8:]}"


def read_challenge(text: str) -> Challenge:
    """Find the challenge code in pasted text, or raise a Refusal that says what is wrong."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(Notice(Topic.CHALLENGE_TOO_LONG, number=LONGEST_TEXT))
    plain = unicodedata.normalize("NFKC", text).upper()
    letters = "".join(str(unicodedata.decimal(c, c)) for c in plain if c.isalnum())
    refusal = Refusal(Notice(Topic.CHALLENGE_MISSING))
    # Ordinary words can run together into the prefix, so every place where it occurs is tried.
    for start in range(len(letters)):
        if letters.startswith(_PREFIX, start):
            try:
                return _unpack(letters[start + len(_PREFIX) :][:_SIZE].translate(_LOOKALIKES))
            except Refusal as error:
                refusal = error
    raise refusal


def _unpack(text: str) -> Challenge:
    typo = Refusal(Notice(Topic.CHALLENGE_TYPO))
    if len(text) < _SIZE:
        raise Refusal(Notice(Topic.CHALLENGE_SHORT, number=_SIZE - len(text)))
    if any(character not in _ALPHABET for character in text):
        raise typo
    number = sum(_ALPHABET.index(c) * 32**place for place, c in enumerate(reversed(text)))
    head, check = divmod(number, _CHECK)
    version, body = divmod(head, _BODY)
    if check != head % _CHECK_PRIME or version < _VERSION:
        raise typo
    if version > _VERSION:
        raise Refusal(Notice(Topic.CHALLENGE_NEWER))

    packed = body * pow(_STIR, -1, _BODY_PRIME) % _BODY_PRIME - 1
    fields = {}
    for rule in reversed(RULES[:5]):
        packed, index = divmod(packed, len(rule.values))
        fields[rule.name] = rule.values[index]
    rules, number = Rules(**fields), packed
    if number not in range(10**rules.length):
        raise typo
    # A place that the number lacks is a leading zero.
    secret = "".join(str(digit_at(number, place) or 0) for place in range(rules.length, 0, -1))
    if not is_code(rules, secret):
        raise typo
    return Challenge(rules, secret)
