"""The words of marking: the tools, what a mark is called, and pretending."""

from bagels.core.draft import BLANK
from bagels.core.game import Mark, Tool
from bagels.core.marks import Look, Marks, Shows
from bagels.core.rules import Rules
from bagels.text.language import Count, tr
from bagels.text.symbols import CodeFormatter, in_series, place_name, spoken, written


def tool_meaning(tool: Tool) -> str:
    return {
        Tool.OUT: tr("It is not in the code."),
        Tool.IN: tr("It is in the code."),
        Tool.HERE: tr("It goes in this place."),
        Tool.NOT_HERE: tr("It does not go in this place."),
    }[tool]


def mark_spoken(mark: Look) -> str:
    names = {
        Shows.NOTHING: tr("unmarked"),
        Shows.OUT: tr("ruled out"),
        Shows.IN: tr("in the code"),
        Shows.HERE: tr("right here", "a digit's place"),
        Shows.IN_ELSEWHERE: tr("in the code, but not here"),
        Shows.NOT_HERE: tr("not here", "a digit's place"),
    }
    return in_series([names[mark.shows], *([tr("pretend", "a mark")] if mark.pretend else [])])


def mark_name(rules: Rules, symbol: str, index: int | None, place_values: bool) -> str:
    """Name a tile, as "4" or "4, Second"."""
    places = [] if index is None else [place_name(index, rules, place_values)]
    return in_series([spoken(rules, symbol or BLANK), *places])


def mark_state(marks: Marks, symbol: str, index: int | None) -> str:
    """Say what is marked about a symbol, or about it in one place."""
    holds, fails = Mark(symbol, index, True), Mark(symbol, index, False)
    name = tr("ruled out") if fails in marks.known else tr("unmarked")
    if holds in marks.known:
        name = tr("in the code") if index is None else tr("in this place")
    return in_series([name, *[tr("pretend", "a mark")] * bool(marks.pretend & {holds, fails})])


def what_if_question(mark: Mark, rules: Rules, format_code: CodeFormatter) -> str:
    text = {
        Tool.OUT: tr("What if {symbol} is out?", "as in: 4"),
        Tool.IN: tr("What if {symbol} is in the code?", "as in: 4"),
        Tool.HERE: tr("What if {symbol} goes in the {place:first|second|third|fourth} place?"),
        Tool.NOT_HERE: tr(
            "What if {symbol} is not in the {place:first|second|third|fourth} place?"
        ),
    }[mark.tool]
    return text.format(symbol=format_code(rules, mark.symbol), place=Count((mark.index or 0) + 1))


def making_mark(mark: Mark, rules: Rules) -> str:
    """Return the label of a button that makes this mark."""
    text = {
        Tool.OUT: tr("Cross Out {symbol}", "as in: 4"),
        Tool.IN: tr("Mark {symbol} In", "as in: 4"),
        Tool.HERE: tr("Mark {symbol} Here", "as in: 4"),
        Tool.NOT_HERE: tr("Mark {symbol} Not Here", "as in: 4"),
    }[mark.tool]
    return text.format(symbol=written(rules, mark.symbol))


def other_half(picked: str | int, rules: Rules, format_code: CodeFormatter) -> str:
    if isinstance(picked, int):
        return tr("What goes in this place of the code? Type it.")
    text = tr("Now choose a place in the secret code, to mark {symbol} there.", "as in: 4")
    return text.format(symbol=format_code(rules, picked))
