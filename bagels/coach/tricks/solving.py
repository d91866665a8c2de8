"""The path that Hint takes through a puzzle: only the steps that it needs, the easiest first."""

from collections.abc import Collection, Iterable
from itertools import islice

from bagels.coach.beats import Explanation
from bagels.coach.tricks.finding import easiest_uses, uses
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.what_if import proving, what_if
from bagels.core.tricks import EASY, EXPERT, HARD, MEDIUM, ONE_ROW, TRICKS, Trick

Steps = tuple[Explanation, ...]

SHORT_CHAIN = 2  # tricks: a Hard puzzle's What If needs no more


def solution(known: Knowledge, tricks: Collection[Trick] = TRICKS) -> Steps | None:
    """Return the uses of these tricks that fill every place, if they can."""
    steps = path(known, tricks)
    return None if after(known, steps).empty else steps


def path(known: Knowledge, tricks: Collection[Trick] = TRICKS) -> Steps:
    """Return steps until every place is filled, or none of these tricks applies."""
    steps: Steps = ()
    end = known
    while end.empty:
        more = tuple(easiest_uses(end, tricks)[:1])
        if not more and Trick.WHAT_IF in tricks:
            more = _best_what_if(end, tricks)
        if not more:
            return steps
        steps += more
        end = after(end, more)
    return _needed(known, steps)


def key_trick(known: Knowledge) -> Trick:
    """Return the trick at which a puzzle yields, to someone who tries them in order."""
    for count, trick in enumerate(TRICKS[:-1], start=1):
        known, _ = any_way_on(known, TRICKS[:count])
        if not known.empty:
            return trick
    return Trick.WHAT_IF


def difficulty_of(steps: Steps) -> int:
    chains = [len(step.chain) for step in steps if step.trick is Trick.WHAT_IF]
    if chains:
        return HARD if len(chains) == 1 and chains[0] <= SHORT_CHAIN else EXPERT
    return EASY if all(step.trick in ONE_ROW for step in steps) else MEDIUM


def after(known: Knowledge, steps: Iterable[Explanation]) -> Knowledge:
    return known.marked(mark for step in steps for mark in step.marks)


def any_way_on(known: Knowledge, tricks: Collection[Trick]) -> tuple[Knowledge, int]:
    """Return how far these tricks get without What If, and in about how many steps."""
    steps = 0
    while known.empty and (uses := easiest_uses(known, tricks)):
        known = known.marked(uses[0].marks)
        steps += 1
    return known, steps


def _needed(known: Knowledge, steps: Steps) -> Steps:
    """Drop, the last first, each step that the others can fill every place without."""
    for index in reversed(range(len(steps))):
        rest = _taken_again(known.marked(steps[index].before), steps[index + 1 :])
        if rest is not None:
            steps = steps[:index] + rest
    return steps


def _taken_again(known: Knowledge, steps: Steps) -> Steps | None:
    """Take the steps from other marks. Return None unless they still fill every place."""
    taken = []
    for step in steps:
        if not known.empty:
            break
        again = (
            proving(known, step.marks, len(step.chain))
            if step.trick is Trick.WHAT_IF
            else uses(known, [*filter(None, [step.trick])])
        )
        use = next((each for each in again if _is_like(each, step)), None)
        if not use:
            return None
        taken.append(use)
        known = known.marked(use.marks)
    return None if known.empty else tuple(taken)


def _is_like(use: Explanation, step: Explanation) -> bool:
    """Say whether a use makes the step's marks by the same argument, or a shorter one."""
    same = use.beats[-1].line is step.beats[-1].line and set(use.marks) >= set(step.marks)
    return same and len(use.beats) <= len(step.beats)


def _best_what_if(known: Knowledge, tricks: Collection[Trick]) -> Steps:
    """Return a What If with a short chain, by preference one that other tricks can finish from."""

    def effort(use: Explanation) -> tuple[int, bool, int]:
        end, steps = any_way_on(known.marked(use.marks), tricks)
        unsettled = len(end.empty) + len(end.open) if end.empty else 0
        return unsettled, not use.beats[-2].broken, steps + len(use.beats)

    short = list(what_if(known, SHORT_CHAIN))
    return (min(short, key=effort),) if short else tuple(islice(what_if(known), 1))
