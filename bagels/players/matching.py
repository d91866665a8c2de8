"""Whose work is this? A player is their name, and where that leaves doubt, nobody is chosen."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bagels.core.names import UNNAMED, name_key, same_name
from bagels.core.record import Record
from bagels.storage.exports import Exported
from bagels.storage.roster import Player

Records = Mapping[Player, Record]


class Fate(Enum):
    """What becomes of an arrival who joins nobody."""

    UNDECIDED = auto()
    NEW = auto()
    LEFT_OUT = auto()


class Arrival(NamedTuple):
    """One row of the table: the copies of one player, or one copy whose name leaves doubt."""

    name: str
    files: list[str]
    copies: list[Exported]
    joins: Player | Fate
    likely: Sequence[Player] = ()


def match(files: Sequence[tuple[str, Sequence[Exported]]], here: Records) -> list[Arrival]:
    """List who arrives in these files, given the players here with the removed ones last."""
    first = next(iter(here))
    alone = len(here) == 1 and sum(len(copies) for _, copies in files) == 1
    arrivals: dict[object, Arrival] = {}
    for file, copies in files:
        names = {each.name for each in copies}
        for copy in copies:
            blank = copy.stored.record.blank
            if copy.name == UNNAMED and blank:
                continue
            joins, likely = _whom(copy, here, names - {copy.name})
            own = copy.name != UNNAMED or here[first].blank or share_a_game(copy, here[first])
            in_backup = copy.name == UNNAMED and len(copies) > 1
            if (alone or in_backup) and copy.name == first.name and own:
                joins = first
            key = id(copy) if joins is Fate.UNDECIDED and not blank else name_key(copy.name)
            arrival = arrivals.setdefault(key, Arrival(copy.name, [], [], joins, likely))
            arrival.files.append(file)
            arrival.copies.append(copy)
    return list(arrivals.values())


def _whom(copy: Exported, here: Records, beside: set[str]) -> tuple[Player | Fate, list[Player]]:
    """Return whom a copy joins, and whom it might be. It is nobody who is `beside` it in a file."""
    words = _words(copy.name)
    others = [each for each in here if each.name not in beside]
    holders = [each for each in others if share_a_game(copy, here[each])]
    namesake = next((each for each in others if same_name(each.name, copy.name)), None)
    if not namesake or copy.name == UNNAMED:
        likely = [*holders, *(it for it in others if _may_be_one(words, _words(it.name)))]
        return Fate.UNDECIDED if likely or copy.name == UNNAMED else Fate.NEW, likely
    likely = [namesake, *(it for it in others if words <= _words(it.name) and not it.removal)]
    likely += [] if namesake in holders else holders
    hidden = namesake.removal and not copy.stored.record.blank
    return namesake if set(likely) == {namesake} and not hidden else Fate.UNDECIDED, likely


def _may_be_one(a: frozenset[str], b: frozenset[str]) -> bool:
    """Say whether one name is the other cut short, as Sam is of Samuel Ortiz."""
    return any(
        all(any(word.startswith(start) for word in long) for start in short)
        for short, long in ((a, b), (b, a))
    )


@cache
def _words(name: str) -> frozenset[str]:
    """Return a name's words, without their accents."""
    bare = "".join(each for each in name_key(name) if not unicodedata.combining(each))
    return frozenset(re.findall(r"\w+", bare) or [name])


def share_a_game(copy: Exported, record: Record) -> bool:
    ledgers = copy.stored.record.ledgers.items()
    return any(not it.games.keys().isdisjoint(record.ledger(kind).games) for kind, it in ledgers)
