"""The record as the sections and keys of bagels.ini. docs/formats.md describes them."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from bagels.core.challenge import read_challenge
from bagels.core.preferences import LANGUAGES, THEMES, ZOOMS
from bagels.core.record import Record
from bagels.core.rules import read_rules, rules_name
from bagels.core.slots import GameSlot, read_slot
from bagels.storage.ini import Sections
from bagels.storage.migrations import FORMAT, migrate
from bagels.storage.past_games import read_past_game, write_past_game
from bagels.storage.saved_games import read_game, write_game
from bagels.storage.values import (
    list_of,
    one_of,
    read_count,
    read_days,
    read_flag,
    write_days,
    write_flag,
    write_list,
)

T = TypeVar("T", bound=NamedTuple)


class _Key(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    field: str = ""  # where it is not named after the key


def _read_playable(name: str) -> GameSlot:
    slot = read_slot(name)
    if not slot.playable:
        raise ValueError(name)
    return slot


_COUNT = _Key(read_count)
_FLAG = _Key(read_flag, write_flag)
# Each key is named after the field that it fills.
_PLAYER = {
    "table": _Key(_read_playable, field="slot"),
    "rules": _Key(read_rules, rules_name),
    "seen": _Key(list_of(read_challenge), write_list),
    "visits": _COUNT,
    "geometry": _Key(bytes.fromhex, bytes.hex),
}
_PREFERENCES = {
    "theme": _Key(one_of(THEMES)),
    "language": _Key(one_of(LANGUAGES)),
    "zoom": _Key(one_of(ZOOMS)),
    "animations": _FLAG,
    "assist": _FLAG,
    "ask_before_giving_up": _FLAG,
    "legend": _FLAG,
    "place_values": _FLAG,
}
_TALLY = {
    "wins": _COUNT,
    "losses": _COUNT,
    "streak": _COUNT,
    "best": _COUNT,
    "helped": _COUNT,
    "wins_by_guesses": _Key(list_of(read_count), write_list),
    "days": _Key(read_days, write_days),
}


def write_record(record: Record) -> Sections:
    sections = {f"game.{slot}": write_game(slot, phase) for slot, phase in record.games.items()}
    sections["player"] = _write(record, _PLAYER)
    sections["preferences"] = _write(record.preferences, _PREFERENCES)
    sections |= {f"tally.{kind}": _write(tally, _TALLY) for kind, tally in record.tallies.items()}
    sections |= {f"unfiled.{past.id}": write_past_game(past) for past in record.unfiled}
    # Last, in the alphabet too: a file that is cut short anywhere loses its version.
    sections["version"] = {"format": str(FORMAT)}
    return sections


def _write(value: NamedTuple, keys: dict[str, _Key]) -> dict[str, str]:
    return {name: key.write(getattr(value, key.field or name)) for name, key in keys.items()}


def read_record(sections: Sections, fallback: Record) -> tuple[Record, list[str]]:
    """Return the record, and the names of its wrong values, which `fallback` stands in for.

    A file with no format version raises ValueError, and a later version raises NewerFormat.
    """
    sections = migrate(sections)
    wrong: list[str] = []

    def fill(section: str, keys: dict[str, _Key], stand_in: T) -> T:
        values = sections.get(section, {})
        fields = {}
        for name in keys | values:
            try:
                fields[keys[name].field or name] = keys[name].read(values[name])
            except (KeyError, ValueError):
                wrong.append(f"[{section}] {name}={values.get(name, '')}")
        return stand_in._replace(**fields)

    games = {}
    tallies = {}
    unfiled = []
    for section, values in sections.items():
        topic, _, name = section.partition(".")
        try:
            if topic == "tally" and (kind := read_slot(name)) == kind.kind:
                tallies[kind] = fill(section, _TALLY, fallback.tally(kind))
            elif topic == "game":
                slot = _read_playable(name)
                games[slot] = read_game(slot, values)
            elif topic == "unfiled":
                unfiled.append(read_past_game(name, values))
            elif section not in ("player", "preferences", "version"):
                raise ValueError(section)
        except (KeyError, ValueError):
            wrong.append(f"[{section}]")
    record = fill("player", _PLAYER, fallback)
    preferences = fill("preferences", _PREFERENCES, fallback.preferences)
    wrong += [f"[version] {name}" for name in sections["version"] if name != "format"]
    if wrong:
        # A damaged heading takes a whole game or tally with it.
        games = {**fallback.games, **games}
        tallies = {**fallback.tallies, **tallies}
        unfiled += [past for past in fallback.unfiled if past not in unfiled]
    record = record._replace(games=games, tallies=tallies, unfiled=tuple(unfiled))
    return record._replace(preferences=preferences), wrong
