"""What the player's own pretend marks break. It only counts those marks, so it is not help."""

from bagels.coach.beats import Beat
from bagels.coach.lines import Line
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.what_if import conclusion
from bagels.core.game import Game
from bagels.text.language import tr
from bagels.text.symbols import CodeFormatter
from bagels.text.tricks import beat_text
from bagels.widgets.face import Mood, Speech


def break_in(game: Game) -> Beat | None:
    """Return the beat that shows what the real and the pretend marks break together."""
    beats = broken(Knowledge(game.rules, game.turns, game.marks.union(game.pretend or ())))
    return beats[-1] if beats else None


def is_pretended(game: Game) -> bool:
    """Say whether a break is the pretend marks' doing, as the real ones break nothing."""
    return not broken(Knowledge(game.rules, game.turns, game.marks))


def break_speech(
    beat: Beat, game: Game, format_code: CodeFormatter, checked: bool = False
) -> Speech:
    """Say what has broken. Unless they are `checked`, later pretend marks may not follow."""
    assert game.pretend
    if not is_pretended(game):
        text = tr("Your real marks already break this. Stop pretending, and check them.")
        return Speech(text, tr("Not quite"), Mood.MISSED)
    title = tr("Good, it broke!", "a row, by pretending")
    if beat.line is Line.CODE_OVERFULL:
        title = tr("Too many emoji!") if game.rules.symbols == "emoji" else tr("Too many digits!")
    elif beat.line is Line.NO_PLACE_LEFT:
        title = tr("No place is left for {symbol}!", "as in: 4")
        title = title.format(symbol=format_code(game.rules, beat.symbols))
    first, *later = game.pretend
    text = beat_text(
        conclusion(Knowledge(game.rules, game.turns), first.opposite), game.rules, format_code
    )
    if later and not checked:
        text = tr("If you marked only what had to follow, your first pretend mark is wrong.")
    return Speech(text, title, Mood.PRETENDING)
