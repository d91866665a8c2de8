"""Takes the simplest step that learns something, until all that the clues settle is known."""

from collections.abc import Iterable, Iterator

from bagels.coach.deduction.codes_left import CodesLeft
from bagels.coach.deduction.counts import Constraint, rule_counts
from bagels.coach.deduction.knowledge import Knowledge
from bagels.coach.deduction.one_row import row_constraints
from bagels.coach.deduction.several_rows import combined_counts, rest_of_symbols
from bagels.coach.deduction.steps import Step, Technique, in_order
from bagels.coach.deduction.supposing import Supposer
from bagels.core.clues import Turn
from bagels.core.rules import Rules


def find_steps(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Step, ...]:
    """Return the steps that learn every fact which the turns settle. If no code fits, none."""
    return tuple(steps_up_to(4, rules, turns))


def steps_up_to(level: int, rules: Rules, turns: tuple[Turn, ...]) -> Iterator[Step]:
    """Yield the steps of `find_steps`, stopping before the first one above this level."""
    codes_left = CodesLeft(rules, turns)
    supposer = Supposer()
    known = Knowledge(rules)
    # Knowing the answers in advance says when to stop, and which suppositions can fail.
    settled = codes_left.settled()
    simple: list[Constraint] = [*rule_counts(rules)]
    for row, turn in enumerate(turns):
        simple += [*row_constraints(rules, row, turn), *rest_of_symbols(rules, row, turn)]

    while unknown := settled - known.facts:
        step = _best(simple, known)
        if not step and level >= 2:
            step = _best(combined_counts(turns, known), known)
        if not step and level >= 3:
            step = supposer.step(in_order(unknown), simple, known)
        if not step and level >= 4:
            step = codes_left.step(in_order(unknown), known)
        if not step:
            return
        known.learn(step.learns)
        yield step


def _best(constraints: Iterable[Constraint], known: Knowledge) -> Step | None:
    """Return a step that shows a symbol to be in, out or placed if any does, and an easy one."""
    steps = [step for constraint in constraints if (step := constraint.apply(known))]
    return min(
        steps,
        key=_effort,
        default=None,
    )


def _effort(step: Step) -> tuple[bool, int, bool, int]:
    # Of steps that need as little, one that rules out a row's own symbols is the plainest.
    rules_out = step.reason.technique is Technique.CLUES and not any(f.holds for f in step.learns)
    return step.minor, len(step.given) + len(step.turns), not rules_out, -len(step.learns)
