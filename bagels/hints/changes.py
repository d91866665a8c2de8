"""Help during a game. Hint asks a question, shows the trick, and at last offers a guess."""

from collections.abc import Callable
from functools import partial

from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.coach.beats import Ask, Explanation, Findings, Judgement
from bagels.core.game import Fact, Game, with_obvious
from bagels.core.marks import Marks
from bagels.core.notices import Notice, Topic
from bagels.core.phases.guessing import FindingCode, Guessing, Puzzling
from bagels.play import moves
from bagels.shell.state import Change, Did, Praise, Remark, State, Talk, require_coach


def hint(state: State) -> State:
    require_coach(state.game.rules)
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
        queries.help_with, game.rules, game.turns, game.notes, not guessing, state.board.tricks
    )
    return state.with_notice(None).asking(query, _take_help)


def _take_help(state: State, explanation: Explanation | None) -> State:
    state = state.quiet()
    if not explanation and isinstance(state.phase, Guessing):
        return suggest(state)
    if not explanation:
        return _helped(state).with_remark(Remark.ALL_PLACED)
    if explanation.ask:
        return (
            _helped(state).with_coaching(state.coaching._replace(asked=explanation)).did(Did.SAID)
        )
    return show(_helped(state), Talk((explanation,)))


def show(state: State, talk: Talk) -> State:
    """Turn to a beat. Unless it is a replay, its marks stay in the notes."""
    if not talk.replay:
        game = state.game.without_notes(talk.step.wrong if talk.ended else ())
        state = state.with_game(game.filled_with(talk.marks_so_far))
    return state.with_talk(talk)


def turning(state: State, offset: int) -> Change | None:
    """Return what Back (-1) or Next (+1) would do, if anything."""
    talk = state.coaching.talk
    findings = state.coaching.findings
    if talk and talk.turned(offset) != talk:
        return partial(show, talk=talk.turned(offset))
    if talk and offset > 0 and _next_step_follows(state, talk):
        return hint
    if findings and talk and offset < 0:  # in Solve, back to the summary
        return lambda state: state.quiet().did(Did.SAID)
    if findings and findings.steps and not talk and offset > 0:
        return partial(show, talk=Talk(findings.steps, replay=True, asks=True))
    return None


def _next_step_follows(state: State, talk: Talk) -> bool:
    """A puzzle has no guess to make between two steps, so Next can lead to the next one."""
    return isinstance(state.phase, Puzzling) and not talk.replay and not state.coaching.asked


def suggest(state: State) -> State:
    require_coach(state.game.rules)
    if state.coaching.busy:
        return state.after_answer(suggest)
    query = partial(queries.next_guess, state.game.rules, state.game.turns)
    return state.asking(query, lambda state, best: _fill_row(_helped(state), best))


def _fill_row(state: State, best: Hint | None) -> State:
    assert best
    state = state.quiet().with_phase(state.phase.with_suggestion(best.guess))
    return state.with_coaching(state.coaching._replace(hint=best)).with_remark(Remark.SUGGESTED)


def answer_or_mark(state: State, symbol: str, index: int | None, shown_at: int | None) -> State:
    """A mark that the coach made says why. Chosen again, it changes like any other."""
    if state.coaching.asked:
        return answer(state, symbol, shown_at)
    marks = Marks(state.game)
    fact = marks.shown(symbol, shown_at) if index is None else marks.in_box(symbol, index)
    talk = state.coaching.talk
    if talk and not talk.replay and any(made.symbol == symbol for made in talk.marks_so_far):
        return state.quiet()  # the player does as the coach says, and the mark is there already
    if fact and fact in marks.coachs and fact != state.coaching.explained:
        return explain(state, fact)
    return moves.note(state, symbol, index)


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
            return state.with_coaching(state.coaching._replace(asked=asked)).with_talk(doubt)
        state = state.with_game(state.game.with_note(fact))
        still_open = None if state.game.marks.issuperset(asked.answers) else asked
        praise = Praise(judgement.trick)
        return state.with_coaching(state.coaching._replace(asked=still_open)).with_remark(praise)

    if fact in asked.answers:
        return take(state, Judgement(asked.trick))
    query = partial(queries.judge_mark, game.rules, game.turns, game.notes, asked.rows, fact)
    return state.asking(query, take)


def fill_in(state: State) -> State:
    def fill(state: State, findings: Findings) -> State:
        game = state.game.filled_with(fact for step in findings.steps for fact in step.marks)
        if game.marks == state.game.marks:  # it has told nothing
            return state.quiet().with_remark(Remark.NOTHING_NEW)
        return _helped(state.with_game(game)).quiet().with_remark(Remark.FILLED_IN)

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
    require_coach(state.game.rules)
    if state.coaching.busy:
        return state.after_answer(again)
    query = partial(queries.findings, state.game.rules, state.game.turns, state.board.tricks)
    return state.with_notice(None).asking(query, then)


def _helped(state: State) -> State:
    if not isinstance(state.phase, FindingCode) or state.game.helped:
        return state
    return state.with_game(state.game.with_help()).did(Did.HELPED)


def mark_meant(asked: Explanation, game: Game, symbol: str, place: int | None) -> Fact:
    """`place` is that of the tile or box that was chosen, and None for a key."""
    present = Fact(symbol, None, True)
    match asked.ask:
        case Ask.OUT:
            return present.opposite
        case Ask.BELONGS:
            return Fact(symbol, asked.place_asked, True)
        case Ask.STAYS:
            return Fact(symbol, _place_meant(asked, game, symbol, place), True)
        case Ask.MOVES if present in game.marks:
            return Fact(symbol, _place_meant(asked, game, symbol, place), False)
    return present


def _place_meant(asked: Explanation, game: Game, symbol: str, place: int | None) -> int | None:
    """A key means the symbol where it stands in the lit rows."""
    right = [fact.index for fact in asked.answers if fact.symbol == symbol]
    guesses = [game.turns[row].guess for row in asked.rows]
    lit = [guess.index(symbol) for guess in guesses if symbol in guess]
    return place if place is not None else [*right, *lit, asked.answers[0].index][0]
