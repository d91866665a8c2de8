"""The names of the tricks, what the coach says while it shows one, and its verdict on a game."""

from bagels.coach.beats import Ask, Beat
from bagels.core.game import Game
from bagels.core.rows import Verdict
from bagels.core.rules import Rules
from bagels.core.tricks import Trick
from bagels.text.language import Count, listed, sentence_case, sentences, tr, translated
from bagels.text.symbols import CodeFormatter


def trick_name(trick: Trick) -> str:
    names = {
        Trick.BAGELS: "Bagels",
        Trick.ONLY_ONES_LEFT: tr("Only Ones Left", "the name of a trick"),
        Trick.ALL_USED_UP: tr("All Used Up", "the name of a trick"),
        Trick.STAY_OR_MOVE: tr("Stay or Move", "the name of a trick"),
        Trick.LAST_PLACE: tr("Last Place", "the name of a trick"),
        Trick.NO_ROOM: tr("No Room", "the name of a trick"),
        Trick.SAME_SPOT: tr("Same Spot", "the name of a trick"),
        Trick.SWAP: tr("Swap", "the name of a trick"),
        Trick.COUNT_UP: tr("Count Up", "the name of a trick"),
        Trick.WHAT_IF: tr("What If", "the name of a trick"),
    }
    return names[trick]


def beat_text(beat: Beat, rules: Rules, format_code: CodeFormatter) -> str:
    n = beat.number or len(beat.symbols) or 1
    text = translated(beat.line, n)
    filled = text.format(
        symbols=listed(format_code(rules, symbol) for symbol in beat.symbols),
        others=listed(format_code(rules, symbol) for symbol in beat.others),
        count=Count(n),
        total=Count(sum(map(bool, beat.fills)) or n),
        length=Count(rules.length),
    )
    return sentence_case(filled)


def question_text(ask: Ask, rules: Rules) -> str:
    if rules.symbols == "emoji":
        return {
            Ask.OUT: tr("Which emoji can you cross out?"),
            Ask.IN: tr("Which emoji must be in the code?"),
            Ask.STAYS: tr("Which emoji stays right where it is?"),
            Ask.MOVES: tr("Which emoji is in the code, but has to move?"),
            Ask.BELONGS: tr("Which emoji belongs in this place?"),
        }[ask]
    return {
        Ask.OUT: tr("Which digit can you cross out?"),
        Ask.IN: tr("Which digit must be in the code?"),
        Ask.STAYS: tr("Which digit stays right where it is?"),
        Ask.MOVES: tr("Which digit is in the code, but has to move?"),
        Ask.BELONGS: tr("Which digit belongs in this place?"),
    }[ask]


# In guesses:
_PERFECT = 0.05
_NEARLY_PERFECT = 0.3
_WELL_PLAYED = 0.8
_FAIR = 1.5
_LUCK = 0.6
_MOST_TRICKS = 3


def verdict_text(verdict: Verdict, game: Game) -> str:
    """Say how well a game was played, and how lucky it was. A loser is never called lucky."""
    if len(game.turns) == 1:
        return ""
    play = tr("Some guesses told you little.")
    if verdict.given_away < _PERFECT:
        play = tr("Perfect play.")
    elif verdict.given_away < _NEARLY_PERFECT:
        play = tr("Nearly perfect.")
    elif verdict.given_away < _WELL_PLAYED:
        play = tr("Well played.")
    elif verdict.given_away < _FAIR:
        play = tr("A trick or two would save you guesses.")
    if verdict.luck < -_LUCK:
        return sentences(play, tr("You were unlucky."))
    return sentences(play, tr("You were lucky.") * (verdict.luck > _LUCK and game.won))


def tricks_text(verdict: Verdict) -> str:
    """Name the hardest tricks that the player's own marks used, if any."""
    names = [trick_name(trick) for trick in verdict.tricks[-_MOST_TRICKS:]]
    text = tr("Your marks used {tricks}!", "as in: Bagels and Count Up")
    return text.format(tricks=listed(names)) if names else ""
