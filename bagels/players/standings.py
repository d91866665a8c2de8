"""Where each player stands, and who needs help."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bagels.core.course import PROVE_IT
from bagels.core.lessons import LESSONS, Stop, passed
from bagels.core.modes import PUZZLES, Mode
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.shell.players import Players
from bagels.storage.history import latest_day
from bagels.storage.roster import Player

_MISSES_TO_BE_STUCK = 3


class Snag(NamedTuple):
    """This is what a player is stuck on."""

    stop: Stop | None  # None for games
    misses: int
    right: int = 0


class Standing(NamedTuple):
    player: Player
    record: Record | None  # None if it cannot be read
    last_played: date | None = None
    snag: Snag | None = None

    @property
    def needs_help(self) -> bool:
        return bool(self.snag) or not self.record


def standings(players: Players) -> list[Standing]:
    return [standing_of(player, players.record_of(player)) for player in players.listed()]


def standing_of(player: Player, record: Record | None) -> Standing:
    if not record or record.blank:
        return Standing(player, record)
    return Standing(
        player, record, record.last_played or latest_day(player.folder), snag_in(record)
    )


def snag_in(record: Record) -> Snag | None:
    """A stop that is not passed is a snag after three misses, unless more answers were right."""
    course = record.course
    lessons = {lesson.name: lesson for lesson in LESSONS}
    latest_first = [lessons[name] for name in reversed([*course.begun]) if name in lessons]
    snags = [
        Snag(lesson, answers.count(False), answers.count(True))
        for lesson in latest_first
        if (answers := course.answers.get(lesson.name)) and not passed(lesson, record)
    ]
    if course.proof and not passed(PROVE_IT, record):
        snags.append(Snag(PROVE_IT, course.proof.misses, len(course.proof.marks)))
    games = games_of(record)
    if not course.stars and not games.wins:
        snags.append(Snag(None, games.losses))
    stuck = [snag for snag in snags if snag.misses >= max(_MISSES_TO_BE_STUCK, snag.right)]
    latest = PUZZLES[course.difficulty - 1]
    # Whoever has solved such a puzzle may give up one, but not two in a row.
    if course.given_up > bool(puzzles_of(record, latest).wins):
        stuck.append(Snag(latest, course.given_up))
    return stuck[0] if stuck else None


def lessons_passed(record: Record) -> int:
    return sum(passed(lesson, record) for lesson in LESSONS)


def puzzles_of(record: Record, mode: Mode) -> Tally:
    return _sum(tally for kind, tally in record.totals.items() if kind.mode is mode)


def games_of(record: Record) -> Tally:
    return _sum(tally for kind, tally in record.totals.items() if kind.mode.tally == "player")


def _sum(tallies: Iterable[Tally]) -> Tally:
    parts = list(tallies)
    return Tally(
        wins=sum(each.wins for each in parts),
        losses=sum(each.losses for each in parts),
        helped=sum(each.helped for each in parts),
    )
