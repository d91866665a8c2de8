"""The cards of the ways to play."""

from typing import NamedTuple

from bagels.core.course import Course
from bagels.core.lessons import LESSONS
from bagels.core.rules import Rules
from bagels.core.tally import Outcome
from bagels.ui.text.language import tr
from bagels.ui.text.names import code_kind, presets, rules_title
from bagels.ui.text.numbers import in_words


class CardWords(NamedTuple):
    title: str
    line: str
    badge: str = ""


def learn_words(course: Course) -> CardWords:
    count = len(LESSONS)
    badge = tr("{done} of {count} lessons", "as in: 4 of 12", count)
    done = sum(bool(course.stars.get(lesson.name)) for lesson in LESSONS)
    badge = badge.format(done=done, count=count) if course.stars else ""
    return CardWords(tr("Learn"), tr("One trick at a time."), badge)


def play_words(rules: Rules, waiting: bool) -> CardWords:
    """A preset's line says only what sets it apart."""
    line = _rules_sentences(rules)[-1] if rules in presets() else f"{rules_title(rules)}."
    return CardWords(tr("Play"), line, _badge(waiting))


def daily_words(outcome: Outcome | None, waiting: bool) -> CardWords:
    badge = _badge(waiting) or tr("Not played today")
    if outcome:
        badge = tr("Lost today") if outcome is Outcome.LOST else tr("Won today")
    return CardWords(tr("Daily"), tr("One code a day, the same for everyone."), badge)


def puzzle_words(course: Course, waiting: bool) -> CardWords:
    line = tr("The clues are given. Only one code fits.")
    if course.suggested_grade > course.puzzle_grade:
        line = tr("Three at the first try! Ready for a harder one?")
    elif course.suggested_grade < course.puzzle_grade:
        line = tr("Those were tough. How about an easier one?")
    return CardWords(tr("Puzzles"), line, _badge(waiting))


def friend_words(waiting: bool) -> CardWords:
    return CardWords(tr("With a Friend"), tr("One hides a code. One guesses."), _badge(waiting))


def lead_words(waiting: bool) -> CardWords:
    return CardWords(tr("You Lead"), tr("The computer guesses your code."), _badge(waiting))


def solve_words(waiting: bool) -> CardWords:
    return CardWords(tr("Solve"), tr("Enter clues from paper."), _badge(waiting))


def choice_text(name: str, waiting: bool) -> str:
    """An item of a card's drop-down."""
    return f"{name} · {_badge(waiting)}" if waiting else name


def rules_meaning(rules: Rules) -> str:
    """What a preset's name stands for."""
    return " ".join(_rules_sentences(rules))


def _rules_sentences(rules: Rules) -> list[str]:
    goal = tr("Find {kind} in {count} guess(es).", "", rules.guesses)
    sentences = [goal.format(kind=code_kind(rules), count=in_words(rules.guesses))]
    if rules.clues == "by-position":
        sentences.append(tr("Each place gets its own clue, in order."))
    if rules.hard:
        sentences.append(tr("Every guess must fit all the clues so far."))
    return sentences


def _badge(waiting: bool) -> str:
    return tr("Game waiting") if waiting else ""
