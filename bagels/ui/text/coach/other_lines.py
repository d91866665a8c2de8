"""The coach's words where no trick applies, and about a mark that is in doubt."""

from bagels.coach.lines import Line
from bagels.ui.text.language import tr


def other_lines(n: int) -> dict[Line, str]:
    """`n` is what the sentence counts."""
    return {
        Line.READ_FERMIS: tr(
            "{count} of {symbols} are in the code, and already in their right places.",
            "as in: two; 4, 5 and 6",
            n,
        ),
        Line.READ_PICOS: tr(
            "{count} of {symbols} are in the code, but in other places.",
            "as in: two; 4, 5 and 6",
            n,
        ),
        Line.READ_CLUES: tr("{count} of {symbols} are in the code.", "as in: two; 4, 5 and 6", n),
        Line.READ_HOW_MANY_STAY: tr(
            "Only {count} of them are already in their right places.", "as in: two", n
        ),
        Line.FEW_CODES: tr(
            "Only these {count} codes fit every clue. One of them is the secret.", "as in: two", n
        ),
        Line.NO_TRICK: tr("This is a tough one! None of my tricks works here."),
        Line.GIFT: tr("So here is a little help: {symbols} goes here.", "as in: 4"),
        Line.MARKED_OUT: tr("You crossed out {symbols}. Let's check that.", "as in: 4"),
        Line.MARKED_IN: tr(
            "You marked that {symbols} is in the code. Let's check that.", "as in: 4"
        ),
        Line.MARKED_HERE: tr(
            "You marked that {symbols} goes in this place. Let's check that.", "as in: 4"
        ),
        Line.MARKED_NOT_HERE: tr(
            "You marked that {symbols} cannot go in this place. Let's check that.", "as in: 4"
        ),
        Line.FITS_ALL: tr("Look at the dashed code. It fits every clue so far."),
        Line.FITS_LIT: tr("The dashed code is not the secret, but it fits the lit rows.", "", n),
        Line.FITS_MARKS: tr("The dashed code is not the secret, but it fits all your marks."),
        Line.BUT_HAS: tr(
            "That code has {symbols}. So you cannot be sure that {symbols} is out.", "as in: 4"
        ),
        Line.BUT_LACKS: tr(
            "That code has no {symbols}. So you cannot be sure that {symbols} is in.", "as in: 4"
        ),
        Line.BUT_HAS_HERE: tr(
            "That code has {symbols} here. So you cannot be sure that it must move.", "as in: 4"
        ),
        Line.BUT_LACKS_HERE: tr(
            "That code has no {symbols} here. So you cannot be sure that it goes here.", "as in: 4"
        ),
        Line.BREAKS_IF_OUT: tr(
            "Without {symbols} in the code, these rows could not all get their clues.",
            "as in: 4 and 5",
            n,
        ),
        Line.BREAKS_IF_IN: tr(
            "With {symbols} in the code, one of these rows would have different clues.",
            "as in: 4 and 5",
            n,
        ),
        Line.BREAKS_IF_HERE: tr(
            "With {symbols} in this place, one of these rows would have different clues.",
            "as in: 4 and 5",
            n,
        ),
        Line.BREAKS_IF_NOT_HERE: tr(
            "Without {symbols} in this place, one of these rows would have different clues.",
            "as in: 4 and 5",
            n,
        ),
        Line.BREAKS_MARKS: tr(
            "No code could have that mark on {symbols} and your other marks too.", "as in: 4"
        ),
        Line.RUB_OUT: tr("So let's rub out that mark on {symbols}.", "as in: 4"),
    }
