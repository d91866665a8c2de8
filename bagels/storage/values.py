"""Single values as text, and the keys that hold them. A reader raises ValueError for bad text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from configparser import ConfigParser
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.clues import Clue, Clues
from bagels.core.course import MOST_STARS
from bagels.core.game import Mark
from bagels.core.ledger import Ending
from bagels.core.modes import GameSlot, read_slot
from bagels.core.notices import Refusal, Topic
from bagels.core.record import Preferences
from bagels.core.rules import CLASSIC, DIGITS, Rules, read_rules, rules_name
from bagels.core.tally import Outcome
from bagels.core.tricks import DIFFICULTIES, PUZZLE_LENGTHS

T = TypeVar("T")

_CLUES = {clue.value[0].lower(): clue for clue in Clue}


def write_flag(flag: bool) -> str:
    return "true" if flag else "false"


def read_flag(text: str) -> bool:
    require(text.lower() in ConfigParser.BOOLEAN_STATES)
    return ConfigParser.BOOLEAN_STATES[text.lower()]


def read_word(text: str) -> str:
    require(re.fullmatch(r"[\w-]*", text) is not None)
    return text


def read_count(text: str) -> int:
    if not text.isdecimal() or len(text) > 15:
        raise ValueError(text)
    return int(text)


def write_counts(counts: Mapping[str, int]) -> str:
    return " ".join(f"{name}/{count}" for name, count in counts.items())


def read_days(text: str) -> dict[date, Outcome]:
    pairs = (entry.split("/") for entry in text.lower().split())
    return {date.fromisoformat(day): Outcome(outcome) for day, outcome in pairs}


def write_days(days: Mapping[date, Outcome]) -> str:
    return " ".join(f"{day}/{outcome.value}" for day, outcome in days.items())


def read_stamps(text: str) -> list[str]:
    require(re.fullmatch(r"(?:[0-9a-e][0-9a-f]{23}(?: +|$))*", text.lower()) is not None)
    return text.lower().split()


def read_games(text: str) -> dict[str, Ending]:
    """Read such as "ID/won4 ID/lost0", where the number is that of a win's guesses."""
    pairs = (entry.split("/") for entry in text.lower().split())
    return {key: _read_ending(ending) for key, ending in pairs}


@cache  # thousands of games end in a dozen ways
def _read_ending(text: str) -> Ending:
    outcome = text.rstrip(DIGITS)
    require(len(text) - len(outcome) <= 2)
    return Ending(Outcome(outcome), read_count(text.removeprefix(outcome)))


def write_games(games: Mapping[Any, Ending]) -> str:
    words = {ending: f"{ending.outcome.value}{ending.guesses}" for ending in set(games.values())}
    return " ".join(f"{key}/{words[ending]}" for key, ending in games.items())


def read_stars(text: str) -> dict[str, int]:
    pairs = (entry.split("/") for entry in text.lower().split())
    stars = {stage: read_count(count) for stage, count in pairs}
    require(all(read_word(stage) and count <= MOST_STARS for stage, count in stars.items()))
    return stars


def one_of(choices: Sequence[T]) -> Callable[[str], T]:
    names = [str(choice) for choice in choices]
    return lambda text: choices[names.index(text.lower())]


def write_list(values: Sequence[object]) -> str:
    return " ".join(map(str, values))


def write_clues(clues: Clues) -> str:
    return "".join(clue.value[0] for clue in clues)


def read_clues(text: str) -> Clues:
    require(set(text.lower()) <= _CLUES.keys())
    return tuple(_CLUES[letter] for letter in text.lower())


def write_marks(marks: Iterable[Mark]) -> str:
    """Return marks as text, such as "4/in 5/out 4/not-1 6/3", where places count from 1."""

    def claim(mark: Mark) -> str:
        if mark.index is None:
            return "in" if mark.holds else "out"
        return str(mark.index + 1) if mark.holds else f"not-{mark.index + 1}"

    return " ".join(f"{mark.symbol}/{claim(mark)}" for mark in marks)


def read_marks(text: str, length: int) -> tuple[Mark, ...]:
    marks = []
    for word in text.lower().split():
        found = re.fullmatch(f"([{DIGITS}])/(?:in|(out)|(not-)?([1-{length}]))", word)
        if not found:
            raise ValueError(word)
        symbol, out, negated, place = found.groups()
        marks.append(Mark(symbol, int(place) - 1 if place else None, not (out or negated)))
    require(not any(mark.opposite in marks for mark in marks))
    return tuple(dict.fromkeys(marks))


def require(holds: bool) -> None:
    if not holds:
        raise ValueError("a saved value breaks the rules")


class Key(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    optional: bool = False  # it was added later, so a file may lack it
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


def _read_day(text: str) -> date | None:
    return date.fromisoformat(text) if text else None


_COUNT = Key(read_count)
_BY_TYPE = {bool: Key(read_flag, write_flag), int: _COUNT, str: Key(read_word)}

PREFERENCES = {
    name: _BY_TYPE.get(kind) or Key(one_of(get_args(kind)))
    for name, kind in get_type_hints(Preferences).items()
}
PLAYER = {
    "table": Key(_read_table, field="slot"),
    "rules": Key(_read_chosen_rules, rules_name),
    "puzzle_length": Key(lambda text: one_of(PUZZLE_LENGTHS)(text or "3"), optional=True),
    "bookmark": Key(read_word, optional=True),
    "seen": Key(_read_seen, write_list),
    "last_played": Key(_read_day, lambda day: str(day or ""), optional=True),
}
COMPUTER = {
    "visits": _COUNT,
    "geometry": Key(bytes.fromhex, bytes.hex),
}
COURSE = {
    "stars": Key(read_stars, write_counts),
    "difficulty": Key(one_of(DIFFICULTIES)),
    "solved": _COUNT,
    "given_up": _COUNT,
}
TALLY = {
    "wins": _COUNT,
    "losses": _COUNT,
    "streak": _COUNT,
    "best": _COUNT,
    "helped": _COUNT,
    "wins_by_guesses": Key(lambda text: tuple(map(read_count, text.split())), write_list),
    "days": Key(read_days, write_days),
}


def _read_games_by_id(text: str) -> dict[str, Ending]:
    games = read_games(text)
    read_stamps(" ".join(games))
    return games


def _read_games_by_day(text: str) -> dict[date, Ending]:
    return {date.fromisoformat(day): ending for day, ending in read_games(text).items()}


def _read_resets(text: str) -> dict[str, frozenset[str]]:
    """Read such as "ID/KEY/KEY": a reset's own id, and the keys that it stops counting."""
    parts = [word.split("/") for word in text.lower().split()]
    return {read_stamps(reset or "?")[0]: frozenset(map(read_word, keys)) for reset, *keys in parts}


def _write_resets(resets: Mapping[str, frozenset[str]]) -> str:
    return " ".join("/".join([reset, *sorted(keys)]) for reset, keys in resets.items())


IDS = Key(lambda text: frozenset(read_stamps(text)), lambda ids: write_list(sorted(ids)), True)
LEDGER = {
    "games": Key(_read_games_by_id, write_games, optional=True),
    "dailies": Key(_read_games_by_day, write_games, optional=True, field="days"),
    "resets": Key(_read_resets, _write_resets, optional=True),
    "undone": IDS,
    "longest": Key(lambda text: read_count(text or "0"), optional=True, field="best"),
}
