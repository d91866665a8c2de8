"""Rows, as a screen reader says them."""

from collections.abc import Sequence

from bagels.core.clues import Turn
from bagels.core.draft import BLANK
from bagels.core.marks import Shows
from bagels.core.rows import Broken, Comment, Fill, Grade, Row
from bagels.core.rules import Rules
from bagels.text.language import figure, labelled, sentence_case, tr, translated, with_full_stop
from bagels.text.marks import mark_spoken
from bagels.text.symbols import clues_spoken, spoken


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
    marks = zip(row.symbols, row.looks, strict=False)
    for symbol, mark in marks:
        if mark.shows is not Shows.NOTHING:
            text += " " + with_full_stop(labelled(spoken(row.rules, symbol), mark_spoken(mark)))
    if row.dashed:
        return tr("Dashed row: {text}", "as in: Dashed row: 5 8 blank.").format(text=text)
    if row.broken:
        text += " " + with_full_stop(sentence_case(instead_spoken(row.rules, row.broken)))
    for part in comment_lines(row.comment):
        text += " " + with_full_stop(part)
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


def comment_lines(comment: Comment) -> list[str]:
    """Return the grade, and under it the codes left."""
    grade, left = comment
    lines = [grade_name(grade) if grade else "", codes_left_text(left) if left else ""]
    return list(filter(None, lines))


def codes_left_text(count: int) -> str:
    return tr("{count} code(s) left", "as in: 96", count).format(count=figure(count))


def instead_spoken(rules: Rules, broken: Broken) -> str:
    clues = clues_spoken(rules, broken.clues) if broken.clues else ""
    return labelled(translated(broken.instead), clues) if clues else translated(broken.instead)


def counted_text(fills: Sequence[Fill | None]) -> str:
    text = tr("{count} of {length} counted", "as in: 2 of 3 digits of the code")
    return text.format(count=len(fills) - fills.count(None), length=len(fills))
