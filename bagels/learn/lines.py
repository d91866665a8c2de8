"""What the coach says only on the path. A plural sentence agrees with its symbols."""

from bagels.core.sentences import PLURAL, Message, sentence


class PathLine(Message):
    # The Clues
    EARNS_FERMI = sentence(
        "{symbols} are in the code, in the same places. Each earns a Fermi.",
        "as in: 4 and 5",
        PLURAL,
    )
    EARNS_PICO = sentence(
        "{symbols} are in the code, but in other places. Each earns a Pico.",
        "as in: 4 and 5",
        PLURAL,
    )
    EARNS_NOTHING = sentence(
        "{symbols} are not in the code, so they earn nothing.", "as in: 4 and 5", PLURAL
    )
    EARNS_BAGELS = sentence("Nothing in this row is in the code. That is called Bagels.")
    FERMI_FIRST = sentence("A Fermi is always said first, whichever digit earned it.")
    BAGELS_ALONE = sentence("Bagels is only for a row with no Fermi and no Pico.")

    # Prove It
    PROVE_FIRST = sentence("Not yet! Prove it first, one mark at a time. Begin with an easy one.")
    FALSE_MARK = sentence("That mark on {symbols} was not true, so I rubbed it out.", "as in: 4")
    OTHER_ROWS = sentence("Your mark on {symbols} is true. The reason is what is lit.", "as in: 4")
    BIG_LEAP = sentence(
        "{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.", "as in: 4"
    )
    MUST_BE_OUT = sentence("These rows show that {symbols} is out.", "as in: 4")
    MUST_BE_IN = sentence("These rows show that {symbols} is in the code.", "as in: 4")
    MUST_BE_HERE = sentence("These rows show that {symbols} goes in this place.", "as in: 4")
    MUST_NOT_BE_HERE = sentence(
        "These rows show that {symbols} cannot go in this place.", "as in: 4"
    )
