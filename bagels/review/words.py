"""What the coach says of one row of a review."""

from collections.abc import Sequence

from bagels.coach.review import Missed, RowReview, main_row
from bagels.core.rows import Grade
from bagels.core.rules import Rules
from bagels.review.changes import Reviewing
from bagels.text.language import labelled, listed, percent, tr, with_full_stop
from bagels.text.rows import grade_name
from bagels.text.symbols import CodeFormatter
from bagels.text.tricks import trick_name
from bagels.widgets.face import Mood, Speech


def review_speech(reviewing: Reviewing, format_code: CodeFormatter) -> Speech:
    review = reviewing.rows
    number = reviewing.row
    row = review[number]
    rules = reviewing.past.game.rules
    title = grade_name(row.grade)
    if number == main_row(review):
        title = _main_title(review, row, reviewing.past.game.helped)
    if reviewing.chances:
        text = _chances(row)
    elif row.missed and row.possible > 1:
        text = _missed(row.missed)
    elif row.better:
        text = _fault(row, last=number + 1 == rules.guesses)
    else:
        text = _praise(row, number, rules)
    better = row.better or row.own
    missed = row.missed.facts if row.missed else ()
    text = text.format(
        guess=format_code(rules, row.own.split.guess),
        better=format_code(rules, better.split.guess),
        chance=percent(row.own.chance.share),
        better_chance=percent(better.chance.share),
        symbols=listed(format_code(rules, fact.symbol) for fact in missed),
    )
    if row.missed and row.missed.step.trick and not reviewing.chances:
        text += " " + with_full_stop(labelled(tr("The trick"), trick_name(row.missed.step.trick)))
    return Speech(text, title, Mood.CHEERING if row.grade.good else Mood.THINKING)


def _main_title(review: Sequence[RowReview], row: RowReview, helped: bool) -> str:
    won = review[-1].grade is Grade.CRACKED
    if row.grade is Grade.CRACKED:
        return tr("You cracked it!")
    if not row.grade.good:
        return tr("You won! Now, one guess to learn from") if won else tr("One guess to learn from")
    if not won:
        return tr("You chose well. This was your best guess")
    if helped or not all(each.grade.good for each in review):
        return tr("You won! This was your best guess")
    return tr("Well played! This was your best guess")


def _praise(row: RowReview, number: int, rules: Rules) -> str:
    split = row.own.split
    if row.grade is Grade.CRACKED and row.possible == 1:
        return tr("Only one code was left, and you found it.")
    if row.grade is Grade.CRACKED and not number:
        return tr("Right first time! That is pure luck.")
    if row.grade is Grade.CRACKED:
        return tr("{guess} fitted every clue, and it was the one.", "as in: 462")
    if number + 1 == rules.guesses:
        return tr("{guess} fitted every clue. It was just bad luck.", "as in: 462")
    if not number:
        return tr("{guess} is as good a start as any.", "as in: 462")
    if split.fits:
        return tr("{guess} could have won, and it sorted the other codes well.", "as in: 462")
    return tr("{guess} could not win, but it was a fine test.", "as in: 462")


def _fault(row: RowReview, last: bool) -> str:
    """Return the difference that can be seen in the groups."""
    assert row.better
    own = row.own.split
    better = row.better.split
    if row.possible == 1:
        return tr("Only one code was left. It was {better}.", "as in: 462")
    if last:
        return tr("A last guess should fit every clue, as {better} does.", "as in: 462")
    if own.useless:
        return tr("{guess} could not win, and its clue could tell you nothing new.", "as in: 462")
    if row.grade is Grade.GOOD:
        return tr("{guess} was a good choice. Even better was {better}.", "as in: 462")
    if not row.cost:
        return tr("{guess} was safe, but on average {better} leaves fewer codes.", "as in: 462")
    if better.group_count > own.group_count:
        return tr("{better} makes more groups, so its clue tells you more.", "as in: 462")
    if better.largest < own.largest:
        return tr("{better} makes smaller groups, so it leaves fewer codes.", "as in: 462")
    return tr("{better} makes groups that are easier to finish off.", "as in: 462")


def _missed(missed: Missed) -> str:
    first = missed.facts[0]
    n = len(missed.facts)
    if first.index is None and not first.holds:
        return tr("You could already cross out {symbols}.", "as in: 4 and 5")
    if first.index is None:
        return tr("You could already tell that {symbols} are in the code.", "as in: 4 and 5", n)
    if first.holds:
        return tr("You could already tell where {symbols} belong.", "as in: 4 and 5", n)
    return tr("You could already tell that {symbols} cannot go there.", "as in: 4 and 5", n)


def _chances(row: RowReview) -> str:
    """Two chances that would read alike are given once."""
    own = tr("With {guess} and best play, the chance to win was {chance}.", "as in: 462; 38%")
    if not row.own.chance.exact:
        own = tr(
            "With {guess} and best play, the chance to win was about {chance}.", "as in: 462; 38%"
        )
    if not row.better:
        return own
    better = tr("With {better} it would have been {better_chance}.", "as in: With 462; 38%")
    if percent(row.own.chance.share) == percent(row.better.chance.share):
        better = tr("With {better} it would have been much the same.", "the chance; as in: 462")
    elif not row.better.chance.exact:
        better = tr("With {better} it would have been about {better_chance}.", "as in: 462; 38%")
    return f"{own} {better}"
