"""The names of the ten tricks."""

from bagels.core.tricks import Trick
from bagels.ui.text.language import tr


def trick_name(trick: Trick) -> str:
    names = {
        Trick.BAGELS: "Bagels",
        Trick.ONLY_ONES_LEFT: tr("Only Ones Left", "the name of a trick"),
        Trick.ALL_USED_UP: tr("All Used Up", "the name of a trick"),
        Trick.STAY_OR_MOVE: tr("Stay or Move", "the name of a trick"),
        Trick.LAST_PLACE: tr("Last Place", "the name of a trick"),
        Trick.NO_ROOM: tr("No Room", "the name of a trick"),
        Trick.SAME_SPOT: tr("Same Spot", "the name of a trick"),
        Trick.SWAP: tr("Swap", "the name of a trick"),
        Trick.COUNT_UP: tr("Count Up", "the name of a trick"),
        Trick.TRY_EACH_WAY: tr("Try Each Way", "the name of a trick"),
    }
    return names[trick]


def trick_rule(trick: Trick) -> str:
    """The trick in a line, to remember it by."""
    rules = {
        Trick.BAGELS: tr("Nothing in a Bagels row is in the code."),
        Trick.ONLY_ONES_LEFT: tr("If just enough tiles are left to earn the clues, they are in."),
        Trick.ALL_USED_UP: tr("Once a row's clues are all taken, the rest of it is out."),
        Trick.STAY_OR_MOVE: tr("A Fermi stays where it is. A Pico has to move."),
        Trick.LAST_PLACE: tr("If only one place is left for it, that is where it goes."),
        Trick.NO_ROOM: tr("If there is no place where it could go, it is out."),
        Trick.SAME_SPOT: tr("If no spot suits all the rows that it is in, it is out."),
        Trick.SWAP: tr("If one swap wins a clue, the new tile is in and the old one is out."),
        Trick.COUNT_UP: tr("Add up the clues of rows that share nothing."),
        Trick.TRY_EACH_WAY: tr("Try every way, and keep only those that fit."),
    }
    return rules[trick]
