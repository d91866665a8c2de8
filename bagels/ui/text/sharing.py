"""A finished game as text for a chat."""

from bagels.app.view_state import ViewState
from bagels.core.clues import Clue
from bagels.ui.text.language import tr
from bagels.ui.text.names import slot_title

# They differ in shape as well as colour.
_MARKS = {Clue.FERMI: "🟩", Clue.PICO: "🔶", Clue.BAGEL: "⚪"}


def result_text(view: ViewState) -> str:
    slot = view.slot
    game = view.phase.game
    score = f"{len(game.turns) if game.won else 'X'}/{game.rules.guesses}"
    if puzzle := bool(slot.mode.level):
        score = tr("solved") if game.won else tr("not solved")
    title = f"Bagels · {slot_title(slot)} · {score}"
    lines = [title + " · " + tr("helped") if game.helped else title]
    lines += ["".join(_MARKS[clue] for clue in turn.clues) for turn in game.turns if not puzzle]
    # The daily code is everyone's already, and a challenge would be a second try at it.
    if game.secret and not slot.day:
        text = (
            tr("Try the same puzzle: {challenge}")
            if puzzle
            else tr("Try the same code: {challenge}")
        )
        lines.append(text.format(challenge=slot.challenge_for(game)))
    return "\n".join(lines)
