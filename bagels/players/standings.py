"""How far each player has come, as figures and as a spreadsheet. Finding out changes no file."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale

from bagels.core.course import MOST_STARS
from bagels.core.lessons import LESSONS
from bagels.core.modes import PUZZLES
from bagels.core.record import Record
from bagels.core.tricks import DIFFICULTIES
from bagels.shell.players import Players
from bagels.storage.roster import Player
from bagels.storage.schema import FileProblem
from bagels.storage.store import Store
from bagels.text.language import tr
from bagels.text.names import mode_words, player_name
from bagels.text.tricks import lesson_name

_UNSOUND = (
    FileProblem.DAMAGED,
    FileProblem.WRONG_VALUES,
    FileProblem.NEWER,
    FileProblem.UNREADABLE,
)


class Standing(NamedTuple):
    name: str
    # The stars of each lesson, the puzzles solved of each difficulty and how many had help,
    # the games, and those won.
    figures: tuple[int, ...] | None  # None if the record cannot be read


def standings(players: Players) -> list[Standing]:
    return [_standing(players, player) for player in players.roster.everyone()]


def _standing(players: Players, player: Player) -> Standing:
    if record := players.record_in_play(player):
        return Standing(player.name, _figures(record))
    store = Store(player.folder)
    readable = all(each.restored or each.problem not in _UNSOUND for each in store.load())
    return Standing(player.name, _figures(store.record) if readable else None)


def _figures(record: Record) -> tuple[int, ...]:
    stars = [min(record.course.stars.get(lesson.name, 0), MOST_STARS) for lesson in LESSONS]
    tallies = record.tallies.items()
    solved = [
        sum(tally.wins for kind, tally in tallies if kind.mode.difficulty == difficulty)
        for difficulty in DIFFICULTIES
    ]
    helped = sum(tally.helped for kind, tally in tallies if kind.mode.difficulty)
    games = [tally for kind, tally in tallies if kind.mode.tally == "player"]
    played = sum(each.played for each in games)
    return *stars, *solved, helped, played, sum(each.wins for each in games)


class Column(NamedTuple):
    heading: str
    meaning: str  # in a tooltip, by ear, and in a spreadsheet


def columns() -> list[Column]:
    """List them in the order of a standing's figures."""
    stars = tr("Stars in lesson {number} ({name})", "as in: lesson 9 (Swap)")
    lessons = [
        Column(str(lesson.number), stars.format(number=lesson.number, name=lesson_name(lesson)))
        for lesson in LESSONS
    ]
    solved = [
        tr("Easy puzzles solved"),
        tr("Medium puzzles solved"),
        tr("Hard puzzles solved"),
        tr("Expert puzzles solved"),
    ]
    difficulties = [mode_words(mode).button for mode in PUZZLES]
    return [
        *lessons,
        *map(Column, difficulties, solved),
        Column(tr("Help", "how many puzzles had it"), tr("Puzzles solved with help or retries")),
        Column(tr("Games"), tr("Games played")),
        Column(tr("Wins"), tr("Games won")),
    ]


def unreadable_text() -> str:
    return tr("This record cannot be read")


def as_csv(standings: Sequence[Standing]) -> bytes:
    """Excel needs the byte order mark, and a semicolon where the comma is a decimal point."""
    text = io.StringIO()
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [
            tr("Player"),
            *(column.meaning for column in columns()),
            tr("Note", "a remark, not a grade"),
        ]
    )
    for name, figures in standings:
        cells = [*figures, ""] if figures else [*[""] * len(columns()), unreadable_text()]
        writer.writerow([_as_text(player_name(name)), *cells])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes =1+1 for a formula, and 007 for a number, even in quotation marks."""
    return name if name[0].isalpha() else f"'{name}"
