"""What the board shows on top of the game itself: the marks, and what the coach points at."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from bagels.app.state import RemarkKind, Reviewing, State
from bagels.core.facts import Fact, with_obvious
from bagels.core.game import Note
from bagels.core.notices import Topic
from bagels.core.rows import Row
from bagels.core.rules import Rules

if TYPE_CHECKING:
    from bagels.coach.deduction.steps import Step


class Emphasis(NamedTuple):
    marks: frozenset[Fact] = frozenset()
    rows: Collection[int] = ()
    symbols: str = ""
    facts: frozenset[Fact] = frozenset()  # lit in the notebook
    conflict: Collection[int] = ()

    def applied_to(self, index: int, row: Row) -> Row:
        if row.clues and row.cursor is None:
            row = row._replace(notes=tuple(Note.among(self.marks, s) for s in row.symbols))
        if index in self.conflict:
            row = row._replace(in_question=True)
        if index in self.rows:
            row = row._replace(lit=True, lit_symbols=self.symbols)
        return row


def emphasis_of(state: State) -> Emphasis:
    coaching = state.coaching
    rules = state.game.rules
    board = state.board
    if isinstance(board, Reviewing) and coaching.review:
        return Emphasis(rows=(board.page,))
    if isinstance(board, Reviewing) and coaching.solution:
        step = coaching.solution[board.page]
        marks = _learnt(coaching.solution[: board.page + 1], rules)
        return _pointing_at(Emphasis(marks, step.turns), step)
    emphasis = Emphasis(state.game.marks)
    if findings := coaching.findings:
        emphasis = Emphasis(_learnt(findings.steps, rules), conflict=findings.conflict)
    if state.notice and state.notice.turns and state.notice.topic is not Topic.CORRECTED:
        return emphasis._replace(rows=dict(state.notice.turns))
    remark = coaching.remark
    if not remark or not remark.explanation or not remark.explanation.step:
        return emphasis
    emphasis = emphasis._replace(rows=remark.explanation.rows)
    if remark.kind is RemarkKind.NUDGE:
        return emphasis
    return _pointing_at(emphasis, remark.explanation.step)


def _learnt(steps: "Iterable[Step]", rules: Rules) -> frozenset[Fact]:
    return with_obvious([fact for step in steps for fact in step.learns], rules)


def _pointing_at(emphasis: Emphasis, step: "Step") -> Emphasis:
    # Where a step settles a symbol, the places that it rules out along the way are not its point.
    symbols = "".join(fact.symbol for fact in step.learns if step.minor or not fact.minor)
    return emphasis._replace(symbols=symbols, facts=frozenset(step.learns))
