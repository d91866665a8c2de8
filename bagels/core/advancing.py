"""How a record moves on: games begin, end, are counted and are forgotten."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from bagels.core.challenge import Challenge
from bagels.core.game import Game
from bagels.core.modes import DAILY, GameSlot
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Phase
from bagels.core.record import PastGame, Record
from bagels.core.rules import CLASSIC, code_count, nth_code
from bagels.core.tally import Outcome

# Picks a number below its argument, each equally likely.
RandBelow = Callable[[int], int]

_CODES_REMEMBERED = 10
_DAILIES_REMEMBERED = 7
MOST_UNFILED = 1000  # bounds the record while the history cannot be written


def enter(record: Record, phase: Phase) -> Record:
    """Move on to `phase`. The move that ends a game also keeps it, to be tallied and filed."""
    slot = record.slot
    game = phase.game
    after = record._replace(games={**record.games, slot: phase})
    if not phase.over or record.phase.over:
        return after
    if record.has_played(slot):  # meanwhile, on another computer
        game = replace(game, tallied=False)
    if game.tallied and slot.mode.difficulty:
        after = after._replace(
            course=record.course.after_puzzle(slot.mode.difficulty, Outcome.of(game))
        )
    past = PastGame(slot, replace(game, marks=frozenset(), shown=frozenset(), pretend=None))
    after = after._replace(unfiled=(*record.unfiled, past)[-MOST_UNFILED:])
    return remember(after, Challenge(game.rules, game.secret)) if game.secret else after


def remember(record: Record, code: Challenge) -> Record:
    others = [other for other in record.seen if other != code]
    return record._replace(seen=(*others, code)[-_CODES_REMEMBERED:])


def switch(record: Record, slot: GameSlot, rand_below: RandBelow, today: date) -> Record:
    """Move to `slot`: to the game set aside there, or else to a new one."""
    if slot.mode.late and slot.day:  # today's is not late, nor is one begun on its day
        on_time = GameSlot.of_day(slot.day, mode=slot.mode)
        begun = on_time in record.games and record.games[on_time].game.turns
        if begun or slot.day == today:
            slot = on_time
    as_chosen = slot.one_off or slot.mode.difficulty or record.rules_for(slot.mode) == slot.rules
    rules = record.rules if as_chosen else slot.rules
    moved = record._replace(slot=slot, rules=rules, games=_worth_keeping(record, today))
    return resume(moved, rand_below, today)


def resume(record: Record, rand_below: RandBelow, today: date) -> Record:
    """Make sure that the record's slot has a game, and that a daily with no guess is today's."""
    slot = record.slot
    phase = record.games.get(record.slot)
    if slot.mode is DAILY and slot.day != today and not (phase and phase.game.turns):
        record = switch(record, GameSlot.of_day(today), rand_below, today)
        fresh = record.phase.game
        if phase and not fresh.turns:  # what was typed comes along
            game = replace(phase.game, secret=fresh.secret, tallied=fresh.tallied)
            record = enter(record, phase.with_game(game))
        return record
    return record if phase else _begin(record, rand_below)


def new_game(record: Record, rand_below: RandBelow, today: date) -> tuple[Record, Notice | None]:
    phase = record.phase
    slot = record.slot
    notice = None
    if phase.at_stake:
        record = enter(record, phase.given_up())
        if slot.mode.irreplaceable:
            return record, None
        topic = Topic.GAVE_UP_AND_RETURNED if slot.mode.leads_to_solo else Topic.GAVE_UP
        notice = Notice(topic, phase.game.secret, rules=slot.rules)
    elif slot.mode.keeps_code and (cleared := phase.cleared()):
        return enter(record, cleared), None
    if slot.mode.leads_to_solo:
        solo = GameSlot(rules=record.rules)
        return switch(record, solo, rand_below, today), notice or Notice(Topic.RETURNED)
    if slot.one_off:  # a puzzle from a friend leads on to others of its difficulty
        return switch(record, slot.kind, rand_below, today), None
    return _begin(record, rand_below), notice


def _begin(record: Record, rand_below: RandBelow) -> Record:
    mode, rules, day, challenge = record.slot
    game = Game(rules)
    known = record.has_played(record.slot)  # as it may be, if the clock has been turned back
    if day and not record.slot.difficulty:
        game = Game(rules, daily_code(day))
    elif challenge:
        game = Game(rules, challenge.secret).scored(*challenge.rows)
        known = any(code.secret == challenge.secret for code in record.seen)
    elif mode.random_code:
        game = Game(rules, nth_code(rules, rand_below(code_count(rules))))
    game = replace(game, tallied=record.slot.counted and not known)
    return enter(record, mode.first_phase(game))


def _worth_keeping(record: Record, today: date) -> dict[GameSlot, Phase]:
    played = {slot.day for slot, phase in record.games.items() if slot.day and phase.game.turns}
    # The nearest days, not the latest: a clock that was set ahead must not push out today's.
    days = {today, *sorted(played, key=lambda day: (abs(day - today), day))[:_DAILIES_REMEMBERED]}
    under_way = set(record.under_way)

    def keep(slot: GameSlot, phase: Phase) -> bool:
        if slot in under_way or slot.day in days:  # even an ended daily: each allows one try
            return True
        if slot.day or not phase.can_wait:
            return False
        touched = phase.game.helped or bool(phase.game.marks)
        return touched or not slot.challenge  # an untouched one can be pasted again

    return {slot: phase for slot, phase in record.games.items() if keep(slot, phase)}


def daily_code(day: date) -> str:
    """Return the daily code of a date. It must be the same in every release."""
    import hashlib  # it loads OpenSSL, which a plain launch can do without

    digest = hashlib.sha256(f"bagels daily {day.isoformat()}".encode()).digest()
    return nth_code(CLASSIC, int.from_bytes(digest) % code_count(CLASSIC))
