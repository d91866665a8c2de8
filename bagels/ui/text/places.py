"""The headings of a code's places, on the board and in the notebook."""

from bagels.app.view_state import ViewState
from bagels.core.rules import Rules
from bagels.ui.text.language import tr

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷"
_LONGEST_IN_WORDS = 4  # places


def place_name(index: int, rules: Rules, place_values: bool = False) -> str:
    """The heading of a place, counted from 0 on the left."""
    if place_values:
        values = (
            *(tr("Ones"), tr("Tens"), tr("Hundreds"), tr("Thousands"), tr("Ten thousands")),
            *(tr("Hundred thousands"), tr("Millions"), tr("Ten millions")),
        )
        return values[rules.length - 1 - index]
    names = (
        *(tr("First"), tr("Second"), tr("Third"), tr("Fourth")),
        *(tr("Fifth"), tr("Sixth"), tr("Seventh"), tr("Eighth")),
    )
    return names[index]


def place_numeral(index: int, rules: Rules) -> str:
    """For where a place value's name does not fit."""
    power = rules.length - 1 - index
    return str(10**power) if power < 4 else f"10{_SUPERSCRIPTS[power]}"


def place_heading(view: ViewState, index: int) -> str:
    rules = view.slot.rules
    values = view.preferences.place_values
    long = values and rules.length > _LONGEST_IN_WORDS
    return place_numeral(index, rules) if long else place_name(index, rules, values)
