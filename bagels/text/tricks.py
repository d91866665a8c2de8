"""The names of the tricks and lessons, and what the coach says while it shows a trick."""

from bagels.coach.beats import Ask, Beat
from bagels.core.game import Fact, Game
from bagels.core.lessons import Lesson, Stop
from bagels.core.modes import Mode
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import Trick
from bagels.text.language import Count, listed, sentence_case, tr, translated
from bagels.text.names import mode_name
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


def trick_rule(trick: Trick) -> str:
    """Return the trick in a line, to remember it by."""
    rules = {
        Trick.BAGELS: tr("Nothing in a Bagels row is in the code."),
        Trick.ONLY_ONES_LEFT: tr("If just enough tiles are left to earn the clues, they are in."),
        Trick.ALL_USED_UP: tr("Once a row's clues are all taken, the rest of it is out."),
        Trick.STAY_OR_MOVE: tr("A Fermi stays where it is. A Pico has to move."),
        Trick.LAST_PLACE: tr("If it is in, and only one place is left for it, it goes there."),
        Trick.NO_ROOM: tr("If there is no place where it could go, it is out."),
        Trick.SAME_SPOT: tr("If the rows disagree about a tile's place, it is out."),
        Trick.SWAP: tr(
            "Two rows differ by one tile. The tile that wins a clue is in, and the other is out."
        ),
        Trick.COUNT_UP: tr("Add up the clues of rows that share nothing. How much room is left?"),
        Trick.WHAT_IF: tr("Pretend a mark. If a row then breaks, the opposite is true."),
    }
    return rules[trick]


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


def lesson_name(lesson: Lesson) -> str:
    if lesson.trick:
        return trick_name(lesson.trick)
    return {"clues": tr("The Clues"), "good-guess": tr("A Good Guess")}[lesson.name]


def stop_name(stop: Stop) -> str:
    if isinstance(stop, Lesson):
        return lesson_name(stop)
    return mode_name(stop) if isinstance(stop, Mode) else tr("Prove It")


def what_about(asked: Fact, game: Game, format_code: CodeFormatter) -> str:
    if game.pretend:
        text = tr(
            "I pretended that {symbol} is in, and marked what follows. If a row breaks, it is out."
        )
    elif asked.index is None:
        text = tr("Must {symbol} be in the code? Must it be out? Or could it be either?")
    else:
        text = tr(
            "Must {symbol} go in the {place:first|second|third} place? "
            "Or must it not? Or could it be either?"
        )
    place = Count((asked.index or 0) + 1)
    return text.format(symbol=format_code(CLASSIC, asked.symbol), place=place)
