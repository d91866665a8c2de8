"""What the coach says while it shows a trick."""

from bagels.coach.beats import Ask, Beat, Dashed
from bagels.core.rules import Rules
from bagels.ui.text.language import tr, translated
from bagels.ui.text.numbers import Count, figure, listed, sentence_case
from bagels.ui.text.symbols import CodeFormatter


def beat_text(beat: Beat, rules: Rules, format_code: CodeFormatter) -> str:
    n = beat.number or len(beat.symbols) or 1
    text = translated(beat.line, n)
    filled = text.format(
        symbols=listed(format_code(rules, symbol) for symbol in beat.symbols),
        others=listed(format_code(rules, symbol) for symbol in beat.others),
        count=Count(n),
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


def verdict_text(dashed: Dashed) -> str:
    if dashed.verdict is None:
        return ""
    return translated(dashed.verdict).format(row=figure((dashed.row or 0) + 1))
