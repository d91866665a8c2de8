"""The beats that only a lesson has."""

from bagels.coach.lines import Line
from bagels.ui.text.language import tr


def lesson_lines(n: int) -> dict[Line, str]:
    """`n` is what the sentence counts."""
    return {
        Line.COULD_HAVE: tr(
            "The code could be the dashed row, and that has {symbols}.", "as in: 4"
        ),
        Line.COULD_LACK: tr(
            "The code could be the dashed row, and that has no {symbols}.", "as in: 4"
        ),
        Line.COULD_HAVE_HERE: tr(
            "The code could be the dashed row, and that has {symbols} there.", "as in: 4"
        ),
        Line.COULD_LACK_HERE: tr(
            "The code could be the dashed row, and that has no {symbols} there.", "as in: 4"
        ),
        Line.ROW_NOT_NEEDED: tr(
            "The other rows are enough to tell that about {symbols}.", "as in: 4"
        ),
        Line.EARNS_FERMI: tr(
            "{symbols} are in the code, in the same places. Each earns a Fermi.",
            "as in: 4 and 5",
            n,
        ),
        Line.EARNS_PICO: tr(
            "{symbols} are in the code, but in other places. Each earns a Pico.",
            "as in: 4 and 5",
            n,
        ),
        Line.EARNS_NOTHING: tr(
            "{symbols} are not in the code, so they earn nothing.", "as in: 4 and 5", n
        ),
        Line.EARNS_BAGELS: tr("Nothing in this row is in the code. That is called Bagels."),
        Line.FERMI_FIRST: tr(
            "Here the last tile earned the Fermi. But a Fermi is always said first."
        ),
        Line.ORDER_TELLS_NOTHING: tr(
            "So the order of the clues never tells you which tile is right."
        ),
        Line.SORTS_CODES: tr(
            "Each dot is a code that fits. A guess sorts them into groups, by clue."
        ),
        Line.ONE_GROUP: tr(
            "Everything in this guess is crossed out above. So every code gives it Bagels."
        ),
        Line.MANY_GROUPS: tr("This guess makes many small groups. Any clue will tell you a lot!"),
        Line.SKIP_CROSSED_OUT: tr("This one makes more groups. Leave out what is crossed out."),
        Line.FIT_EVERY_CLUE: tr(
            "This one makes more groups. It fits every clue, so it could even win."
        ),
        Line.TEST_SEVERAL: tr(
            "Only one place is left to fill. This guess tests three tiles at once."
        ),
    }
