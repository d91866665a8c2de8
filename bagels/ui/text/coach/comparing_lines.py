"""The words of the tricks that compare rows."""

from bagels.coach.lines import Line
from bagels.ui.text.language import tr


def comparing_lines(n: int) -> dict[Line, str]:
    """`n` is what the sentence counts."""
    return {
        Line.SAME_SPOT: tr(
            "{symbols} is in the same spot twice. One row has no Pico for it, and the other "
            "no Fermi.",
            "as in: 4",
        ),
        Line.SAME_CLUE: tr(
            "If {symbols} were in the code, it would earn the same clue in both. Cross it out.",
            "as in: 4",
        ),
        Line.TWO_SPOTS: tr(
            "{symbols} is in two different spots, and neither row has a Pico for it.", "as in: 4"
        ),
        Line.NOT_BOTH: tr(
            "If {symbols} were in the code, one spot would be wrong and earn a Pico. Cross it out.",
            "as in: 4",
        ),
        Line.EVERY_SPOT: tr(
            "{symbols} has been tried in every empty place, and it never earned a Fermi.",
            "as in: 4",
        ),
        Line.NOWHERE: tr("So there is nowhere for {symbols} to go. Cross it out.", "as in: 4"),
        Line.SWAP_WON: tr(
            "{others} were swapped for {symbols}, and that won {count} clues.",
            "as in: 2 and 3; 4 and 5; two",
            n,
        ),
        Line.SWAP_LOST: tr(
            "{symbols} were swapped for {others}, and that lost {count} clues.",
            "as in: 4 and 5; 2 and 3; two",
            n,
        ),
        Line.IN_AND_OUT: tr(
            "So {symbols} are in the code, and {others} are out.", "as in: 4 and 5; 2 and 3", n
        ),
        Line.SWAP_EVEN: tr(
            "{others} was swapped for {symbols}, and the number of clues stayed the same.",
            "as in: 3; 4",
        ),
        Line.IN_TOO: tr(
            "{others} is in the code, so {symbols} must be in the code too.", "as in: 3; 4"
        ),
        Line.SHARED_BUT_MORE: tr(
            "Both rows have {symbols}, but one row has {count} extra clues.",
            "as in: 4 and 5; two",
            n,
        ),
        Line.EXTRA_CLUES: tr(
            "Only {symbols} can earn those extra clues. So they are in the code.",
            "as in: 4 and 5",
            n,
        ),
        Line.SHARED_EARN_ALL: tr(
            "So in both rows, {count} clues come from the lit tiles.", "as in: two", n
        ),
        Line.SHARED_AND_EVEN: tr(
            "This row has {symbols} too, and just the same number of clues.", "as in: 4 and 5"
        ),
        Line.ROW_HOLDS: tr(
            "This row has {count} clues, so {count} of its tiles are in the code.", "as in: two", n
        ),
        Line.ROWS_HOLD: tr(
            "These rows have nothing in common. Together they have {count} clues.", "as in: two", n
        ),
        Line.LIVE_ROWS_HOLD: tr(
            "These rows share only what is crossed out. Together they have {count} clues.",
            "as in: two",
            n,
        ),
        Line.ROWS_ADD_UP: tr("Together, these rows have {count} clues.", "as in: two", n),
        Line.COUNT_ONCE: tr(
            "The rows share {symbols}. Count what they share just once, and that makes {count}.",
            "as in: 4 and 5; two",
            n,
        ),
        Line.MORE_THAN_PLACES: tr(
            "That is {count} more than the code can hold. So {count} things earned clues in "
            "both rows.",
            "as in: two",
            n,
        ),
        Line.IN_BOTH: tr(
            "Only {symbols} could do that. So they are in the code.", "as in: 4 and 5", n
        ),
        Line.ADD_KNOWN: tr(
            "You have also found {symbols}. That makes {count}.", "as in: 4 and 5; three", n
        ),
        Line.WHOLE_CODE: tr(
            "That is enough to fill the whole code. Cross out {symbols}.", "as in: 4 and 5"
        ),
        Line.CODE_NEEDS: tr(
            "The code needs {count} more, and only {symbols} are left. So they are in.",
            "as in: two; 4 and 5",
            n,
        ),
        Line.WAYS_OF_ROW: tr(
            "This row's clues can happen in {count} ways. Let's try each one.", "as in: two", n
        ),
        Line.WAYS_OF_SYMBOL: tr(
            "{symbols} is in the code, and can go in {count} places. Let's try each way.",
            "as in: 4; two",
            n,
        ),
        Line.SUPPOSE_IN: tr(
            "What if {symbols} earned a clue in this row? That can happen in {count} ways.",
            "as in: 4; two",
            n,
        ),
        Line.NO_WAY_WORKS: tr(
            "None of the ways with {symbols} works. Cross it out.", "as in: 4", n
        ),
        Line.WAY_DROPS: tr(
            "This way uses up the clues of this row, so {symbols} would be out.",
            "as in: 4 and 5",
            n,
        ),
        Line.TOO_MANY_CLUES: tr(
            "This way, {symbols} would each earn a clue here. But this row has fewer clues.",
            "as in: 4 and 5",
            n,
        ),
        Line.TOO_MANY_FERMIS: tr(
            "This way, {symbols} would each earn a Fermi here. But this row has fewer Fermis.",
            "as in: 4 and 5",
            n,
        ),
        Line.TOO_MANY_PICOS: tr(
            "This way, {symbols} would each earn a Pico here. But this row has fewer Picos.",
            "as in: 4 and 5",
            n,
        ),
        Line.TOO_FEW_CLUES: tr(
            "This row needs {count} of its tiles in the code. This way cannot fit that many.",
            "as in: two",
            n,
        ),
        Line.TOO_FEW_FERMIS: tr(
            "This row has {count} Fermis. But this way, too few of its tiles can be in the "
            "right place.",
            "as in: two",
            n,
        ),
        Line.TOO_FEW_PICOS: tr(
            "This row has {count} Picos. But this way, too few of its tiles can move to "
            "another place.",
            "as in: two",
            n,
        ),
        Line.ONE_WAY_LEFT: tr("Only one way is left. So {symbols} go here.", "as in: 4 and 5", n),
        Line.EVERY_WAY_PLACES: tr(
            "Every way that is left has {symbols} in these places. So they go here.",
            "as in: 4 and 5",
            n,
        ),
        Line.EVERY_WAY_HAS: tr(
            "Every way that is left has {symbols}. So they are in the code.", "as in: 4 and 5", n
        ),
        Line.NO_WAY_HAS: tr(
            "No way that is left has {symbols}. Cross them out.", "as in: 4 and 5", n
        ),
    }
