"""The cards of the ways to play."""

from bagels.app.view_state import ViewState
from bagels.core.modes import DAILY
from bagels.core.slots import GameSlot
from bagels.core.tally import Outcome
from bagels.ui.text.language import tr
from bagels.ui.text.names import code_kind, presets
from bagels.ui.text.numbers import in_words


def way_words(way: str, view: ViewState) -> tuple[str, str]:
    """A card's title, and a line about it."""
    rules = view.chosen_rules
    solo = tr("Find {kind} in {count} guess(es).", "", rules.guesses)
    solo = solo.format(kind=code_kind(rules), count=in_words(rules.guesses))
    if rules.hard:
        solo = tr("Every guess must fit all the clues so far.")
    elif rules.clues == "by-position":
        solo = tr("Each place gets its own clue, in order.")
    return {
        "solo": (presets().get(rules, tr("Solo")), solo),
        "daily": (tr("Daily"), tr("One code a day, the same for everyone.")),
        "puzzles": (tr("Puzzles"), tr("The clues are given. Only one code fits.")),
        "friend": (tr("With a Friend"), tr("One hides a code, or sends it. One guesses.")),
        "computer": (tr("You Lead"), tr("Think of a code. The computer will find it.")),
        "solve": (tr("Solve"), tr("Enter the clues from a game on paper.")),
    }[way]


def way_badge(way: str, view: ViewState) -> str:
    if way == DAILY.way and view.todays_daily:
        return tr("Lost today") if view.todays_daily is Outcome.LOST else tr("Won today")
    if any(slot.mode.way == way and _has_button(slot, view) for slot in view.under_way):
        return tr("Game waiting")
    return tr("Not played today") if way == DAILY.way else ""


def _has_button(slot: GameSlot, view: ViewState) -> bool:
    """The others are listed as unfinished games."""
    day = view.today if slot.mode.dated else None
    return slot == GameSlot(slot.mode, slot.mode.rules_for(view.chosen_rules), day)


def set_aside(view: ViewState) -> list[GameSlot]:
    """The games under way, apart from the one on the board."""
    return [slot for slot in view.under_way if slot != view.slot]
