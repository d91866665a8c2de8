"""What each move adds to the record, so that any older copy gives way to it in a join.

A stamp is 24 hex digits: the time, and a random part. Each is above all that its record holds, so
a wrong clock cannot put a move before one that it followed. A game's id is a stamp too.
"""

from collections.abc import Callable, Iterator
from datetime import date

from bagels.core.game import Game
from bagels.core.phases.base import Phase
from bagels.core.record import Begun, Record

_TIME_DIGITS = 16


def next_stamp(record: Record, nanoseconds: int, noise: bytes) -> str:
    """Return a stamp that is above all those in `record`. `noise` is four random bytes."""
    known = [*record.stamps.values(), *(each.changed for each in record.begun.values())]
    known += [run.changed for run in record.course.runs.values() if run.changed]
    for ledger in record.ledgers.values():
        known += [*ledger.games, *ledger.resets]
    after = int(max(known, default="0")[:_TIME_DIGITS], 16) + 1
    return f"{max(nanoseconds, after):0{_TIME_DIGITS}x}{noise.hex()}"


def stamped(before: Record, record: Record, today: date, new_stamp: Callable[[], str]) -> Record:
    """Count and stamp whatever a move has changed since `before`."""
    record = _with_result(record, today, new_stamp)
    record = _with_begun(record, new_stamp)
    for stop, run in record.course.runs.items():
        if run != before.course.runs.get(stop):
            record = record._replace(
                course=record.course.with_run(stop, run._replace(changed=new_stamp()))
            )
    if parts := list(_changed_parts(before, record)):
        record = record._replace(stamps={**record.stamps, **dict.fromkeys(parts, new_stamp())})
    played = (record.begun, record.course) != (before.begun, before.course)
    return record._replace(last_played=today) if played else record


def is_begun(phase: Phase) -> bool:
    return not phase.over and bool(phase.game.turns or phase.game.marks or phase.game.helped)


def _with_result(record: Record, today: date, new_stamp: Callable[[], str]) -> Record:
    """Give a game that has just ended its id and date, and put it in its ledger."""
    if not record.unfiled or record.unfiled[-1].id:
        return record
    past = record.unfiled[-1]
    slot = past.slot
    past = past._replace(id=record.id_in(slot) or new_stamp(), ended=today)
    record = record._replace(unfiled=(*record.unfiled[:-1], past), last_played=today)
    if not past.game.tallied:
        return record
    ledger = record.ledger(slot).after(past.id, past.game, slot.day)
    return record._replace(ledgers={**record.ledgers, slot.kind: ledger})


def _with_begun(record: Record, new_stamp: Callable[[], str]) -> Record:
    """List the begun games as they now stand, and close those that have gone."""
    begun: dict[str, Begun] = {}
    for slot, phase in record.games.items():
        if not is_begun(phase):
            continue
        game_id = record.id_in(slot)
        was = record.begun[game_id].phase.game if game_id else None
        if was and _continues(phase.game, was):  # so a shorter game that gave way to it stays too
            begun |= {key: each for key, each in record.begun.items() if each.slot == slot}
        else:
            game_id = new_stamp()
        if was != phase.game:
            begun[game_id] = Begun(slot, len(phase.game.turns), new_stamp(), phase)
    gone = {k for k, each in record.begun.items() if k not in begun and record.is_open(k, each)}
    return record._replace(begun=begun, closed=record.closed | gone if gone else record.closed)


def _continues(game: Game, was: Game) -> bool:
    guesses, earlier = ([turn.guess for turn in each.turns] for each in (game, was))
    return game.secret == was.secret and guesses[: len(earlier)] == earlier


def _changed_parts(before: Record, after: Record) -> Iterator[str]:
    if before.preferences != after.preferences:
        yield "preferences"
    if before.seen != after.seen:
        yield "seen"
    if before.course.puzzle_run != after.course.puzzle_run:
        yield "puzzles"
