"""Takes the simplest step that learns something, until all that the clues settle is known."""

from collections.abc import Collection, Iterable

from bagels.coach.deduction.codes_left import CodesLeft
from bagels.coach.deduction.counts import Constraint, rule_counts
from bagels.coach.deduction.knowledge import Knowledge, without_obvious
from bagels.coach.deduction.one_row import row_constraints
from bagels.coach.deduction.several_rows import combined_counts, rest_of_symbols
from bagels.coach.deduction.steps import Step, in_order
from bagels.coach.deduction.supposing import Supposer
from bagels.coach.tricks.board import Board
from bagels.coach.tricks.finding import next_use
from bagels.core.clues import Turn
from bagels.core.rules import Rules
from bagels.core.tricks import COMPARING, ONE_ROW, Trick


def find_steps(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return the steps that learn every fact which the turns settle. If no code fits, none."""
    codes_left = CodesLeft(rules, turns)
    supposer = Supposer()
    known = Knowledge(rules)
    # Knowing the answers in advance says when to stop, and which suppositions can fail.
    settled = codes_left.settled()
    simple: list[Constraint] = [*rule_counts(rules)]
    for row, turn in enumerate(turns):
        simple += [*row_constraints(rules, row, turn), *rest_of_symbols(rules, row, turn)]

    steps = []
    while unknown := settled - known.facts:
        board = Board(rules, turns, frozenset(known.facts))
        # At each level the tricks come first, and the rest finds whatever they miss.
        step = (
            _trick(ONE_ROW, board, known, codes_left)
            or _best(simple, known)
            or _trick(COMPARING, board, known, codes_left)
            or _best(combined_counts(turns, known), known)
            or _trick([Trick.TRY_EACH_WAY], board, known, codes_left)
            or supposer.step(in_order(unknown), simple, known)
            or codes_left.step(in_order(unknown), known)
        )
        known.learn(step.learns)
        steps.append(step)
    return tuple(steps)


def _trick(
    tricks: Collection[Trick], board: Board, known: Knowledge, codes_left: CodesLeft
) -> Step | None:
    use = next_use(board, tricks)
    if not use:
        return None
    # Last Place lights rows only to show the marks on them.
    rows = () if use.trick is Trick.LAST_PLACE else use.rows
    learns = without_obvious(use.marks, known.rules)
    read = "".join(board.rows[row].guess for row in rows)
    stated = sorted(known.stated(known.facts), key=lambda fact: fact.symbol in read)
    given = in_order(codes_left.needed(learns, rows, stated))
    if use.trick is Trick.TRY_EACH_WAY:
        return Step(learns, rows, given, 3)
    return Step(learns, rows, given, 1 if len(rows) <= 1 else 2)


def _best(constraints: Iterable[Constraint], known: Knowledge) -> Step | None:
    """Return a step that shows a symbol to be in, out or placed if any does, and an easy one."""
    steps = [step for constraint in constraints if (step := constraint.apply(known))]
    return min(steps, key=_effort, default=None)


def _effort(step: Step) -> tuple[bool, int, int]:
    return step.minor, len(step.given) + len(step.turns), -len(step.learns)
