"""What the coach says while it shows a trick."""

from bagels.coach.beats import Ask, Beat, Dashed
from bagels.coach.lines import Verdict
from bagels.core.rules import Rules
from bagels.ui.text.coach.comparing_lines import comparing_lines
from bagels.ui.text.coach.lesson_lines import lesson_lines
from bagels.ui.text.coach.one_row_lines import one_row_lines
from bagels.ui.text.coach.other_lines import other_lines
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure, in_words, listed, sentence_case
from bagels.ui.text.symbols import CodeFormatter


def beat_text(beat: Beat, rules: Rules, format_code: CodeFormatter) -> str:
    n = beat.number or len(beat.symbols) or 1
    text = (one_row_lines(n) | comparing_lines(n) | other_lines(n) | lesson_lines(n))[beat.line]
    filled = text.format(
        symbols=listed(format_code(rules, symbol) for symbol in beat.symbols),
        others=listed(format_code(rules, symbol) for symbol in beat.others),
        count=in_words(n),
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
    texts = {
        Verdict.FITS: tr("fits every clue", "beside a code that is being tried"),
        Verdict.FITS_LIT: tr("fits what is lit", "beside a code that is being tried"),
        Verdict.TOO_MANY_CLUES: tr("too many clues for row {row}", "as in: for row 2"),
        Verdict.TOO_MANY_FERMIS: tr("too many Fermis for row {row}", "as in: for row 2"),
        Verdict.TOO_MANY_PICOS: tr("too many Picos for row {row}", "as in: for row 2"),
        Verdict.TOO_FEW_CLUES: tr("too few clues for row {row}", "as in: for row 2"),
        Verdict.TOO_FEW_FERMIS: tr("too few Fermis for row {row}", "as in: for row 2"),
        Verdict.TOO_FEW_PICOS: tr("too few Picos for row {row}", "as in: for row 2"),
    }
    return texts[dashed.verdict].format(row=figure((dashed.row or 0) + 1))
