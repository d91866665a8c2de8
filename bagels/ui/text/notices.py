"""Notices in words."""

from string import Formatter

from bagels.core.clues import Turn
from bagels.core.notices import Notice, Topic
from bagels.core.rules import CLASSIC, Rules
from bagels.ui.text.language import tr, translated
from bagels.ui.text.numbers import Count, day_text
from bagels.ui.text.symbols import CodeFormatter, clues_written, written


def notice_text(
    notice: Notice, rules: Rules = CLASSIC, format_code: CodeFormatter = written
) -> str:
    rules = notice.rules or rules
    text = translated(notice.topic, notice.number)
    if notice.topic is Topic.CORRECTED:
        return f"{text} {corrections_text(notice.turns, rules, format_code)}"
    if notice.turns:
        return _about_turn(text, *notice.turns[0], rules, format_code)

    def value(placeholder: str) -> object:
        match placeholder:
            case "code" | "guess" | "symbol":
                return format_code(rules, notice.text)
            case "count" | "limit" | "last":
                return Count(notice.number)
            case "path" | "folder":
                return notice.path
            case "day" if notice.day:
                return day_text(notice.day)
        return notice.text

    return text.format(**{name: value(name) for _, name, _, _ in Formatter().parse(text) if name})


def corrections_text(
    turns: tuple[tuple[int, Turn], ...], rules: Rules, format_code: CodeFormatter
) -> str:
    text = tr("Row {row}: {guess} earns {clues}.", "as in: 2; 462; Fermi Pico")
    return " ".join(_about_turn(text, row, turn, rules, format_code) for row, turn in turns)


def _about_turn(text: str, row: int, turn: Turn, rules: Rules, format_code: CodeFormatter) -> str:
    guess = format_code(rules, turn.guess)
    clues = clues_written(rules, turn.clues)
    return text.format(row=row + 1, guess=guess, clues=clues)


def stars_text(stars: int) -> str:
    return notice_text(Notice(Topic.LESSON_DONE, number=stars))
