"""A finished game as text for a chat."""

from bagels.app.view_state import ViewState
from bagels.core.clues import Clue
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title

# They differ in shape as well as colour.
_MARKS = {Clue.FERMI: "🟩", Clue.PICO: "🔶", Clue.BAGEL: "⚪"}


def result_text(view: ViewState) -> str:
    slot = view.slot
    game = view.game
    title = ["Bagels", slot_title(slot)]
    if slot.mode.tally == "puzzles":
        title.append(tr("solved") if game.won else tr("not solved"))
        grid = []
        invitation = tr("Try the same puzzle: {challenge}")
    else:
        title.append(f"{len(game.turns) if game.won else 'X'}/{game.rules.guesses}")
        grid = ["".join(_MARKS[clue] for clue in turn.clues) for turn in game.turns]
        invitation = tr("Try the same code: {challenge}")
    if game.helped:
        title.append(tr("helped"))
    lines = [" · ".join(title), *grid]
    # The daily code is everyone's already, and a challenge would be a second try at it.
    if game.secret and not slot.day:
        lines.append(invitation.format(challenge=slot.challenge_for(game)))
    return "\n".join(lines)
