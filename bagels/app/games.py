"""Beginning a game, going to another, and looking back on one."""

from datetime import date

from bagels.app.state import Elsewhere, Playing, Reviewing, State
from bagels.core import progress
from bagels.core.limits import MOST_CODES
from bagels.core.modes import PRACTICE, SOLO, Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.past_games import PastGame
from bagels.core.phases.base import Over
from bagels.core.phases.kinds import Can, Screen, Spot
from bagels.core.phases.solving import Solving
from bagels.core.record import Record
from bagels.core.rules import Rules, can_coach
from bagels.core.slots import GameSlot
from bagels.core.tally import Outcome
from bagels.storage.readings import LoadReport

_TOO_MANY_CODES = Notice(Topic.TOO_MANY_CODES, number=MOST_CODES)
_DAY_TOPICS = {
    Outcome.WON: Topic.DAY_WON,
    Outcome.HELPED: Topic.DAY_WON,
    Outcome.LOST: Topic.DAY_LOST,
}


def new_game(state: State) -> State:
    before = state.record
    record, notice = progress.new_game(before, state.rand_below, state.today)
    if Can.NOTE in state.phase.allows:  # a hint that is on its way is no longer wanted
        state = state.without_pending()
    if record == before:  # a press that changes nothing leaves the code given up in view
        return state
    given_up = record.unfiled[-1] if notice and before.phase.at_stake else None
    state = state.quiet()._replace(record=record, screen=Playing(), given_up=given_up)
    return open_review_if_due(state.with_notice(notice))


def open_slot(state: State, slot: GameSlot) -> State:
    if not slot.playable:
        raise Refusal(_TOO_MANY_CODES)
    return arrive(state, progress.switch(state.record, slot, state.rand_below, state.today))


def recall_day(state: State, day: date, past: PastGame | None) -> State:
    """Show how a day went: its game, or if the history lacks that, its result."""
    if past:
        return review(state, past)
    return state.with_notice(Notice(_DAY_TOPICS[state.record.days_played[day]], day=day))


def choose_mode(state: State, mode: Mode) -> State:
    day = state.today if mode.dated else None
    return open_slot(state, GameSlot(mode, mode.rules_for(state.record.rules), day))


def choose_rules(state: State, rules: Rules) -> State:
    """Carry on in the same mode if it can be played under these rules, and otherwise solo."""
    slot = state.record.slot
    wanted = GameSlot(slot.mode, rules)
    if slot.one_off or slot.mode is PRACTICE or not wanted.playable:
        wanted = GameSlot(SOLO, rules)
    chosen = open_slot(state._replace(record=state.record._replace(rules=rules)), wanted)
    return open_page(chosen, state.screen.screen) if isinstance(state.screen, Elsewhere) else chosen


def fit_rules(state: State) -> State:
    """In Solve, change to the rules that would allow what has been typed, and take it along."""
    phase = state.phase
    if not isinstance(phase, Solving) or not (rules := phase.rules_needed):
        return state
    state = open_slot(state.with_phase(phase.without_entry()), GameSlot(state.slot.mode, rules))
    assert isinstance(state.phase, Solving)
    return state.with_phase(state.phase.taking_over(phase))


def arrive(state: State, record: Record) -> State:
    """Show the game that `record` is at."""
    return state._replace(record=record, screen=Playing(), notice=None, given_up=None)


def resume(state: State) -> State:
    """Make sure that there is a game on the board, and that an untouched daily is today's."""
    return state._replace(record=progress.resume(state.record, state.rand_below, state.today))


def take_record(state: State, record: Record, reports: list[LoadReport]) -> State:
    """Carry on from the record that the store has settled on, after another computer has saved."""
    for report in reports:
        state = state.with_alert(report)
    if not record.differs_from(state.record):
        return state._replace(record=state.record.with_unfiled_of(record))
    taken = resume(state._replace(record=record))
    if taken.position != state.position or taken.game.secret != state.game.secret:
        return arrive(taken, taken.record)
    if Can.NOTE in taken.phase.allows:  # the row being typed here stays
        return taken.with_phase(state.phase.with_game(taken.game))
    return taken


def offer_challenge(state: State) -> State:
    """Offer the code that the player is hiding, or has just seen, as a challenge."""
    challenge = state.slot.challenge_for(state.phase.game_to_send())
    notice = Notice(Topic.CHALLENGE_COPIED, str(challenge))
    return state._replace(record=progress.remember(state.record, challenge), notice=notice)


def open_page(state: State, screen: Screen, spot: Spot | None = None) -> State:
    return state._replace(screen=Elsewhere(screen, state.board, spot), notice=None)


def close_page(state: State) -> State:
    return state._replace(screen=state.board, notice=None)


def review(state: State, past: PastGame | None = None) -> State:
    """Open the review of an earlier game, or else of the one that has just ended."""
    if not past and not state.record.phase.over:
        return state
    require_coach(past.game.rules if past else state.game.rules)
    state = state.with_coaching(state.coaching._replace(review=None, talk=None, failed=False))
    return state._replace(screen=Reviewing(past), notice=None, review_from=state.page)


def review_last_game(state: State) -> State:
    return review(state, state.given_up)


def open_review_if_due(state: State) -> State:
    due = isinstance(state.phase, Over) and state.phase.opens_review
    return review(state) if due else state


def close_review(state: State) -> State:
    closed = state._replace(screen=Playing()).quiet().without_pending()
    return closed if state.review_from is Screen.BOARD else open_page(closed, state.review_from)


def require_coach(rules: Rules) -> None:
    if not can_coach(rules):
        raise Refusal(_TOO_MANY_CODES)
