"""What the coach has lit, for a player who cannot see it."""

from bagels.app.view_state import ViewState
from bagels.core.rows import Row
from bagels.ui.text.captions import captions
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import listed
from bagels.ui.text.places import place_name
from bagels.ui.text.rows import row_spoken, with_full_stop
from bagels.ui.text.symbols import spoken


def pointing_spoken(view: ViewState) -> str:
    rules = view.slot.rules
    emphasis = view.emphasis
    beside = captions(view)
    parts = []
    for index, row in enumerate(view.rows):
        if row.lit:
            parts += [row_spoken(row), *_lit_tiles(view, row)]
        if row.lit and index in beside:
            parts.append(with_full_stop(beside[index].text))
    if emphasis.keys:
        keys = listed(spoken(rules, key) for key in emphasis.keys)
        parts.append(tr("Lit on the keypad: {keys}.", "as in: 1, 2 and 3").format(keys=keys))
    for place in emphasis.places:
        text = tr("Lit in the secret code: {place}.", "as in: Second")
        parts.append(text.format(place=place_name(place, rules, view.preferences.place_values)))
    return " ".join(parts)


def _lit_tiles(view: ViewState, row: Row) -> list[str]:
    if not view.emphasis.tiles or len(row.lit_places) == row.rules.length:
        return []
    text = tr("Lit: {symbol}, {place}.", "as in: Lit: 4, Second.")
    return [
        text.format(
            symbol=spoken(row.rules, row.symbols[place]),
            place=place_name(place, row.rules, view.preferences.place_values),
        )
        for place in sorted(row.lit_places)
    ]
