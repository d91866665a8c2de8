"""How far each player has come. Finding out changes no file."""

from typing import NamedTuple

from bagels.app.players import Players
from bagels.core.course import MOST_STARS
from bagels.core.lessons import LESSONS
from bagels.core.puzzles import LEVELS
from bagels.core.record import Record
from bagels.storage.readings import FileProblem
from bagels.storage.roster import Player
from bagels.storage.store import Store

_UNSOUND = (
    FileProblem.DAMAGED,
    FileProblem.WRONG_VALUES,
    FileProblem.NEWER,
    FileProblem.UNREADABLE,
)


class Standing(NamedTuple):
    name: str
    # The stars of each lesson, the puzzles solved in each grade and those of them that had help,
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
        sum(tally.wins for kind, tally in tallies if kind.mode.grade == grade) for grade in LEVELS
    ]
    helped = sum(tally.helped for kind, tally in tallies if kind.mode.grade)
    games = [tally for kind, tally in tallies if kind.mode.tally == "player"]
    played = sum(each.played for each in games)
    return *stars, *solved, helped, played, sum(each.wins for each in games)
