"""What a player may be called."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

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
    """Return the keys under which two spellings of a name match."""
    # The capital I is that of i, and in Turkish that of ı. Yet Sila and Sıla are two names.
    return {("", name_key(name)), ("tr", name_key(name.translate(_TURKISH)))}


def same_name(first: str, second: str) -> bool:
    return not name_keys(first).isdisjoint(name_keys(second))


def told_apart(names: Iterable[str]) -> Iterator[str]:
    """Yield the names, with a number after any that has come before, as in "Sam 2"."""
    listed = list(names)
    taken = {key for name in listed for key in name_keys(name)}
    given: set[tuple[str, str]] = set()
    for name in listed:
        numbered = (f"{name[: LONGEST_NAME - 4].strip()} {number}" for number in count(2))
        if not given.isdisjoint(name_keys(name)):
            name = next(each for each in numbered if taken.isdisjoint(name_keys(each)))
        given |= name_keys(name)
        taken |= name_keys(name)
        yield name
