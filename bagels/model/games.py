"""The game in progress: beginning one, and going to another."""

from dataclasses import dataclass, replace
from datetime import date

from bagels.core import advancing
from bagels.core.game import Game, Tool
from bagels.core.modes import PRACTICE, SOLO, GameSlot, Mode
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.phases.base import Can, Phase
from bagels.core.record import Record
from bagels.core.rows import Verdict
from bagels.core.rules import MOST_CODES, Rules
from bagels.core.tally import Outcome
from bagels.model.coach_tasks import begin_task
from bagels.model.marking import has_tools, keep_tools
from bagels.model.state import BoardState, Coaching, Did, State
from bagels.model.undoing import lasting, remembering, saved_undo
from bagels.storage.schema import LoadReport

_DAY_TOPICS = {
    Outcome.WON: Topic.DAY_WON,
    Outcome.HELPED: Topic.DAY_WON,
    Outcome.LOST: Topic.DAY_LOST,
}


@dataclass(frozen=True, kw_only=True)
class Playing(BoardState):
    """The bottom of the stack. Its game is the record's."""

    screen: str = "play"
    position: object = None  # that the coaching is about

    def phase_in(self, record: Record) -> Phase:
        return record.phase

    def slot_in(self, record: Record) -> GameSlot:
        return record.slot

    def moved_on(self, state: State, phase: Phase) -> State:
        return state._replace(record=advancing.enter(state.record, phase))

    def settled(self, before: State, state: State) -> State:
        state = lasting(remembering(before, state))
        if not has_tools(state) and _wants_tools(state):
            state = keep_tools(state, True)
        position = identity(state.record)
        if position != self.position:
            state = state.with_screen(
                replace(playing(state), position=position, coaching=Coaching(), picked=None)
            )
        task = None if state.coaching.findings else state.phase.coach_task
        if task and not state.coaching.pending and not state.coaching.failed:
            return begin_task(state, task)
        return state


def _wants_tools(state: State) -> bool:
    game = state.game
    marked = game.marks or game.pretend is not None or state.board.picked is not None
    return Can.MARK in state.phase.allows and bool(marked or Did.CHOSE_TOOL in state.events)


def playing(state: State) -> Playing:
    bottom = state.stack[0]
    assert isinstance(bottom, Playing)
    return bottom


def identity(record: Record) -> object:
    """Return a value that changes with the game, and with any move that cannot be taken back."""
    game = record.phase.game
    return record.slot, type(record.phase), game.turns, game.secret


# Going to a game


def new_game(state: State) -> State:
    before = state.record
    record, notice = advancing.new_game(before, state.rand_below, state.today)
    if Can.MARK in state.phase.allows:  # a hint that is on its way is no longer wanted
        state = state.without_pending()
    if record == before:  # a press that changes nothing leaves the code given up in view
        return state
    bottom = replace(playing(state), reading=None)
    state = state._replace(record=record, stack=(bottom,), tool=Tool.OUT)
    state = state.quiet().with_notice(notice)
    if record.slot != before.slot:
        return state.did(Did.ARRIVED)
    if identity(record) == identity(before):
        return state.did(Did.EDITED)
    return state.did(Did.ADVANCED, *[Did.ENDED] * record.phase.over)


def open_slot(state: State, slot: GameSlot) -> State:
    if not slot.playable:
        raise Refusal(Notice(Topic.TOO_MANY_CODES, number=MOST_CODES))
    state = state._replace(tool=Tool.OUT)
    return arrive(state, advancing.switch(state.record, slot, state.rand_below, state.today))


def choose_mode(state: State, mode: Mode) -> State:
    if mode.dated:
        return open_slot(state, GameSlot.of_day(state.today, mode=mode))
    return open_slot(state, GameSlot(mode, state.record.rules_for(mode)))


def next_puzzle(state: State, mode: Mode) -> State:
    """Go to the puzzle of this grade that is waiting, or else to a new one."""
    slot = state.record.slot  # a puzzle in play hands on its rules
    rules = mode.rules_for(slot.rules) if slot.mode.difficulty else state.record.rules_for(mode)
    state = open_slot(state, GameSlot(mode, rules))
    return new_game(state) if state.phase.over else state


def choose_puzzle_length(state: State, length: int) -> State:
    return state._replace(record=state.record._replace(puzzle_length=length))


def choose_rules(state: State, rules: Rules) -> State:
    """Carry on in the same mode if it can be played under these rules, and otherwise solo."""
    slot = state.record.slot
    wanted = GameSlot(slot.mode, rules)
    if slot.one_off or slot.mode is PRACTICE or slot.mode.difficulty or not wanted.playable:
        wanted = GameSlot(SOLO, rules)
    chosen = open_slot(state._replace(record=state.record._replace(rules=rules)), wanted)
    if state.top is state.board:
        return chosen
    return chosen._replace(stack=(*chosen.stack, state.top), events=())


def arrive(state: State, record: Record) -> State:
    """Close every other screen, and show the game that `record` is at."""
    bottom = replace(playing(state), reading=None)
    same = record.slot == state.record.slot and state.board is state.stack[0]
    state = state._replace(record=record, stack=(bottom,), notice=None)
    return state.did(Did.RETURNED if same else Did.ARRIVED)


def recall_day(state: State, day: date, mode: Mode) -> State:
    """Tell how a day went, when the history lacks its game."""
    return state.with_notice(Notice(_DAY_TOPICS[state.record.days_played(mode)[day]], day=day))


def offer_challenge(state: State) -> State:
    """Offer the code that the player is hiding, or has just seen, as a challenge."""
    challenge = state.slot.challenge_for(state.phase.game_to_send())
    state = state._replace(record=advancing.remember(state.record, challenge))
    return state.with_notice(Notice(Topic.CHALLENGE_COPIED, str(challenge)))


# What comes from outside


def resume(state: State) -> State:
    """Make sure that there is a game on the board, and that an untouched daily is today's."""
    return state._replace(record=advancing.resume(state.record, state.rand_below, state.today))


def launched(state: State) -> State:
    state = resume(state)
    return state.with_undo(saved_undo(state.phase))


def begin_day(state: State, today: date) -> State:
    return _noting_another_game(state, resume(state._replace(today=today)))


def take_verdict(state: State, game: Game, verdict: Verdict) -> State:
    state = state._replace(verdicts={**state.verdicts, (game.rules, game.turns): verdict})
    showing = len(state.stack) == 1 and state.game.turns == game.turns
    return state.did(Did.JUDGED) if showing else state


def take_record(state: State, record: Record, reports: list[LoadReport]) -> State:
    """Carry on from the record that the store has joined, after another copy has come."""
    for report in reports:
        state = state.with_alert(report)
    taken = resume(state._replace(record=record))
    phase = taken.record.phase
    if identity(taken.record) == identity(state.record) and Can.MARK in phase.allows:
        typed_here = state.record.phase.with_game(phase.game)
        return taken._replace(record=advancing.enter(taken.record, typed_here))
    return _noting_another_game(state, taken)


def _noting_another_game(before: State, state: State) -> State:
    if identity(state.record) == identity(before.record):
        return state
    state = state.with_screen(replace(playing(state), reading=None))
    return state.with_notice(None).did(Did.ARRIVED) if len(state.stack) == 1 else state
