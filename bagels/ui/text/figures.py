"""Tallies with their captions, and what New Game would cost."""

from bagels.app.view_state import ViewState
from bagels.core.modes import LATE
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally
from bagels.ui.text.language import tr

Figures = dict[str, object]


def tally_figures(slot: GameSlot, tally: Tally) -> Figures:
    match slot.mode.tally:
        case "none":
            return {}
        case "puzzles":
            return {
                tr("First try"): tally.wins - tally.helped,
                tr("Helped", "puzzles solved with help or retries"): tally.helped,
                tr("Gave up"): tally.losses,
            }
        case "computer":
            figures: Figures = {tr("Found"): tally.wins, tr("Missed"): tally.losses}
        case "player":
            figures = {tr("Wins"): tally.wins, tr("Losses"): tally.losses}
    return figures if slot.mode is LATE else figures | {tr("Streak"): tally.streak}


def giving_up_question(view: ViewState) -> tuple[str, str]:
    """The question, and the answer that goes ahead."""
    if view.phase.holds_work and view.slot.mode.tally == "computer":
        return tr("Give up this game? Your answers will be lost."), tr("Give Up")
    if view.phase.holds_work:
        return tr("Remove all the rows, and start again?"), tr("Remove All")
    if view.slot.mode.tally == "puzzles":
        return tr("Give up this puzzle, and see its solution?"), tr("Give Up")
    return tr("Give up this game?") + " " + _giving_up_cost(view), tr("Give Up")


def new_game_cost(view: ViewState) -> str:
    mode = view.slot.mode
    phase = view.phase
    if phase.at_stake:
        return tr("Give up this game.") + " " + _giving_up_cost(view)
    if phase.holds_work:
        return tr("Remove all the rows, and start again.")
    if mode.keeps_code and phase.cleared():
        return tr("Clear the row. The code stays, and nothing is counted.")
    if mode.leads_to_solo:
        return tr("Return to solo play. It costs nothing.")
    return tr("Start the next game. It costs nothing.")


def _giving_up_cost(view: ViewState) -> str:
    return tr("It counts as a loss.") if view.game.tallied else tr("It changes no tally.")
