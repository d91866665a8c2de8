"""What a player may be called."""

import unicodedata

from bagels.core.notices import Notice, Refusal, Topic

LONGEST_NAME = 40
UNNAMED = "Player 1"  # the first player, until they are given a name
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them
_UNSEEN = ("Cc", "Cf", "Cs")  # Unicode's categories of controls, formatting and broken text


def read_name(text: str) -> str:
    """Return a name as it is kept, without stray spaces or invisible characters."""
    spaced = " ".join(text.split())
    seen = "".join(c for c in spaced if unicodedata.category(c) not in _UNSEEN or c in _JOINERS)
    name = unicodedata.normalize("NFC", " ".join(seen.split()))
    if not name_key(name):
        raise Refusal(Notice(Topic.NAME_EMPTY))
    if len(name) > LONGEST_NAME:
        raise Refusal(Notice(Topic.NAME_TOO_LONG, number=LONGEST_NAME))
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in letter case or width."""
    folded = unicodedata.normalize("NFKD", name.upper().casefold())
    plain = folded.replace("i\N{COMBINING DOT ABOVE}", "i")  # from Turkish's dotted capital
    return "".join(c for c in plain if c not in _JOINERS).strip()
