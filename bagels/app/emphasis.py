"""What the board shows on top of the game itself: the marks, and what the coach points at."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from bagels.app.state import RemarkKind, Reviewing, State
from bagels.core.facts import Fact
from bagels.core.game import Game
from bagels.core.marks import Marks
from bagels.core.notices import Topic
from bagels.core.rows import Row
from bagels.core.rules import Rules

if TYPE_CHECKING:
    from bagels.coach.deduction.steps import Step


class Emphasis(NamedTuple):
    marks: Marks
    rows: Collection[int] = ()
    symbols: str = ""
    facts: frozenset[Fact] = frozenset()  # lit in the notebook
    conflict: Collection[int] = ()

    def applied_to(self, index: int, row: Row) -> Row:
        if row.clues and row.cursor is None and not row.won:
            marks = (self.marks.on(symbol, place) for place, symbol in enumerate(row.symbols))
            row = row._replace(marks=tuple(marks))
        if index in self.conflict:
            row = row._replace(in_question=True)
        if index in self.rows:
            return row._replace(lit=True, lit_symbols=self.symbols)
        return row._replace(dimmed=bool(self.rows) and row.cursor is None)


def emphasis_of(state: State) -> Emphasis:
    coaching = state.coaching
    game = state.game
    board = state.board
    if isinstance(board, Reviewing) and coaching.review:
        return Emphasis(Marks(Game(game.rules)), rows=(board.page,))
    if isinstance(board, Reviewing) and coaching.solution:
        step = coaching.solution[board.page]
        marks = _learnt(coaching.solution[: board.page + 1], game.rules)
        return _pointing_at(Emphasis(marks, step.turns), step)
    emphasis = Emphasis(Marks(game))
    if findings := coaching.findings:
        emphasis = Emphasis(_learnt(findings.steps, game.rules), conflict=findings.conflict)
    if state.notice and state.notice.turns and state.notice.topic is not Topic.CORRECTED:
        return emphasis._replace(rows=dict(state.notice.turns))
    remark = coaching.remark
    if not remark or not remark.explanation or not remark.explanation.step:
        return emphasis
    emphasis = emphasis._replace(rows=remark.explanation.rows)
    if remark.kind is RemarkKind.NUDGE:
        return emphasis
    return _pointing_at(emphasis, remark.explanation.step)


def _learnt(steps: "Iterable[Step]", rules: Rules) -> Marks:
    return Marks(Game(rules).filled_with(fact for step in steps for fact in step.learns))


def _pointing_at(emphasis: Emphasis, step: "Step") -> Emphasis:
    # Where a step settles a symbol, the places that it rules out along the way are not its point.
    symbols = "".join(fact.symbol for fact in step.learns if step.minor or not fact.minor)
    return emphasis._replace(symbols=symbols, facts=frozenset(step.learns))
