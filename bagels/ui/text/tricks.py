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
