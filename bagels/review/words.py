"""What the coach says of one row of a review."""

from PySide6.QtCore import QLocale

from bagels.coach.answers import Chance
from bagels.coach.review import Missed, RowReview, main_row
from bagels.core.game import Tool
from bagels.core.rows import Grade
from bagels.review.changes import Reviewing
from bagels.text.language import decimal, listed, percent, sentences, tr
from bagels.text.rows import grade_name
from bagels.text.symbols import CodeFormatter
from bagels.widgets.face import Mood, Speech


def review_speech(reviewing: Reviewing, details: bool, format_code: CodeFormatter) -> Speech:
    row = reviewing.under_review
    assert row
    game = reviewing.past.game
    rules = game.rules
    last = reviewing.row + 1 == rules.guesses
    text = _fault(row, last) if row.better else _praise(row)
    if row.missed and row.possible > 1:
        text = _missed(row.missed)
    own, best, _ = row.rating
    text = sentences(text, _figure(row) if details else "").format(
        guess=format_code(rules, own.guess),
        better=format_code(rules, (row.better or own).guess),
        best=format_code(rules, best.guess),
        symbols=listed(
            format_code(rules, mark.symbol) for mark in (row.missed.marks if row.missed else ())
        ),
        row=reviewing.misfit.turns[0][0] + 1 if reviewing.misfit else 0,
        chance=_chance(own.chance),
        best_chance=_chance(best.chance),
        guesses=_about(decimal(own.guesses), row.rating.exact),
        best_guesses=_about(decimal(best.guesses), row.rating.exact),
    )
    good = not row.grade or row.grade.good
    return Speech(text, _title(reviewing, row), Mood.CHEERING if good else Mood.THINKING)


def _title(reviewing: Reviewing, row: RowReview) -> str:
    if not row.grade:
        return tr("The first guess")
    if reviewing.row != main_row(reviewing.rows):
        return grade_name(row.grade)
    won = reviewing.past.game.won
    if row.grade is Grade.CRACKED:
        return tr("You cracked it!")
    if not row.grade.good:
        return tr("You won! Now, one guess to learn from") if won else tr("One guess to learn from")
    if row.grade is not Grade.BEST:
        return grade_name(row.grade)
    return (
        tr("Well played! This was your best guess")
        if won
        else tr("You chose well. This was your best guess")
    )


def _praise(row: RowReview) -> str:
    if row.grade is Grade.CRACKED and row.possible == 1:
        return tr("Only one code was left, and you found it.")
    if row.grade is Grade.CRACKED:
        return tr("{guess} fitted every clue, and it was the one.", "as in: 462")
    if not row.grade:
        return tr("{guess} is as good a start as any.", "as in: 462")
    if row.rating.own.fits:
        return tr(
            "{guess} could have been the code, and no guess was clearly better.", "as in: 462"
        )
    return tr("{guess} could not win, but it was a fine test.", "as in: 462")


def _fault(row: RowReview, last: bool) -> str:
    """Say why the advised guess is better, by whatever has decided the grade."""
    own, best, _ = row.rating
    if row.possible == 1:
        return tr("Only one code was left. It was {better}.", "as in: 462")
    if last:
        return tr("A last guess should fit every clue, as {better} does.", "as in: 462")
    if own.useless:
        return tr("{guess} could tell you nothing new, and {better} could.", "as in: 462; 057")
    if row.grade is Grade.GOOD:
        return tr("{guess} was good. {better} was a little better.", "as in: 462; 057")
    if best.fits and not own.fits:
        return tr("{guess} did not fit row {row}, and {better} did.", "as in: 462; 2; 057")
    if row.rating.by_chance and own.fits and not best.fits:
        return tr(
            "{better} could not be the code, but its clue would help you more to win in time.",
            "as in: 057",
        )
    if row.rating.by_chance and best.chance.sure:
        return tr(
            "With {better} you could be sure to win in time. With {guess} you could not.",
            "as in: 057; 462",
        )
    if row.rating.by_chance:
        return tr(
            "{better} gave you a better chance to win in time than {guess}.", "as in: 057; 462"
        )
    return tr("{better} usually cracks the code sooner than {guess}.", "as in: 057; 462")


def _missed(missed: Missed) -> str:
    n = len(missed.marks)
    match missed.marks[0].tool:
        case Tool.OUT:
            return tr(
                "You could already cross out {symbols}, so {better} leaves them out.",
                "as in: 4 and 5; 062",
                n,
            )
        case Tool.IN:
            return tr(
                "You could already tell that {symbols} are in, so {better} has them.",
                "as in: 4 and 5; 452",
                n,
            )
        case Tool.HERE:
            return tr(
                "You could already tell where {symbols} go, so {better} has them there.",
                "as in: 4 and 5; 452",
                n,
            )
    return tr(
        "You could already tell that {symbols} cannot go there. {better} avoids that.",
        "as in: 4 and 5; 542",
    )


def _figure(row: RowReview) -> str:
    """Give the figure that has decided the grade."""
    if row.grade in (None, Grade.CRACKED, Grade.BEST):
        return ""
    if row.rating.by_chance:
        return tr(
            "Chance to win: {chance} with {guess}, and {best_chance} with {best}.",
            "as in: 37.5%; 462; 100%; 057",
        )
    return tr(
        "Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.",
        "as in: 2.00; 462; 1.50; 057",
    )


def _chance(chance: Chance) -> str:
    """Return a chance as a percentage, which never rounds a doubt up to 100%."""
    if not chance.exact or chance.share in (0, 1):
        return _about(percent(chance.share), chance.exact)
    tenths = QLocale().toString(min(chance.share * 100, 99.9), "f", 1)
    return tr("{number}%").format(number=tenths)


def _about(number: str, exact: bool) -> str:
    return number if exact else f"≈{number}"
