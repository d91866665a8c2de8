"""A finished game as text for a chat."""

from bagels.core.challenge import Challenge
from bagels.core.clues import Clue
from bagels.core.game import Game
from bagels.core.tables import Table
from bagels.ui.words.language import tr
from bagels.ui.words.names import table_title

# They differ in shape as well as colour.
_MARKS = {Clue.FERMI: "🟩", Clue.PICO: "🔶", Clue.BAGEL: "⚪"}


def result_text(table: Table, game: Game) -> str:
    score = f"{len(game.turns) if game.won else 'X'}/{game.rules.guesses}"
    title = f"Bagels · {table_title(table)} · {score}"
    lines = [title + " · " + tr("helped") if game.helped else title]
    lines += ["".join(_MARKS[clue] for clue in turn.clues) for turn in game.turns]
    # The daily code is everyone's already, and a challenge would be a second try at it.
    if game.secret and not table.day:
        challenge = Challenge(game.rules, game.secret)
        lines.append(tr("Try the same code: {challenge}").format(challenge=challenge))
    return "\n".join(lines)
