"""The words of a verdict on a game."""

from bagels.core.game import Game
from bagels.core.rows import Verdict
from bagels.text.language import decimal, listed, sentences, tr
from bagels.text.tricks import trick_name

# In guesses:
_PERFECT = 0.05
_NEARLY_PERFECT = 0.3
_WELL_PLAYED = 0.8
_LUCK = 0.6
_MOST_TRICKS = 3


def verdict_text(verdict: Verdict, game: Game) -> str:
    """Say how well a game was played, and how lucky it was. A loser is never called lucky."""
    if len(game.turns) == 1:
        return ""
    cost = tr("Guesses given away: {number}.", "against best play, as in: 0.38")
    play = tr("A trick or two would save you guesses.")
    if verdict.given_away < _PERFECT:
        play, cost = tr("Perfect play."), ""
    elif verdict.given_away < _NEARLY_PERFECT:
        play = tr("Nearly perfect.")
    elif verdict.given_away < _WELL_PLAYED:
        play = tr("Well played.")
    luck = tr("Your luck was ordinary.") if game.won else ""
    if verdict.luck < -_LUCK:
        luck = tr("You were unlucky.")
    elif verdict.luck > _LUCK and game.won:
        luck = tr("You were lucky.")
    return sentences(play, luck, cost.format(number=decimal(verdict.given_away)))


def tricks_text(verdict: Verdict) -> str:
    """Name the hardest tricks that the player's own marks used, if any."""
    names = [trick_name(trick) for trick in verdict.tricks[-_MOST_TRICKS:]]
    text = tr("Your marks used {tricks}!", "as in: Bagels and Count Up")
    return text.format(tricks=listed(names)) if names else ""
