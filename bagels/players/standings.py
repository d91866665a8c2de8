"""Where each player stands, and who needs help."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bagels.core.course import Run
from bagels.core.modes import PUZZLES, Mode
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.learn.stops import STAGES, Stop, is_done, is_over, latest_stop, results
from bagels.shell.players import Players
from bagels.storage.history import latest_day
from bagels.storage.roster import Player

_MISSES_TO_BE_STUCK = 3


class Snag(NamedTuple):
    """What a player is stuck on."""

    stop: Stop | Mode | None  # None for games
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
    """Return what a player has missed three times, and no less often than they got it right."""
    course = record.course
    snags = []
    for stage in sorted(STAGES, key=lambda stage: stage is not latest_stop(record.course)):
        run = course.runs.get(stage.name, Run())
        opened = results(stage, run)
        # Whoever cannot open a safe never finishes it, so each wrong code in it is a miss.
        tries = sum(len(safe.wrong) for safe in run.safes[-1:] if not is_over(stage, safe))
        if not is_done(stage, course):
            snags.append(Snag(stage, opened.count(False) + tries, opened.count(True)))
    games = games_of(record)
    if not course.begun and not games.wins:
        snags.append(Snag(None, games.losses))
    stuck = [snag for snag in snags if snag.misses >= max(_MISSES_TO_BE_STUCK, snag.right)]
    latest = PUZZLES[course.difficulty - 1]
    # Whoever has solved such a puzzle may give up one, but not two in a row.
    if course.given_up > bool(puzzles_of(record, latest).wins):
        stuck.append(Snag(latest, course.given_up))
    return stuck[0] if stuck else None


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
