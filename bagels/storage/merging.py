"""Joins two records that grew from one, as when two computers share a synced file."""

from collections.abc import Mapping
from typing import TypeVar

from bagels.core.phases.base import Over, Phase
from bagels.core.record import Record
from bagels.core.slots import GameSlot

T = TypeVar("T")


def lacks_games(record: Record, other: Record) -> bool:
    """Whether `other` has counted games that `record` has not."""
    return any(record.tally(kind).played < tally.played for kind, tally in other.tallies.items())


def merge(base: Record, ours: Record, theirs: Record) -> tuple[Record, bool]:
    """Return our record with their changes, and whether all that they played is in it.

    Where both have changed the same game or tally, ours stands.
    """
    if lacks_games(theirs, base):  # an older file has come back, so its differences are not news
        return ours, not lacks_games(ours, theirs) and _played(theirs) == _played(base)
    tallies, tallies_whole = _join(base.tallies, ours.tallies, theirs.tallies)
    played, games_whole = _join(_played(base), _played(ours), _played(theirs))
    games = {
        slot: theirs.games.get(slot, phase) if phase == base.games.get(slot) else phase
        for slot, phase in ours.games.items()
        if not phase.game.turns
    }
    for slot, progress in played.items():
        games[slot] = (ours if _played(ours).get(slot) == progress else theirs).games[slot]
    games.setdefault(ours.slot, theirs.games.get(ours.slot, ours.phase))
    known = {past.id for past in (*base.unfiled, *ours.unfiled)}
    unfiled = (*ours.unfiled, *(past for past in theirs.unfiled if past.id not in known))
    merged = ours._replace(games=games, tallies=tallies, unfiled=unfiled)
    return merged, tallies_whole and games_whole


def _played(record: Record) -> dict[GameSlot, object]:
    """Each game that has a guess, without the half-typed row, which is not worth a warning."""
    return {slot: _progress(phase) for slot, phase in record.games.items() if phase.game.turns}


def _progress(phase: Phase) -> object:
    return phase.game.secret, phase.game.turns, isinstance(phase, Over)


def _join(
    base: Mapping[GameSlot, T], ours: Mapping[GameSlot, T], theirs: Mapping[GameSlot, T]
) -> tuple[dict[GameSlot, T], bool]:
    joined = {}
    whole = True
    for slot in {**base, **ours, **theirs}:
        before = base.get(slot)
        our = ours.get(slot)
        their = theirs.get(slot)
        # Even equal changes clash: one win on each side is two wins.
        whole &= before in (our, their) or our is their is None
        if (value := their if our == before else our) is not None:
            joined[slot] = value
    return joined, whole
