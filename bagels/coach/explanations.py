"""Chooses which step of reasoning a player should hear about."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from bagels.coach.deduction.steps import Step, in_order, steps_towards
from bagels.core.draft import BLANK
from bagels.core.facts import Fact, with_obvious
from bagels.core.rules import Rules

MOST_LISTED = 12  # codes


class Findings(NamedTuple):
    """All that the clues show."""

    possible: int
    conflict: tuple[int, ...]  # rows that no code fits together
    steps: tuple[Step, ...]
    codes: tuple[str, ...]  # empty if there are more than MOST_LISTED


class Cause(Enum):
    """Why this step."""

    WRONG_NOTE = auto()
    UNPROVED_NOTE = auto()  # the clues do not settle it either way, so there is no step
    IGNORED_IN_ROW = auto()  # by the row being typed
    IGNORED_IN_GUESS = auto()  # by the last guess
    NEW = auto()
    ASKED = auto()


class Explanation(NamedTuple):
    cause: Cause
    step: Step | None
    fact: Fact | None = None  # the one that was noted wrongly, ignored or asked about
    rows: tuple[int, ...] = ()  # to look at


class Pupil(NamedTuple):
    """What the player has shown that they know."""

    marks: frozenset[Fact]
    taught: frozenset[Fact]  # by hints since the last guess
    draft: str
    own_guesses: bool  # whether the rows are the player's, and not a puzzle's


def settled(rules: Rules, steps: Iterable[Step]) -> frozenset[Fact]:
    return with_obvious([fact for step in steps for fact in step.learns], rules)


def ignored_by(row: str, known: frozenset[Fact]) -> tuple[Fact, ...]:
    """Return the facts that a row, full or not, goes against: the weightiest first."""

    def ignores(fact: Fact) -> bool:
        open_places = row if fact.index is None else row[fact.index]
        return not fact.true_of(row) and not (fact.holds and BLANK in open_places)

    return _weightiest_first(filter(ignores, known)) if row else ()


def choose(
    rules: Rules,
    steps: tuple[Step, ...],
    pupil: Pupil,
    last_guess: str,
    before: frozenset[Fact],
) -> Explanation | None:
    """Start from what the player has missed. `before` was known before the last guess.

    The draft and the last guess are empty where they are not to be held against the player.
    """
    known = settled(rules, steps)
    missed = {
        Cause.WRONG_NOTE: _weightiest_first(f for f in known if f.opposite in pupil.marks),
        Cause.IGNORED_IN_ROW: ignored_by(pupil.draft, known - pupil.taught),
        Cause.IGNORED_IN_GUESS: ignored_by(last_guess, before - pupil.marks),
    }
    for cause, facts in missed.items():
        if facts:
            return _explanation(cause, rules, steps, facts[0])

    def rank(step: Step) -> tuple[bool, bool]:
        news = [fact for fact in step.learns if fact not in pupil.marks]
        # Between equals, what the latest clue has shown comes before older news.
        return all(fact.minor for fact in news), set(news) <= before

    unnoted = [step for step in steps if not set(step.learns) <= pupil.marks]
    if not unnoted:
        return None
    step = _first_gap(min(unnoted, key=rank), steps, pupil.marks)
    return Explanation(Cause.NEW, step, None, _rows_behind(step, steps))


def check(rules: Rules, steps: tuple[Step, ...], notes: frozenset[Fact]) -> Explanation | None:
    """Name a note that the clues do not support: one that is wrong before one that is unproved."""
    known = settled(rules, steps)
    unsupported = _weightiest_first(notes - known)
    for note in unsupported:
        if note.opposite in known:
            return _explanation(Cause.WRONG_NOTE, rules, steps, note.opposite)
    return Explanation(Cause.UNPROVED_NOTE, None, unsupported[0]) if unsupported else None


def explain(rules: Rules, steps: tuple[Step, ...], fact: Fact) -> Explanation:
    return _explanation(Cause.ASKED, rules, steps, fact)


def _first_gap(step: Step, steps: tuple[Step, ...], marks: frozenset[Fact]) -> Step:
    """Go back to what the step rests on, if that is neither noted nor plain from one row."""
    for earlier in steps:
        needed = set(earlier.learns) & set(step.given) - marks
        if needed and (earlier.level > 1 or earlier.given):
            return _first_gap(earlier, steps, marks)
    return step


def _explanation(cause: Cause, rules: Rules, steps: tuple[Step, ...], fact: Fact) -> Explanation:
    for step in steps:
        if fact in with_obvious(step.learns, rules):
            return Explanation(cause, step, fact, _rows_behind(step, steps))
    return Explanation(Cause.UNPROVED_NOTE, None, fact)


def _rows_behind(step: Step, steps: tuple[Step, ...]) -> tuple[int, ...]:
    """A step that uses no row itself rests on the rows that gave what it starts from."""
    earlier = steps_towards(step.given, steps)
    return step.turns or tuple(sorted({row for each in earlier for row in each.turns}))


def _weightiest_first(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    return tuple(sorted(in_order(facts), key=lambda fact: (fact.minor, fact.index is not None)))
