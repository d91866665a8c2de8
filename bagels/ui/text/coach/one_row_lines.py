"""The words of the tricks that read one row, or none."""

from bagels.coach.lines import Line
from bagels.ui.text.language import tr


def one_row_lines(n: int) -> dict[Line, str]:
    """`n` is what the sentence counts."""
    return {
        Line.CROSS_OUT_BAGELS: tr(
            "Bagels! Nothing in this row is in the code. Cross out {symbols}.", "as in: 4, 5 and 6"
        ),
        Line.BAGEL_TILES: tr(
            "{symbols} earned Bagels, so they are not in the code. Cross them out.",
            "as in: 4 and 5",
            n,
        ),
        Line.CLUE_FOR_EACH: tr("This row has {count} clues, one for every tile.", "as in: two", n),
        Line.ONLY_LEFT: tr(
            "This row has {count} clues, and only {symbols} are left to earn them.",
            "as in: two; 4 and 5",
            n,
        ),
        Line.ONLY_EARNERS: tr("Only {symbols} can earn a clue in this row.", "as in: 4 and 5", n),
        Line.SO_IN: tr("So {symbols} are in the code.", "as in: 4 and 5", n),
        Line.SO_IN_AND_MOVES: tr(
            "So {symbols} are in the code. They earned Picos, so they go somewhere else.",
            "as in: 4 and 5",
            n,
        ),
        Line.SO_IN_AND_STAYS: tr(
            "So {symbols} are in the code. They earned Fermis, so they stay right there.",
            "as in: 4 and 5",
            n,
        ),
        Line.KEYS_LEFT: tr(
            "Only {symbols} are left on the keypad, so they are all in the code.",
            "as in: 4, 5 and 6",
            n,
        ),
        Line.NO_FERMI_PLACE_TAKEN: tr(
            "{symbols} cannot earn Fermis here, because they cannot go in these places.",
            "as in: 4 and 5",
            n,
        ),
        Line.NO_FERMI_MOVES: tr(
            "{symbols} go somewhere else, so they did not earn Fermis here.", "as in: 4 and 5", n
        ),
        Line.ONLY_FERMIS: tr(
            "Only {symbols} are left to earn this row's Fermis. So they stay right there.",
            "as in: 4 and 5",
            n,
        ),
        Line.CLUES_TAKEN: tr(
            "{symbols} are in the code, so this row's {count} clues are already taken.",
            "as in: 4 and 5; two",
            n,
        ),
        Line.NO_CLUE_LEFT: tr(
            "That leaves no clue for {symbols}. Cross them out.", "as in: 4 and 5", n
        ),
        Line.CODE_FULL: tr(
            "{symbols} fill the whole code. Cross out all the others.", "as in: 4, 5 and 6", n
        ),
        Line.FERMIS_TAKEN: tr(
            "{symbols} are in their right places, so this row's Fermis are already taken.",
            "as in: 4 and 5",
            n,
        ),
        Line.PICOS_TAKEN: tr(
            "{symbols} go somewhere else in the code, so this row's Picos are already taken.",
            "as in: 4 and 5",
            n,
        ),
        Line.STAYS: tr(
            "{symbols} are in the code, and this row has no Pico for them. So they stay there.",
            "as in: 4 and 5",
            n,
        ),
        Line.MOVES: tr(
            "{symbols} are in the code, and this row has no Fermi for them. So they must move.",
            "as in: 4 and 5",
            n,
        ),
        Line.FERMI_TILES: tr(
            "{symbols} earned Fermis here, so they stay right there.", "as in: 4 and 5", n
        ),
        Line.PICO_TILES: tr(
            "{symbols} earned Picos here. They are in the code, but somewhere else.",
            "as in: 4 and 5",
            n,
        ),
        Line.NOT_THERE: tr(
            "{symbols} is in the code, but it cannot go in these {count} places.",
            "as in: 4; two",
            n,
        ),
        Line.NEVER_FIRST: tr("In this game, the code never starts with {symbols}.", "as in: 4"),
        Line.ONE_PLACE_LEFT: tr(
            "That leaves just one place for {symbols}. It goes here.", "as in: 4"
        ),
        Line.ONE_PLACE_EMPTY: tr(
            "{symbols} is in the code, and the other places are taken. It goes here.", "as in: 4"
        ),
        Line.NOT_THESE: tr(
            "Something must go in this place, and {symbols} cannot.", "as in: 4 and 5", n
        ),
        Line.ONE_SYMBOL_LEFT: tr(
            "Only {symbols} is left for this place, so it goes here.", "as in: 4"
        ),
        Line.WOULD_MOVE: tr(
            "This row has no Fermi for {symbols}. To be in the code, it must move.", "as in: 4"
        ),
        Line.OTHER_PLACES_TAKEN: tr(
            "But every other place is taken. Cross out {symbols}.", "as in: 4"
        ),
        Line.WOULD_STAY: tr(
            "This row has no Pico for {symbols}. To be in the code, they must stay there.",
            "as in: 4 and 5",
            n,
        ),
        Line.PLACE_TAKEN: tr(
            "But those places are taken. Cross out {symbols}.", "as in: 4 and 5", n
        ),
    }
