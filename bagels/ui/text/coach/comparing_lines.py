"""The words of the tricks that compare rows."""

from bagels.coach.lines import Line
from bagels.ui.text.language import tr


def comparing_lines(n: int) -> dict[Line, str]:
    """`n` is what the sentence counts."""
    return {
        Line.SAME_SPOT: tr(
            "But it is the same spot! {symbols} cannot stay and move. Cross it out.", "as in: 4"
        ),
        Line.TWO_SPOTS: tr(
            "No Pico for {symbols} in this row either. It would have to stay here too.", "as in: 4"
        ),
        Line.NOT_BOTH: tr(
            "But {symbols} cannot be in two places at once. Cross it out.", "as in: 4"
        ),
        Line.EVERY_SPOT: tr(
            "These rows try {symbols} in every place that is still empty.", "as in: 4"
        ),
        Line.NEVER_FERMI: tr(
            "It never earned a Fermi, so each of those places is wrong for {symbols}.", "as in: 4"
        ),
        Line.NOWHERE: tr("So there is nowhere for {symbols} to go. Cross it out.", "as in: 4"),
        Line.SWAP_WON: tr(
            "The lower row has {symbols} instead of {others}, and that won {count} more clues.",
            "as in: 4 and 5; 2 and 3; two",
            n,
        ),
        Line.SWAP_LOST: tr(
            "The lower row has {others} instead of {symbols}, and that lost {count} clues.",
            "as in: 2 and 3; 4 and 5; two",
            n,
        ),
        Line.IN_AND_OUT: tr(
            "So {symbols} are in the code, and {others} are out.", "as in: 4 and 5; 2 and 3", n
        ),
        Line.SWAP_EVEN: tr(
            "The lower row has {symbols} instead of {others}, and as many clues.", "as in: 4; 3"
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
            "That leaves {count} clues for {symbols} to earn, in both rows.",
            "as in: two; 4 and 5",
            n,
        ),
        Line.SHARED_AND_EVEN: tr(
            "This row has {symbols} too, and that is worth {count} clues here as well.",
            "as in: 4 and 5; two",
            n,
        ),
        Line.NO_MORE_CLUES: tr(
            "This row has no more clues than that, so {symbols} earned nothing. Cross them out.",
            "as in: 4 and 5",
            n,
        ),
        Line.ROW_HOLDS: tr(
            "This row has {count} clues, so {count} of its tiles are in the code.", "as in: two", n
        ),
        Line.ROWS_HOLD: tr(
            "The lit tiles are all different. They earned {count} clues, so {count} of them are "
            "in the code.",
            "as in: two",
            n,
        ),
        Line.ROWS_ADD_UP: tr("Together, these rows have {count} clues.", "as in: two", n),
        Line.COUNT_ONCE: tr(
            "But that counts {symbols} more than once. So these rows fill only {count} places of "
            "the code.",
            "as in: 4 and 5; two",
            n,
        ),
        Line.ROWS_OVERFLOW: tr(
            "Together, these rows have {count} clues. But the code does not have {count} places!",
            "as in: four",
            n,
        ),
        Line.ROOM_LEFT: tr(
            "But the code also needs room for {symbols}. That leaves only {count} places for "
            "these rows.",
            "as in: 4 and 5; two",
            n,
        ),
        Line.MORE_THAN_PLACES: tr(
            "There are {count} clues too many. So {count} things each earned two clues, one in "
            "each row.",
            "as in: two",
            n,
        ),
        Line.IN_BOTH: tr(
            "Only {symbols} can earn a clue in both rows. So they are in the code.",
            "as in: 4 and 5",
            n,
        ),
        Line.ADD_KNOWN: tr(
            "Besides those, the code has {symbols}. Together, that fills {count} of its places.",
            "as in: 4 and 5; three",
            n,
        ),
        Line.WHOLE_CODE: tr(
            "That fills the code, leaving no room for {symbols}. Cross them out.",
            "as in: 4 and 5",
            n,
        ),
        Line.CODE_NEEDS: tr(
            "The code needs {count} more. Outside the lit tiles, only {symbols} are left, so "
            "they are in.",
            "as in: two; 4 and 5",
            n,
        ),
        Line.WAYS_OF_ROW: tr(
            "The dashed rows show the only {count} ways to earn this row's clues. Let's try each.",
            "as in: two",
            n,
        ),
        Line.WAYS_OF_SYMBOL: tr(
            "{symbols} is in the code. The dashed rows show the only {count} ways to place it.",
            "as in: 4; two",
            n,
        ),
        Line.SUPPOSE_IN: tr(
            "What if {symbols} is in the code? Then only the {count} dashed ways fit this row's "
            "clues.",
            "as in: 4; two",
            n,
        ),
        Line.NO_WAY_WORKS: tr(
            "None of the ways with {symbols} works. Cross it out.", "as in: 4", n
        ),
        Line.WAY_DROPS: tr(
            "If this way is right, every clue here goes to {others}. Then {symbols} would be out.",
            "as in: 2 and 3; 4 and 5",
            n,
        ),
        Line.MISSES_DROPPED: tr(
            "But without {symbols}, this row cannot earn its {count} clues. So this way is wrong.",
            "as in: 4 and 5; two",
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
            "This row's clues need {count} lit tiles in the code. But this way has no room for "
            "{count} more.",
            "as in: two",
            n,
        ),
        Line.TOO_FEW_FERMIS: tr(
            "This row needs {count} Fermis. But this way does not let {symbols} stay in place.",
            "as in: two; 4 and 5",
            n,
        ),
        Line.TOO_FEW_PICOS: tr(
            "This row needs {count} Picos. But this way leaves no other place for {symbols} to go.",
            "as in: two; 4 and 5",
            n,
        ),
        Line.ONE_WAY_LEFT: tr("Only one way is left. So {symbols} go here.", "as in: 4 and 5", n),
        Line.WAY_TAKES_CLUES: tr(
            "Now every clue in this row goes to {others}. So {symbols} are out.",
            "as in: 2 and 3; 4 and 5",
            n,
        ),
        Line.EVERY_WAY_PLACES: tr(
            "Every way that is left has {symbols} in these places. So they go here.",
            "as in: 4 and 5",
            n,
        ),
        Line.EVERY_WAY_HAS: tr(
            "Every way that is left has {symbols}. So they are in the code.", "as in: 4 and 5", n
        ),
        Line.NO_WAY_HAS: tr(
            "Every way that is left gives this row's clues to other tiles. So {symbols} are out.",
            "as in: 4 and 5",
            n,
        ),
    }
