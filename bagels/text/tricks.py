"""The names of the tricks, and what the coach says while it shows a trick."""

from bagels.coach.beats import Ask, Beat
from bagels.core.rules import Rules
from bagels.core.tricks import Trick
from bagels.text.language import Count, listed, sentence_case, tr, translated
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
