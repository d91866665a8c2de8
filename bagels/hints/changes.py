"""Help during a game. Hint says where to look, then begins the trick, and then ends it."""

from dataclasses import replace
from functools import partial

from bagels.coach import queries
from bagels.coach.answers import Hint
from bagels.coach.beats import Explanation, Judgement
from bagels.core.game import Mark, in_order
from bagels.core.marks import Marks
from bagels.core.phases.guessing import FindingCode, Guessing, Puzzling
from bagels.core.tricks import Trick
from bagels.model import marking
from bagels.model.state import Change, Did, Praise, Remark, State, Talk, require_coach


def hint(state: State) -> State:
    require_coach(state.game.rules)
    game = state.game
    coaching = state.coaching
    talk = coaching.talk
    if coaching.busy:
        return state.after_answer(hint)
    if not isinstance(state.phase, FindingCode):  # as in Solve, whose guess is worked out already
        return _fill_row(state, coaching.hint) if coaching.hint else state
    if talk and not talk.ended:
        return show(state, talk.turned(+1))
    asked = coaching.asked
    if asked and not coaching.named and len(asked.beats) > 1:
        coaching = coaching._replace(named=True, talk=None, remark=None)
        return state.with_notice(None).with_coaching(coaching).did(Did.SAID)
    if asked:  # the player may have made some of its marks already
        talk = Talk((asked._replace(before=Marks(game).made),), at=int(coaching.named))
        return show(state.quiet().with_picked(None), talk)
    guessing = isinstance(state.phase, Guessing)
    if talk and guessing and not (talk.step.trick or talk.step.wrong or game.pretend):
        return suggest(state)
    board = (game.rules, game.turns, game.marks)
    # Where a guess could test the same thing, What If waits until its stage has been passed.
    too_soon = guessing and not state.record.course.stars.get(Trick.WHAT_IF.value)
    tricks = tuple(it for it in state.board.tricks if not (too_soon and it is Trick.WHAT_IF))
    query = partial(queries.help_with, *board, not guessing, tricks, game.pretend or ())
    return state.with_notice(None).with_picked(None).asking(query, _take_help)


def _take_help(state: State, explanation: Explanation | None) -> State:
    state = state.quiet()
    if not explanation and isinstance(state.phase, Guessing):
        return suggest(state)
    state = _helped(state)
    if not explanation:
        return state.with_remark(Remark.ALL_PLACED)
    return _ask(state, explanation) if explanation.ask else show(state, Talk((explanation,)))


def _ask(state: State, step: Explanation) -> State:
    """Put a step's question to the player, with the tool that answers it in their hand."""
    first = (*step.beats[0].pretend, *step.answers)[0]
    state = state._replace(tool=first.tool).with_picked(step.place_asked)
    named = step.trick is Trick.WHAT_IF  # no look at the rows would answer it
    return state.with_coaching(state.coaching._replace(asked=step, named=named)).did(Did.SAID)


def show(state: State, talk: Talk) -> State:
    """Turn to a beat. Unless it is a replay, its marks stay. What If ends any pretending."""
    if talk.replay:
        return state.with_talk(talk)
    game = state.game.without(talk.step.wrong if talk.ended else ())
    if game.pretend and talk.step.trick is not Trick.WHAT_IF:
        game = game.with_pretend(in_order(talk.marks_so_far))
    else:
        shown = game.shown | (talk.marks_so_far - game.marks)
        game = replace(game.with_marks(talk.marks_so_far), pretend=None, shown=shown)
    return state.with_game(game).with_talk(talk)


def turning(state: State, offset: int) -> Change | None:
    """Return what Back (-1) or Next (+1) would do, if anything."""
    coaching = state.coaching
    talk = coaching.talk
    findings = coaching.findings
    if talk and talk.turned(offset) != talk:
        return partial(show, talk=talk.turned(offset))
    if talk and offset > 0 and coaching.asked:  # a doubt is over, and the question is still open
        return lambda state: state.with_coaching(state.coaching._replace(talk=None)).did(Did.SAID)
    if talk and offset > 0 and _next_step_follows(state, talk):
        return hint
    if findings and talk and offset < 0:  # in Solve, back to the summary
        return lambda state: state.quiet().did(Did.SAID)
    if findings and findings.steps and not talk and offset > 0:
        return partial(show, talk=Talk(findings.steps, replay=True, asks=True))
    return None


def _next_step_follows(state: State, talk: Talk) -> bool:
    """Say whether Next should go straight on to another hint, as in a puzzle or What If."""
    if state.game.pretend:
        return bool(talk.step.trick or talk.step.wrong)
    return isinstance(state.phase, Puzzling) and not talk.replay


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


def answer(state: State, mark: Mark) -> State:
    """Make a mark while the coach speaks, and judge it as the answer to any open question."""
    coaching = state.coaching
    asked = coaching.asked
    before = state.game
    if coaching.busy and asked:
        return state.after_answer(partial(answer, mark=mark))
    if coaching.talk and not coaching.talk.replay and mark in coaching.talk.marks_so_far:
        return state.quiet().did(mark)  # the player does as the coach says, which has been done
    if coaching.talk and coaching.talk.beat and mark in coaching.talk.beat.pretend:
        return show(state, coaching.talk.turned(+1))  # it is true only in the coach's What If
    if asked and before.pretend is None and mark in before.known:  # it is true, so it must not go
        return state.with_coaching(coaching._replace(talk=None)).with_remark(Praise(None))
    state = marking.mark(state, mark)
    if not asked or before.pretend == ():
        return state.quiet()
    state = state.with_coaching(coaching._replace(talk=None, remark=None))
    if mark not in Marks(state.game).made:
        return state
    if mark in asked.marks:
        return _take_judgement(state, Judgement(asked.trick))
    if before.pretend:
        return state
    query = partial(queries.judge_mark, before.rules, before.turns, before.marks, asked.rows, mark)
    return state.asking(query, _take_judgement)


def _take_judgement(state: State, judgement: Judgement) -> State:
    asked = state.coaching.asked
    if asked and not Marks(state.game).known.issuperset(asked.answers):
        state = state.with_picked(asked.place_asked)
    if judgement.doubt:
        return state.with_talk(Talk((judgement.doubt,)))
    if asked and Marks(state.game).known.issuperset(asked.answers):
        state = state.quiet()
    return state.with_remark(Praise(judgement.trick))


def _helped(state: State) -> State:
    if not isinstance(state.phase, FindingCode) or state.game.helped or not state.game.turns:
        return state
    return state.with_game(state.game.with_help()).did(Did.HELPED)
