"""Two copies of a record become one. Sync, a linked file, Import and a backup all come here.

Each part is joined by a union or a maximum, so the order of the copies makes no difference.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bagels.core.advancing import MOST_UNFILED
from bagels.core.challenge import Challenge
from bagels.core.course import Course, Run
from bagels.core.ledger import Ending, Ledger
from bagels.core.modes import DAILY, DAILY_PUZZLE, GameSlot, series
from bagels.core.phases.base import Phase
from bagels.core.record import Begun, PastGame, Record
from bagels.core.tally import Outcome, Tally

Key = TypeVar("Key")
Value = TypeVar("Value")

_WORST_FIRST = (Outcome.LOST, Outcome.HELPED, Outcome.WON)


def join(a: Record, b: Record) -> Record:
    """Return all the work of both. What is on a computer's screen is left out: see `take_in`."""
    ours, theirs = ({past.id: past for past in each.unfiled} for each in (a, b))
    unfiled = _merged(ours, theirs, rank=_filing)
    record = Record(
        ledgers=_join_ledgers(a.ledgers, b.ledgers),
        course=_join_courses(a, b),
        seen=_later("seen", a, b, lambda record: record.seen),
        unfiled=tuple(unfiled[each] for each in sorted(unfiled))[-MOST_UNFILED:],
        preferences=_later("preferences", a, b, lambda record: record.preferences),
        last_played=max(filter(None, (a.last_played, b.last_played)), default=None),
        closed=a.closed | b.closed,
        stamps=_merged(a.stamps, b.stamps),
    )
    begun = _merged(a.begun, b.begun, rank=Begun.rank).items()
    return record._replace(begun={key: each for key, each in begun if record.is_open(key, each)})


def same_work(a: Record, b: Record) -> bool:
    """Say whether neither copy has anything to add to the other."""
    return _work(a) == _work(b)


def _work(record: Record) -> Record:
    return _with_screen(record, Record())._replace(unfiled=())


def _with_screen(record: Record, of: Record) -> Record:
    return record._replace(
        slot=of.slot,
        rules=of.rules,
        games=of.games,
        puzzle_length=of.puzzle_length,
        bookmark=of.bookmark,
    )


def take_in(ours: Record, theirs: Record) -> Record:
    """Join `theirs` to `ours`, and keep our screen: the open game, its row, and results."""
    joined = join(ours, theirs)
    if not ours.games or (ours.blank and not theirs.blank):
        ours, theirs = theirs, ours
    spoilt = set(joined.seen) - set(ours.seen)  # both were dealt this code, and they have seen it
    games = {
        slot: phase
        for slot, phase in ours.games.items()
        if not ours.id_in(slot) and Challenge(slot.rules, phase.game.secret) not in spoilt
    }
    new_days = [slot for slot in theirs.games if joined.has_played(slot) != ours.has_played(slot)]
    games |= {slot: theirs.games[slot] for slot in new_days if theirs.games[slot].over}
    games |= {slot: phase for slot, phase in ours.games.items() if phase.over}
    games |= {each.slot: _shown(joined, ours, each.slot) for each in joined.begun.values()}
    return _with_screen(joined, ours._replace(games=games))


def _shown(joined: Record, ours: Record, slot: GameSlot) -> Phase:
    game_id = joined.id_in(slot)
    unchanged = game_id == ours.id_in(slot) and joined.begun[game_id] == ours.begun[game_id]
    return ours.games[slot] if unchanged else joined.begun[game_id].phase


def _merged(
    a: Mapping[Key, Value], b: Mapping[Key, Value], rank: Callable[[Value], Any] = lambda it: it
) -> dict[Key, Value]:
    """Return the keys of both. Where their values differ, the higher in rank is taken."""
    higher = {key: max(a[key], b[key], key=rank) for key in a if key in b and a[key] != b[key]}
    return {**a, **b, **higher}


def _later(part: str, a: Record, b: Record, value: Callable[[Record], Value]) -> Value:
    """Return a part that has no best value, from the copy that changed it later."""

    def rank(record: Record) -> tuple[object, ...]:
        return record.stamps.get(part, ""), value(record) != value(Record()), repr(value(record))

    return value(max(a, b, key=rank))


def _filing(past: PastGame) -> tuple[object, ...]:
    return _merit(Ending.of(past.game)), repr((past.game, past.ended))


# Tallies


def _join_ledgers(
    a: Mapping[GameSlot, Ledger], b: Mapping[GameSlot, Ledger]
) -> dict[GameSlot, Ledger]:
    ledgers = {**a, **b} | {kind: _join_ledger(a[kind], b[kind]) for kind in a if kind in b}
    # A day counts once: as a release with only totals counted it, or else on time, or else late.
    for daily in DAILY, DAILY_PUZZLE:
        dated = [kind for kind in map(GameSlot, series(daily)) if kind in ledgers]
        counted = {day for kind in dated for day in ledgers[kind].earlier.days}
        for kind in dated:
            days = {day: each for day, each in ledgers[kind].days.items() if day not in counted}
            ledgers[kind] = replace(ledgers[kind], days=days)
            counted.update(days)
    return ledgers


def _join_ledger(a: Ledger, b: Ledger) -> Ledger:
    if a == b:
        return a
    earlier = max(a.earlier, b.earlier, key=_fullness)._replace(
        best=max(a.earlier.best, b.earlier.best),
        days=_merged(a.earlier.days, b.earlier.days, rank=_WORST_FIRST.index),
    )
    return Ledger(
        earlier,
        _merged(a.games, b.games, rank=_merit),
        _merged(a.days, b.days, rank=_merit),
        _merged(a.resets, b.resets, rank=sorted),
        a.undone | b.undone,
        max(a.best, b.best),
    )


def recounted(record: Record, copies: Iterable[tuple[Record, Sequence[PastGame]]]) -> Record:
    """Add up the totals of earlier releases, by the ids in the history that each copy comes with.

    A history is used only if it has exactly as many games as its totals, so none that was reset.
    """
    found: dict[GameSlot, dict[str, Ending]] = defaultdict(dict)
    for copy, history in copies:
        tallied = [past for past in history if past.game.tallied and not past.slot.day]
        for kind, ledger in copy.ledgers.items():
            newer = record.ledger(kind).games
            games = [past for past in tallied if past.slot.kind == kind and past.id not in newer]
            if games and len(games) == ledger.earlier.played:
                found[kind] |= {past.id: Ending.of(past.game) for past in games}
    more = {kind: it for kind, it in found.items() if len(it) > record.ledger(kind).earlier.played}
    totals = {kind: Ledger(Ledger(games=games).total) for kind, games in more.items()}
    return record._replace(ledgers=_join_ledgers(record.ledgers, totals))


def _fullness(tally: Tally) -> tuple[object, ...]:
    return tally.played, tally.wins, tally.helped, tally.streak, tally.wins_by_guesses


def _merit(ending: Ending) -> tuple[int, int]:
    return _WORST_FIRST.index(ending.outcome), -ending.guesses


# The path


def _join_courses(a: Record, b: Record) -> Course:
    stars = _merged(a.course.stars, b.course.stars)
    runs = _merged(a.course.runs, b.course.runs, rank=Run.rank)
    return Course(stars, runs, *_later("puzzles", a, b, lambda each: each.course.puzzle_run))
