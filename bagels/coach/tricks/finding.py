"""Finds the tricks that apply to a board, the easiest first."""

from collections.abc import Collection, Iterator

from bagels.coach.beats import Ask, Explanation
from bagels.coach.lines import Line
from bagels.coach.tricks import comparing, one_row
from bagels.coach.tricks.knowledge import Knowledge, explanation
from bagels.coach.tricks.what_if import what_if
from bagels.core.tricks import TRICKS, Trick


def uses(known: Knowledge, tricks: Collection[Trick] = TRICKS) -> Iterator[Explanation]:
    """Yield every use of these tricks that makes a new mark now."""
    for group in _equally_easy(known, tricks):
        yield from group
    if Trick.WHAT_IF in tricks:
        yield from what_if(known)


def next_use(known: Knowledge, tricks: Collection[Trick] = TRICKS) -> Explanation | None:
    return next(uses(known, tricks), None)


def easiest_uses(known: Knowledge, tricks: Collection[Trick]) -> list[Explanation]:
    """Return all the uses that are as easy as the next one, short of What If."""
    return next(filter(None, _equally_easy(known, tricks)), [])


def all_steps(known: Knowledge, tricks: Collection[Trick] = TRICKS) -> tuple[Explanation, ...]:
    """Take the easiest of these tricks again and again, until none applies."""
    steps = []
    while step := next_use(known, tricks):
        steps.append(step)
        known = known.marked(step.marks)
    return tuple(steps)


def _equally_easy(known: Knowledge, tricks: Collection[Trick]) -> Iterator[list[Explanation]]:
    """Yield groups of uses. One that only rules out places, or argues at length, comes later."""
    all_in = len(known.inside) == known.rules.length  # so crossing out would be busywork
    for finders in one_row.FINDERS, comparing.FINDERS:
        later: list[Explanation] = []
        for trick, find in finders.items():
            if trick in tricks:
                found = [explanation(known, trick, each) for each in sorted(find(known), key=len)]
                waiting = [use for use in found if _waits(use, all_in)]
                later += waiting
                yield [use for use in found if use not in waiting]
        yield sorted(later, key=lambda use: (all_in and use.ask is Ask.OUT, len(use.beats)))


def _waits(use: Explanation, all_in: bool) -> bool:
    roundabout = use.beats[-1].line in (Line.ONLY_FERMIS, Line.KEYS_LEFT)
    return use.minor or roundabout or (all_in and use.ask is Ask.OUT)
