"""How a record moves on: games begin, end, are counted and are forgotten."""

from collections.abc import Callable

from bagels.core.challenge import Challenge
from bagels.core.daily import daily_code
from bagels.core.game import Game
from bagels.core.notices import Notice, Topic
from bagels.core.phases import Guessing, Hiding, Over, Phase
from bagels.core.record import Record
from bagels.core.rules import code_count, nth_code
from bagels.core.slots import GameSlot

# Picks a number below its argument, each equally likely.
RandBelow = Callable[[int], int]

_CODES_REMEMBERED = 10
_DAILIES_REMEMBERED = 7


def play(record: Record, phase: Phase) -> Record:
    """Step into `phase`. The step into Over, and no other, is tallied."""
    slot, game = record.slot, phase.game
    after = record._replace(games={**record.games, slot: phase})
    if not isinstance(phase, Over) or isinstance(record.phase, Over):
        return after
    if game.tallied:
        tally = record.tally(slot).after(game, slot.day)
        after = after._replace(tallies={**record.tallies, slot.kind: tally})
    return remember(after, Challenge(game.rules, game.secret)) if game.secret else after


def mark_assisted(record: Record) -> Record:
    """With the assist on, a game is helped as soon as it has a clue to count from."""
    phase = record.phase
    if record.preferences.assist and isinstance(phase, Guessing) and phase.game.turns:
        return play(record, phase.helped())
    return record


def remember(record: Record, code: Challenge) -> Record:
    others = [other for other in record.seen if other != code]
    return record._replace(seen=(*others, code)[-_CODES_REMEMBERED:])


def switch(record: Record, slot: GameSlot, rand_below: RandBelow) -> Record:
    """Move to `slot`: to the game set aside there, or else to a new one."""
    rules = record.rules if slot.one_off else slot.rules
    return resume(record._replace(slot=slot, rules=rules, games=_worth_keeping(record)), rand_below)


def resume(record: Record, rand_below: RandBelow) -> Record:
    return record if record.slot in record.games else _begin(record, rand_below)


def new_game(record: Record, rand_below: RandBelow) -> tuple[Record, Notice | None]:
    phase, slot, notice = record.phase, record.slot, None
    if isinstance(phase, Guessing) and not phase.at_stake:
        return play(record, Guessing.begin(phase.game)), None
    if phase.at_stake:
        record = play(record, Over(phase.game))
        topic = Topic.GAVE_UP_AND_RETURNED if slot.mode.leads_to_solo else Topic.GAVE_UP
        notice = Notice(topic, phase.game.secret, rules=slot.rules)
    if slot.mode.leads_to_solo:
        solo = GameSlot(rules=record.rules)
        return switch(record, solo, rand_below), notice or Notice(Topic.RETURNED)
    return _begin(record, rand_below), notice


def _begin(record: Record, rand_below: RandBelow) -> Record:
    mode, rules, day, challenge = record.slot
    secret, known = "", False
    if day:  # a day is known already if the clock has been turned back
        secret, known = daily_code(day), day in record.tally(record.slot).days
    elif challenge:
        secret = challenge.secret
        known = any(code.secret == secret for code in record.seen)
    elif mode.random_code:
        secret = nth_code(rules, rand_below(code_count(rules)))
    return play(record, mode.first_phase(Game(rules, secret, tallied=not known)))


def _worth_keeping(record: Record) -> dict[GameSlot, Phase]:
    days = sorted(slot.day for slot in record.games if slot.day)[-_DAILIES_REMEMBERED:]
    under_way = set(record.under_way)

    def keep(slot: GameSlot, phase: Phase) -> bool:
        if slot in under_way or slot.day in days:  # even an ended daily: each allows one try
            return True
        if slot.day or isinstance(phase, Over | Hiding):
            return False
        return phase.game.helped or not slot.challenge  # an untouched one can be pasted again

    return {slot: phase for slot, phase in record.games.items() if keep(slot, phase)}
