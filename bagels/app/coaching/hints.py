"""Help during a game. Hint asks a question, shows the trick, and at last offers a guess."""

from collections.abc import Callable
from functools import partial

from bagels.app import games
from bagels.app.coaching.answers import mark_meant
from bagels.app.state import Change, Filled, Placed, Praise, State, Suggestion
from bagels.app.talk import Talk
from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.coach.beats import Explanation, Findings, Judgement
from bagels.core.facts import Fact, with_obvious
from bagels.core.notices import Notice, Topic
from bagels.core.phases.guessing import FindingCode, Guessing


def hint(state: State) -> State:
    games.require_coach(state.game.rules)
    game = state.game
    coaching = state.coaching
    talk = coaching.talk
    if coaching.busy:
        return state.after_answer(hint)
    if not isinstance(state.phase, FindingCode):  # as in Solve, whose guess is worked out already
        return _fill_row(state, coaching.hint) if coaching.hint else state
    if coaching.asked:
        return show(state.quiet(), Talk((coaching.asked,)))
    if talk and not talk.ended:
        return show(state, talk.turned(+1))
    guessing = isinstance(state.phase, Guessing)
    if talk and guessing and not talk.step.trick and not talk.step.wrong:
        return suggest(state)
    query = partial(
        queries.help_with, game.rules, game.turns, game.notes, not guessing, state.tricks
    )
    return state.with_notice(None).asking(query, _take_help)


def _take_help(state: State, explanation: Explanation | None) -> State:
    state = state.quiet()
    if not explanation and isinstance(state.phase, Guessing):
        return suggest(state)
    if not explanation:
        return _helped(state).with_remark(Placed())
    if explanation.ask:
        return _helped(state).with_coaching(state.coaching._replace(asked=explanation))
    return show(_helped(state), Talk((explanation,)))


def show(state: State, talk: Talk) -> State:
    """Turn to a beat. Unless it is a replay, its marks stay in the notes."""
    if not talk.replay:
        game = state.game.without_notes(talk.step.wrong if talk.ended else ())
        state = state.with_game(game.filled_with(talk.marks_so_far))
    return state.with_notice(None).with_coaching(state.coaching._replace(talk=talk, remark=None))


def suggest(state: State) -> State:
    games.require_coach(state.game.rules)
    if state.coaching.busy:
        return state.after_answer(suggest)
    query = partial(queries.next_guess, state.game.rules, state.game.turns)
    return state.asking(query, lambda state, best: _fill_row(_helped(state), best))


def _fill_row(state: State, best: Hint | None) -> State:
    assert best
    state = state.quiet().with_phase(state.phase.with_suggestion(best.guess))
    return state.with_coaching(state.coaching._replace(hint=best, remark=Suggestion()))


def answer(state: State, symbol: str, place: int | None = None) -> State:
    """The player has chosen a symbol, perhaps on a tile, while a question is open."""
    asked = state.coaching.asked
    game = state.game
    if not asked:  # an earlier answer, which this one waited for, has closed it
        return state
    if state.coaching.busy:
        return state.after_answer(partial(answer, symbol=symbol, place=place))
    fact = mark_meant(asked, game, symbol, place)
    if fact in game.marks:
        state = state.with_coaching(state.coaching._replace(talk=None, remark=None))
        return state.with_notice(Notice(Topic.ALREADY_MARKED, symbol))

    def take(state: State, judgement: Judgement) -> State:
        state = state.quiet()
        if judgement.doubt:
            doubt = Talk((judgement.doubt,))
            return state.with_coaching(state.coaching._replace(asked=asked, talk=doubt))
        state = state.with_game(state.game.with_note(fact))
        still_open = None if state.game.marks.issuperset(asked.answers) else asked
        praise = Praise(fact, judgement.trick)
        return state.with_coaching(state.coaching._replace(asked=still_open, remark=praise))

    if fact in asked.answers:
        return take(state, Judgement(asked.trick))
    query = partial(queries.judge_mark, game.rules, game.turns, game.notes, asked.rows, fact)
    return state.asking(query, take)


def fill_in(state: State) -> State:
    def fill(state: State, findings: Findings) -> State:
        game = state.game.filled_with(fact for step in findings.steps for fact in step.marks)
        if game.marks == state.game.marks:  # it has told nothing
            return state.quiet().with_remark(Filled(anything=False))
        return _helped(state.with_game(game)).quiet().with_remark(Filled(anything=True))

    return _with_findings(state, fill, fill_in)


def explain(state: State, fact: Fact) -> State:
    """Show the trick that made one of the coach's marks."""

    def tell(state: State, findings: Findings) -> State:
        rules = state.game.rules
        steps = [step for step in findings.steps if fact in with_obvious(step.marks, rules)]
        state = state.quiet()
        state = state.with_coaching(state.coaching._replace(explained=fact))
        if not steps:  # as with a digit that the coach gave away
            return state.with_notice(Notice(Topic.NO_TRICK, fact.symbol))
        return show(state, Talk((steps[0],), replay=True))

    return _with_findings(state, tell, partial(explain, fact=fact))


def _with_findings(state: State, then: Callable[[State, Findings], State], again: Change) -> State:
    games.require_coach(state.game.rules)
    if state.coaching.busy:
        return state.after_answer(again)
    query = partial(queries.findings, state.game.rules, state.game.turns, state.tricks)
    return state.with_notice(None).asking(query, then)


def _helped(state: State) -> State:
    return (
        state.with_game(state.game.with_help()) if isinstance(state.phase, FindingCode) else state
    )
