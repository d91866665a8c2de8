"""The keys of the sections that hold plain fields: the player's, a tally's and the like."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, get_args, get_type_hints

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.notices import Refusal, Topic
from bagels.core.preferences import Preferences
from bagels.core.puzzles import LEVELS
from bagels.core.rules import CLASSIC, Rules, read_rules, rules_name
from bagels.core.slots import GameSlot, read_slot
from bagels.storage.values import (
    list_of,
    one_of,
    read_begun,
    read_count,
    read_counts,
    read_days,
    read_flag,
    read_stars,
    read_word,
    write_begun,
    write_counts,
    write_days,
    write_flag,
    write_list,
)


class Key(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    field: str = ""  # where the field that it fills is not named after the key


# A later release may leave the player in a mode, under rules or with codes that this one lacks.


def _read_table(name: str) -> GameSlot:
    with suppress(ValueError):
        slot = read_slot(name.lower())
        if slot.playable:
            return slot
    return GameSlot()


def _read_chosen_rules(name: str) -> Rules:
    with suppress(ValueError):
        return read_rules(name.lower())
    return CLASSIC


def _read_seen(text: str) -> tuple[Challenge, ...]:
    seen = []
    for code in text.split():
        try:
            seen.append(read_challenge(code))
        except Refusal as refusal:
            if refusal.notice.topic is not Topic.CHALLENGE_NEWER:
                raise
    return tuple(seen)


_COUNT = Key(read_count)
_BY_TYPE = {bool: Key(read_flag, write_flag), int: _COUNT, str: Key(read_word)}

PREFERENCES = {
    name: _BY_TYPE.get(kind) or Key(one_of(get_args(kind)))
    for name, kind in get_type_hints(Preferences).items()
}
PLAYER = {
    "table": Key(_read_table, field="slot"),
    "rules": Key(_read_chosen_rules, rules_name),
    "seen": Key(_read_seen, write_list),
}
COMPUTER = {
    "visits": _COUNT,
    "geometry": Key(bytes.fromhex, bytes.hex),
    "met": Key(read_counts, write_counts),
    "unsynced": _BY_TYPE[bool],
}
COURSE = {
    "stars": Key(read_stars, write_counts),
    "begun": Key(read_begun, write_begun),
    "puzzle_grade": Key(one_of(LEVELS)),
    "solved": _COUNT,
    "given_up": _COUNT,
}
TALLY = {
    "wins": _COUNT,
    "losses": _COUNT,
    "streak": _COUNT,
    "best": _COUNT,
    "helped": _COUNT,
    "wins_by_guesses": Key(list_of(read_count), write_list),
    "days": Key(read_days, write_days),
}
