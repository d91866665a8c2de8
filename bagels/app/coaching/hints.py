"""The help that a player asks for during a game: the three presses of Hint, and the notebook's."""

from collections.abc import Callable
from functools import partial

from bagels.app import games, moves
from bagels.app.state import Remark, RemarkKind, State
from bagels.coach import explanations, queries
from bagels.coach.answers import Hint
from bagels.coach.explanations import Explanation, Findings, Pupil
from bagels.core.facts import Fact, with_obvious
from bagels.core.game import Note
from bagels.core.phases.guessing import FindingCode
from bagels.core.phases.kinds import Can


def hint(state: State) -> State:
    games.require_coach(state.game.rules)
    phase = state.phase
    remark = state.coaching.remark
    if state.coaching.busy:
        return state.after_answer(hint)
    state = state.with_notice(None)
    if not isinstance(phase, FindingCode):  # as in Solve, where the guess is worked out already
        best = state.coaching.hint
        return state.with_phase(phase.with_suggestion(best.guess)) if best else state
    if remark and remark.explanation and remark.kind is RemarkKind.NUDGE:
        return _teach(state, remark.explanation)
    if remark and remark.kind is RemarkKind.DEDUCTION and phase.own_guesses:
        return _suggest(state)
    pupil = Pupil(state.game.marks, state.coaching.taught, phase.draft.symbols, phase.own_guesses)
    query = partial(queries.explanation, state.game.rules, state.game.turns, pupil)
    return state.asking(query, _nudge)


def _nudge(state: State, explanation: Explanation | None) -> State:
    if not explanation:
        return _suggest(state)
    return _help(state, Remark(RemarkKind.NUDGE, explanation))


def _teach(state: State, explanation: Explanation) -> State:
    assert explanation.step
    facts = (*explanation.step.learns, *explanation.step.given)
    taught = state.coaching.taught | with_obvious(facts, state.game.rules)
    state = state.with_coaching(state.coaching._replace(taught=taught))
    state = state.with_game(state.game.filled_with(facts))
    return _help(state, Remark(RemarkKind.DEDUCTION, explanation))


def _suggest(state: State) -> State:
    return state.asking(partial(queries.next_guess, state.game.rules, state.game.turns), _fill_row)


def _fill_row(state: State, best: Hint | None) -> State:
    assert best
    state = state.with_coaching(state.coaching._replace(hint=best))
    state = state.with_phase(state.phase.with_suggestion(best.guess))
    return _help(state, Remark(RemarkKind.GUESS))


def check_notes(state: State) -> State:
    def tell(state: State, findings: Findings) -> State:
        wrong = explanations.check(state.game.rules, findings.steps, state.game.notes)
        remark = Remark(RemarkKind.CHECKED, wrong)
        return _help(state, remark) if state.game.notes else state.with_remark(remark)

    return _with_findings(state, tell)


def fill_in(state: State) -> State:
    def fill(state: State, findings: Findings) -> State:
        facts = [fact for step in findings.steps for fact in step.learns]
        game = state.game.filled_with(facts)
        if game.marks == state.game.marks:  # it has told nothing
            return state.with_remark(Remark(RemarkKind.FILLED))
        return _help(state.with_game(game), Remark(RemarkKind.FILLED))

    return _with_findings(state, fill)


def list_codes(state: State) -> State:
    def tell(state: State, findings: Findings) -> State:
        remark = Remark(RemarkKind.LISTED, codes=findings.codes)
        if not findings.codes:  # "too many to list" is no help
            return state.with_remark(remark)
        return _help(state, remark)

    return _with_findings(state, tell)


def choose_mark(state: State, symbol: str, index: int | None) -> State:
    """A mark that the coach made says why; chosen again, it changes like any other."""
    game = state.game
    remark = state.coaching.remark
    note = Note.among(game.marks & with_obvious(game.filled, game.rules), symbol, index)
    fact = Fact(symbol, index, note is Note.IN_CODE)
    if note is Note.UNMARKED or (remark and remark.explanation and remark.explanation.fact == fact):
        return moves.note(state, symbol, index)

    def tell(state: State, findings: Findings) -> State:
        why = explanations.explain(game.rules, findings.steps, fact)
        return _help(state, Remark(RemarkKind.WHY, why))

    return _with_findings(state, tell)


def _with_findings(state: State, then: Callable[[State, Findings], State]) -> State:
    games.require_coach(state.game.rules)
    if Can.NOTE not in state.phase.allows:
        return state
    if state.coaching.busy:
        return state.after_answer(partial(_with_findings, then=then))
    query = partial(queries.findings, state.game.rules, state.game.turns)
    return state.with_notice(None).asking(query, then)


def _help(state: State, remark: Remark) -> State:
    return state.with_game(state.game.with_help()).with_notice(None).with_remark(remark)


def choose_tile(state: State, row: int, place: int) -> State:
    """A tile of an earlier row takes a mark, as with a pencil."""
    turns = state.game.turns
    if Can.NOTE not in state.phase.allows or row >= len(turns):
        return moves.choose_row(state, row)
    return choose_mark(state, turns[row].guess[place], None)
