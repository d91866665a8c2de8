"""What a player may be called."""

import unicodedata

from bagels.core.notices import Notice, Refusal, Topic

LONGEST_NAME = 40
UNNAMED = "Player 1"  # the first player, until they are given a name
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them
_UNSEEN = ("Cc", "Cf", "Cs")  # Unicode's categories of controls, formatting and broken text
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers, and Braille's space
_LOOK_ALIKE = str.maketrans("’‘ʼ`´‐‑–", "'''''---", _JOINERS + _BLANK_LETTERS)
_TURKISH = str.maketrans("Iİ", "ıi")


def read_name(text: str) -> str:
    """Return a name as it is kept, without stray spaces or invisible characters."""
    spaced = " ".join(text.split())
    seen = "".join(c for c in spaced if unicodedata.category(c) not in _UNSEEN or c in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join(seen.split()))
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name.translate(_LOOK_ALIKE)):
        raise Refusal(Notice(Topic.NAME_EMPTY))
    if len(name) > LONGEST_NAME:
        raise Refusal(Notice(Topic.NAME_TOO_LONG, name[:LONGEST_NAME], LONGEST_NAME))
    return name


def name_key(name: str) -> str:
    """Give one key to names that differ only in case, in width, or in the kind of ' or -."""
    folded = unicodedata.normalize("NFKD", name.translate(_LOOK_ALIKE)).casefold()
    return folded.replace("i\N{COMBINING DOT ABOVE}", "i").strip()


def name_keys(name: str) -> set[tuple[str, str]]:
    """The capital I is that of i, and in Turkish that of ı. Yet Sila and Sıla are two names."""
    return {("", name_key(name)), ("tr", name_key(name.translate(_TURKISH)))}


def same_name(first: str, second: str) -> bool:
    return not name_keys(first).isdisjoint(name_keys(second))
