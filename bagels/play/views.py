"""Turns the state of a board into the values that its widgets draw."""

from bagels.core.clues import Clue
from bagels.core.game import Game
from bagels.core.phases.base import Can
from bagels.core.rules import DIGITS
from bagels.model.state import State
from bagels.play.emphasis import Emphasis
from bagels.text.language import tr
from bagels.text.rows import counted_text
from bagels.text.symbols import spoken
from bagels.widgets.keypad import KeyLook, KeysView
from bagels.widgets.secret import SecretPlace, SecretView


def shown_secret(state: State) -> str:
    """Return the secret if it is face up. A solution hides it, so that a class can be asked."""
    hidden_again = state.phase.over and state.coaching.talk
    return state.game.secret if state.phase.secret_face_up and not hidden_again else ""


def secret_spoken(state: State) -> str:
    secret = shown_secret(state)
    if not secret:
        return tr("The secret code is face down.")
    text = tr("The secret code is {code}.", "as in: 462")
    if state.phase.over:
        text = tr("The code was {code}.", "as in: 462")
    return text.format(code=spoken(state.game.rules, secret))


def secret_view(state: State, emphasis: Emphasis, caption: str) -> SecretView:
    game = state.game
    marks = emphasis.marks
    ghosts = {ghost.index: ghost.symbol for ghost in emphasis.ghosts}
    places = tuple(
        SecretPlace(
            marks.placed(place),
            marks.on(marks.placed(place), place).pretend,
            marks.barred(place),
            ghosts.get(place, ""),
            place in emphasis.places,
        )
        for place in range(game.rules.length)
    )
    secret, heard = shown_secret(state), secret_spoken(state)
    marked = not secret and any(map(marks.placed, range(game.rules.length)))
    caption = caption or (tr("What the marks say") if marked else tr("The secret code"))
    caption = counted_text(emphasis.fills) if emphasis.fills else caption
    return SecretView(game.rules, secret, places, game.won, caption, heard, emphasis.fills)


def keys_view(state: State, emphasis: Emphasis) -> KeysView:
    can = state.phase.allows
    told = _best_clues(state.game)
    return KeysView(
        state.game.rules,
        {digit: KeyLook(emphasis.marks.on(digit), told.get(digit)) for digit in DIGITS},
        has_keys=Can.GO in can,
        has_clues=Can.GIVE_CLUES in can,
        has_digits=Can.TYPE in can or Can.GIVE_CLUES not in can,
    )


def _best_clues(game: Game) -> dict[str, Clue]:
    """Return the best clue that each symbol has earned, if the clues are by position."""
    if game.rules.clues != "by-position":
        return {}
    earned = {pair for turn in game.turns for pair in zip(*turn, strict=True)}
    return {symbol: best for best in reversed(Clue) for symbol, clue in earned if clue is best}
