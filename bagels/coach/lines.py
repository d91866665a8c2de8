"""The coach's sentences. A plural one agrees with its count, or else with its symbols."""

from bagels.core.sentences import PLURAL, Message, sentence


class Line(Message):
    # Bagels
    CROSS_OUT_BAGELS = sentence(
        "Bagels! Nothing in this row is in the code. Cross out {symbols}.", "as in: 4, 5 and 6"
    )
    BAGEL_TILES = sentence(
        "{symbols} earned Bagels, so they are not in the code. Cross them out.",
        "as in: 4 and 5",
        PLURAL,
    )
    # Only Ones Left
    CLUE_FOR_EACH = sentence(
        "This row has {count:one|two|three|four} clues, one for every tile.", "as in: two", PLURAL
    )
    ONLY_LEFT = sentence(
        "With {others} crossed out, only {symbols} are left to earn this row's "
        "{count:one|two|three|four} clues.",
        "as in: 2 and 3; 4 and 5; two",
        PLURAL,
    )
    ONLY_EARNERS = sentence("Only {symbols} can earn a clue in this row.", "as in: 4 and 5", PLURAL)
    SO_IN = sentence("So {symbols} are in the code.", "as in: 4 and 5", PLURAL)
    SO_IN_AND_MOVES = sentence(
        "So {symbols} are in the code. They earned Picos, so they go somewhere else.",
        "as in: 4 and 5",
        PLURAL,
    )
    SO_IN_AND_STAYS = sentence(
        "So {symbols} are in the code. They earned Fermis, so they stay right there.",
        "as in: 4 and 5",
        PLURAL,
    )
    KEYS_LEFT = sentence(
        "Everything but {symbols} is crossed out. So they are all in the code.",
        "as in: 4, 5 and 6",
        PLURAL,
    )
    NO_FERMI_PLACE_TAKEN = sentence(
        "{others} already has this place in the code. So {symbols} cannot earn a Fermi here.",
        "as in: 3; 4",
    )
    NO_FERMI_PLACED = sentence(
        "{symbols} already has another place in the code. So it cannot earn a Fermi here.",
        "as in: 4",
    )
    NO_FERMI_MARKED = sentence(
        "{symbols} is marked Not Here. So it cannot earn a Fermi in this row.", "as in: 4"
    )
    ONLY_FERMIS = sentence(
        "Only {symbols} are left to earn this row's Fermis. So they stay right there.",
        "as in: 4 and 5",
        PLURAL,
    )
    # All Used Up
    CLUES_TAKEN = sentence(
        "{symbols} are in the code, so this row's {count:one|two|three|four} clues are already "
        "taken.",
        "as in: 4 and 5; two",
        PLURAL,
    )
    NO_CLUE_LEFT = sentence(
        "That leaves no clue for {symbols}. Cross them out.", "as in: 4 and 5", PLURAL
    )
    CODE_FULL = sentence(
        "{symbols} fill the whole code. Cross out all the others.", "as in: 4, 5 and 6", PLURAL
    )
    # Stay or Move
    FERMIS_TAKEN = sentence(
        "{symbols} are in their right places, so this row's Fermis are already taken.",
        "as in: 4 and 5",
        PLURAL,
    )
    PICOS_TAKEN = sentence(
        "{symbols} go somewhere else in the code, so this row's Picos are already taken.",
        "as in: 4 and 5",
        PLURAL,
    )
    OUSTED = sentence(
        "{others} has this place in the code. So {symbols} must move, and earns a Pico here.",
        "as in: 3; 4",
    )
    STAYS = sentence(
        "{symbols} are in, and this row has no Pico. So they are in the right places.",
        "as in: 4 and 5",
        PLURAL,
    )
    REST_STAYS = sentence(
        "{symbols} are in too, so they get the Fermis. They are in the right places.",
        "as in: 4 and 5",
        PLURAL,
    )
    MOVES = sentence(
        "{symbols} are in, and this row has no Fermi. So they are in the wrong places.",
        "as in: 4 and 5",
        PLURAL,
    )
    REST_MOVES = sentence(
        "{symbols} are in too, so they get the Picos. They are in the wrong places.",
        "as in: 4 and 5",
        PLURAL,
    )
    FERMI_TILES = sentence(
        "{symbols} earned Fermis here, so they stay right there.", "as in: 4 and 5", PLURAL
    )
    PICO_TILES = sentence(
        "{symbols} earned Picos here. They are in the code, but somewhere else.",
        "as in: 4 and 5",
        PLURAL,
    )
    # Last Place
    NEVER_FIRST = sentence("In this game, the code never starts with {symbols}.", "as in: 4")
    ONE_PLACE_LEFT = sentence(
        "{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.",
        "as in: 4",
    )
    ONE_PLACE_EMPTY = sentence(
        "{symbols} is in the code, and the other places are taken. It goes here.", "as in: 4"
    )
    NOT_THESE = sentence(
        "Something must go in this place. But {symbols} are marked Not Here.",
        "as in: 4 and 5",
        PLURAL,
    )
    ONE_SYMBOL_LEFT = sentence(
        "Only {symbols} is left for this place, so it goes here.", "as in: 4"
    )
    # No Room
    WOULD_MOVE = sentence(
        "This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.",
        "as in: 4",
    )
    REST_WOULD_MOVE = sentence(
        "Only Pico is left. So if {symbols} is in the code, it must move somewhere else.",
        "as in: 4",
    )
    OTHER_PLACES_TAKEN = sentence(
        "But every other place is taken, by {others}. Cross out {symbols}.", "as in: 2 and 3; 4"
    )
    WOULD_STAY = sentence(
        "This row has no Pico. So if {symbols} are in the code, they must stay in these places.",
        "as in: 4 and 5",
        PLURAL,
    )
    REST_WOULD_STAY = sentence(
        "Only Fermi is left. So if {symbols} are in the code, they must stay in these places.",
        "as in: 4 and 5",
        PLURAL,
    )
    PLACE_TAKEN = sentence(
        "But {others} already have those places. Cross out {symbols}.",
        "as in: 2 and 3; 4 and 5",
        PLURAL,
    )
    # Same Spot
    SAME_SPOT = sentence(
        "{symbols} cannot both stay in that place and leave it. So it is not in the code.",
        "as in: 4",
    )
    TWO_SPOTS = sentence(
        "{symbols} cannot earn a Pico in this row either. So it must stay in this place too.",
        "as in: 4",
    )
    NOT_BOTH = sentence("But {symbols} cannot be in two places at once. Cross it out.", "as in: 4")
    EVERY_SPOT = sentence(
        "The code has empty places. These rows try {symbols} in one after the other.", "as in: 4"
    )
    NEVER_FERMI = sentence(
        "It never earned a Fermi, so each of those places is wrong for {symbols}.", "as in: 4"
    )
    NOWHERE = sentence("So there is nowhere for {symbols} to go. Cross it out.", "as in: 4")
    # Swap
    SWAP_EVEN = sentence(
        "The lower row has {symbols} instead of {others}, and as many clues.", "as in: 4; 3"
    )
    IN_TOO = sentence(
        "{others} is in the code, so {symbols} must be in the code too.", "as in: 3; 4"
    )
    IN_BOTH_ROWS = sentence(
        "One of these rows has more clues. Both rows have {symbols}, so look at what has changed.",
        "as in: 4 and 5",
    )
    EXTRA_CLUES = sentence(
        "Only {symbols} are left to earn this row's extra clues. So they are in the code.",
        "as in: 4 and 5",
        PLURAL,
    )
    SWAPPED_OUT = sentence(
        "The other clues hide among {others}. This row has no more clues, so cross out {symbols}.",
        "as in: 2 and 3; 4",
    )
    SHARED_EARN_ALL = sentence(
        "This row has {symbols} too, so they earn just as many clues here.",
        "as in: 4 and 5",
        PLURAL,
    )

    # Count Up
    KNOWN_FILL = sentence(
        "Let's count what is in the code. So far we know {count:one|two|three|four}: {symbols}.",
        "as in: two; 4 and 5",
    )
    ROW_FILLS = sentence(
        "This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of "
        "{symbols} are in the code.",
        "as in: two; 4, 5 and 6",
        PLURAL,
    )
    MORE_FILLS = sentence(
        "This row's clues say that {count:one|two|three|four} of {symbols} are in too. That is "
        "{total:one|two|three|four} altogether.",
        "as in: two; 4, 5 and 6; three",
        PLURAL,
    )
    REST_OF_ROW_FILLS = sentence(
        "Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That "
        "is {total:one|two|three|four} altogether.",
        "as in: 3; two; 4, 5 and 6; three",
        PLURAL,
    )
    WHOLE_CODE = sentence(
        "We counted {length:one|two|three|four}, which is the whole code. So the rest are out: "
        "{symbols}.",
        "as in: three; 4 and 5",
    )
    CODE_NEEDS = sentence(
        "We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} "
        "are left. So they are in.",
        "as in: two; 4 and 5",
        PLURAL,
    )
    ROW_OVERFLOWS = sentence(
        "This row needs {count:one|two|three|four} more, for its clues. That is too many: the "
        "code has only {length:one|two|three|four}!",
        "as in: two; three",
        PLURAL,
    )
    ROWS_SHARE = sentence(
        "So we counted {count:one|two|three|four} of them twice. They must be in both rows.",
        "as in: two",
        PLURAL,
    )
    IN_BOTH = sentence(
        "Only {symbols} can earn a clue in both rows. So they are in the code.",
        "as in: 4 and 5",
        PLURAL,
    )

    # What If
    PRETEND_OUT = sentence("Let's pretend that {symbols} is out, and see what happens.", "as in: 4")
    PRETEND_IN = sentence(
        "Let's pretend that {symbols} is in the code, and see what happens.", "as in: 4"
    )
    PRETEND_NOT_HERE = sentence(
        "Let's pretend that {symbols} does not go here, and see what happens.", "as in: 4"
    )
    PRETEND_HERE = sentence(
        "Let's pretend that {symbols} goes here, and see what happens.", "as in: 4"
    )
    TOO_MANY_CLUES = sentence(
        "But then {symbols} would each earn a clue here. That is more clues than this row has!",
        "as in: 4 and 5",
        PLURAL,
    )
    TOO_MANY_FERMIS = sentence(
        "But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!",
        "as in: 4 and 5",
        PLURAL,
    )
    TOO_MANY_PICOS = sentence(
        "But then {symbols} would each earn a Pico here. That is too many Picos for this row!",
        "as in: 4 and 5",
        PLURAL,
    )
    TOO_FEW_CLUES = sentence(
        "But with {symbols} crossed out, too few tiles are left to earn this row's "
        "{count:one|two|three|four} clues!",
        "as in: 4 and 5; two",
        PLURAL,
    )
    TOO_FEW_FERMIS = sentence(
        "But then too few tiles are left to earn this row's {count:one|two|three|four} Fermis!",
        "as in: two",
        PLURAL,
    )
    NO_PICO_STAYS = sentence(
        "{symbols} earn Fermis in this row. So they cannot be its Picos.", "as in: 4 and 5", PLURAL
    )
    NO_PICO_PLACES_TAKEN = sentence(
        "To earn a Pico, {symbols} would have to move. But the other places are taken, by "
        "{others}.",
        "as in: 4; 2 and 3",
    )
    NO_PICO_NO_PLACE = sentence(
        "To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.",
        "as in: 4",
    )
    TOO_FEW_PICOS = sentence(
        "But then too few tiles are left to earn this row's {count:one|two|three|four} Picos!",
        "as in: two",
        PLURAL,
    )
    CODE_OVERFULL = sentence(
        "But then {symbols} would all be in the code. It has only {count:one|two|three|four} "
        "places!",
        "as in: 4, 5, 6 and 7; three",
        PLURAL,
    )
    NO_PLACE_LEFT = sentence(
        "But {symbols} is in the code, and it is marked Not Here in each place left for it!",
        "as in: 4",
    )
    REALLY_OUT = sentence(
        "Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.",
        "as in: 4",
    )
    REALLY_IN = sentence(
        "Pretending that {symbols} is out went wrong. So {symbols} is really in the code.",
        "as in: 4",
    )
    REALLY_NOT_HERE = sentence(
        "Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.",
        "as in: 4",
    )
    REALLY_HERE = sentence(
        "Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.",
        "as in: 4",
    )

    # While the player pretends
    DOES_NOT_FOLLOW = sentence(
        "This pretend mark on {symbols} does not follow from the ones before it.", "as in: 4"
    )
    NOTHING_BREAKS = sentence(
        "No row breaks, so this proves nothing yet. Stop pretending, and try another mark."
    )

    # When no trick applies
    READ_FERMIS = sentence(
        "{count:one|two|three|four} of {symbols} are in the code, and already in their right "
        "places.",
        "as in: two; 4, 5 and 6",
        PLURAL,
    )
    READ_PICOS = sentence(
        "{count:one|two|three|four} of {symbols} are in the code, but in other places.",
        "as in: two; 4, 5 and 6",
        PLURAL,
    )
    READ_CLUES = sentence(
        "{count:one|two|three|four} of {symbols} are in the code.", "as in: two; 4, 5 and 6", PLURAL
    )
    READ_HOW_MANY_STAY = sentence(
        "Only {count:one|two|three|four} of them are already in their right places.",
        "as in: two",
        PLURAL,
    )
    FEW_CODES = sentence(
        "Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the "
        "secret.",
        "as in: two",
        PLURAL,
    )
    NO_TRICK = sentence("This is a tough one! None of my tricks works here.")
    GIFT = sentence("So here is a little help: {symbols} goes here.", "as in: 4")
    # A mark that is in doubt
    MARKED_OUT = sentence("You crossed out {symbols}. Let's check that.", "as in: 4")
    MARKED_IN = sentence("You marked that {symbols} is in the code. Let's check that.", "as in: 4")
    MARKED_HERE = sentence(
        "You marked that {symbols} goes in this place. Let's check that.", "as in: 4"
    )
    MARKED_NOT_HERE = sentence(
        "You marked that {symbols} cannot go in this place. Let's check that.", "as in: 4"
    )
    WHICH_EARN = sentence(
        "This row does not say which of {symbols} earn its clues.", "as in: 4, 5 and 6", PLURAL
    )
    WHICH_CLUE = sentence(
        "This row does not say whether {symbols} earns a Fermi or a Pico.", "as in: 4"
    )
    NO_ROW_SAYS = sentence("No row tells you that about {symbols} by itself.", "as in: 4")
    BOTH_FIT = sentence(
        "Both dashed codes fit what is lit, but only one has {symbols}.", "as in: 4"
    )
    BOTH_FIT_PLACE = sentence(
        "Both dashed codes fit what is lit, but only one has {symbols} in this place.", "as in: 4"
    )
    BREAKS_IF_OUT = sentence(
        "Without {symbols} in the code, these rows could not all get their clues.",
        "as in: 4 and 5",
        PLURAL,
    )
    BREAKS_IF_IN = sentence(
        "With {symbols} in the code, one of these rows would have different clues.",
        "as in: 4 and 5",
        PLURAL,
    )
    BREAKS_IF_HERE = sentence(
        "With {symbols} in this place, one of these rows would have different clues.",
        "as in: 4 and 5",
        PLURAL,
    )
    BREAKS_IF_NOT_HERE = sentence(
        "Without {symbols} in this place, one of these rows would have different clues.",
        "as in: 4 and 5",
        PLURAL,
    )
    BREAKS_MARKS = sentence(
        "No code could have that mark on {symbols} and your other marks too.", "as in: 4"
    )
    RUB_OUT = sentence("So let's rub out that mark on {symbols}.", "as in: 4")
    # A row that is broken
    ROW_BREAKS = sentence("With these marks, this row cannot earn its clues!")


class Aside(Message):
    """The words that stand beside a dashed row."""

    FITS = sentence("fits every clue", "beside a code that is being tried")
    FITS_LIT = sentence("fits what is lit", "beside a code that is being tried")
    BETTER = sentence("a better guess", "beside a code, in a review")
