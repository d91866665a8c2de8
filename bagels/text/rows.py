"""Rows and marks, as a screen reader says them."""

from typing import TYPE_CHECKING

from bagels.core.clues import Turn
from bagels.core.draft import BLANK
from bagels.core.game import Note
from bagels.core.marks import Mark, Shows
from bagels.core.rows import Grade, Row
from bagels.core.rules import Rules
from bagels.text.language import figure, labelled, tr, translated, with_full_stop
from bagels.text.symbols import clues_spoken, in_series, note_name, place_name, spoken

if TYPE_CHECKING:  # the coach is not loaded until it is asked
    from bagels.coach.beats import Dashed


def turn_spoken(rules: Rules, turn: Turn) -> str:
    text = tr("{guess}: {clues}.", "as in: 1 3 2: one Fermi, two Picos.")
    return text.format(guess=spoken(rules, turn.guess), clues=clues_spoken(rules, turn.clues))


def _draft_spoken(row: Row) -> str:
    if row.secret:  # even while peeking: the guesser has ears
        text = " ".join(tr("blank") if symbol == BLANK else tr("hidden") for symbol in row.symbols)
    else:
        text = spoken(row.rules, row.symbols)
    if row.clues:
        return turn_spoken(row.rules, Turn(row.symbols, row.clues))
    return tr("{row}. Place {place}.").format(row=text, place=(row.cursor or 0) + 1)


def row_without_number(row: Row) -> str:
    if row.cursor is not None:
        return _draft_spoken(row)
    if row.clues:
        return turn_spoken(row.rules, Turn(row.symbols, row.clues))
    guess = spoken(row.rules, row.symbols or BLANK)
    if row.answering:
        return tr("{guess}: blank.", "a guess with no clues yet: 1 3 2: blank.").format(guess=guess)
    return with_full_stop(guess)


def row_spoken(row: Row) -> str:
    text = row_without_number(row)
    marks = zip(row.symbols, row.marks, strict=False)
    for symbol, mark in marks:
        if mark.shows is not Shows.NOTHING:
            text += " " + with_full_stop(labelled(spoken(row.rules, symbol), mark_spoken(mark)))
    if row.dashed:
        return tr("Dashed row: {text}", "as in: Dashed row: 5 8 blank.").format(text=text)
    if row.grade:
        text += " " + with_full_stop(grade_name(row.grade))
    if row.in_question:
        text += " " + tr("This answer is in question.")
    return tr("Row {number}: {text}").format(number=row.number, text=text) if row.number else text


def grade_name(grade: Grade) -> str:
    names = {
        Grade.BEST: tr("Best", "the grade of a guess"),
        Grade.GOOD: tr("Good", "the grade of a guess"),
        Grade.WEAK: tr("Weak", "the grade of a guess"),
        Grade.SLIP: tr("Slip", "the grade of a guess: a mistake"),
        Grade.CRACKED: tr("Cracked", "the grade of the winning guess"),
    }
    return names[grade]


def mark_spoken(mark: Mark) -> str:
    names = {
        Shows.NOTHING: tr("unmarked"),
        Shows.OUT: tr("ruled out"),
        Shows.IN: tr("in the code"),
        Shows.HERE: tr("right here", "a digit's place"),
        Shows.IN_ELSEWHERE: tr("in the code, but not here"),
        Shows.NOT_HERE: tr("not here", "a digit's place"),
    }
    return in_series([names[mark.shows], *([tr("marked by the coach")] if mark.by_coach else [])])


def mark_name(rules: Rules, symbol: str, index: int | None, place_values: bool) -> str:
    """Name a box of the notebook, as "4" or "4, Second"."""
    places = [] if index is None else [place_name(index, rules, place_values)]
    return in_series([spoken(rules, symbol), *places])


def verdict_text(dashed: "Dashed") -> str:
    if dashed.verdict is None:
        return ""
    return translated(dashed.verdict).format(row=figure((dashed.row or 0) + 1))


def mark_state(note: Note, index: int | None) -> str:
    return tr("in this place") if note is Note.IN_CODE and index is not None else note_name(note)
