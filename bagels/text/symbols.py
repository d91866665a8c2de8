"""Symbols, codes, clues and places, as they are written and as they are spoken."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtGui import QFont, QTextLayout

from bagels.core.clues import Clue, Clues
from bagels.core.draft import BLANK, Draft
from bagels.core.rows import Row
from bagels.core.rules import DIGITS, Rules, called
from bagels.text.language import Count, isolated, sentences, tr

_PICTURES = "🍎🐟🌙⭐🚗🔑🌵🎸🦋🏠"
_TO_EMOJI = str.maketrans(DIGITS, _PICTURES)

STRESS = "\N{START OF TEXT}"  # on each side of what is to be bold

# `written`, `stressed` or `spoken`: the same sentence serves the eye and the ear.
CodeFormatter = Callable[[Rules, str], str]


@cache
def has_emoji_font() -> bool:
    layout = QTextLayout(_PICTURES, QFont())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # Glyph 0 is the empty box.
    return all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def shows_emoji(rules: Rules) -> bool:
    return rules.symbols == "emoji" and has_emoji_font()


def written(rules: Rules, code: str) -> str:
    """Return a code as it is shown, which runs from left to right in any sentence."""
    symbols = code.translate(_TO_EMOJI) if shows_emoji(rules) else code
    return symbols if len(code) < 2 or symbols.isdigit() else isolated(symbols)


def stressed(rules: Rules, code: str) -> str:
    return STRESS + written(rules, code) + STRESS


def row_written(row: Row) -> str:
    plain = row.symbols if row.cursor is None else str(Draft(row.symbols, row.cursor))
    return written(row.rules, plain)


def spoken(rules: Rules, code: str) -> str:
    names = dict(zip(DIGITS, _emoji_names() if rules.symbols == "emoji" else DIGITS, strict=True))
    return " ".join(tr("blank") if symbol == BLANK else names[symbol] for symbol in code)


def _emoji_names() -> list[str]:
    return [
        *(tr("apple"), tr("fish"), tr("moon"), tr("star"), tr("car")),
        *(tr("key"), tr("cactus"), tr("guitar"), tr("butterfly"), tr("house")),
    ]


def clue_word(rules: Rules, clue: Clue) -> str:
    """Return a clue's word, which is the same in every language."""
    return "Bagels" if clue is Clue.BAGEL and rules.clues == "counted" else clue.value


def clues_written(rules: Rules, clues: Clues) -> str:
    return " ".join(clue_word(rules, clue) for clue in called(rules, clues))


def clues_spoken(rules: Rules, clues: Clues) -> str:
    fermis = clues.count(Clue.FERMI)
    picos = clues.count(Clue.PICO)
    if rules.clues == "by-position" or not fermis + picos:
        return in_series([clue_word(rules, clue) for clue in called(rules, clues)])
    parts = []
    if fermis:
        parts.append(
            tr("{count:one|two|three|four} Fermi(s)", "", fermis).format(count=Count(fermis))
        )
    if picos:
        parts.append(tr("{count:one|two|three|four} Pico(s)", "", picos).format(count=Count(picos)))
    return in_series(parts)


def in_series(items: Sequence[str]) -> str:
    """Return a list with pauses, and no "and"."""
    return tr(", ", "between spoken items, as in: one Fermi, two Picos").join(items)


def clue_meaning(rules: Rules, clue: Clue) -> str:
    emoji = rules.symbols == "emoji"
    counted = rules.clues == "counted"
    if clue is Clue.FERMI:
        return tr("Right emoji, right place") if emoji else tr("Right digit, right place")
    if clue is Clue.PICO:
        return tr("Right emoji, wrong place") if emoji else tr("Right digit, wrong place")
    if not counted:
        return tr("Not in the code")
    return tr("No emoji is in the code") if emoji else tr("No digit is in the code")


def clue_explained(rules: Rules, clue: Clue) -> str:
    """Return the clue's word and its meaning, as a sentence."""
    emoji = rules.symbols == "emoji"
    if clue is Clue.FERMI and emoji:
        return tr("Fermi: Right emoji, right place.")
    if clue is Clue.FERMI:
        return tr("Fermi: Right digit, right place.")
    if clue is Clue.PICO and emoji:
        return tr("Pico: Right emoji, wrong place.")
    if clue is Clue.PICO:
        return tr("Pico: Right digit, wrong place.")
    if rules.clues != "counted":
        return tr("Bagel: Not in the code.")
    if emoji:
        return tr("Bagels: No emoji is in the code.")
    return tr("Bagels: No digit is in the code.")


def first_clue_text(rules: Rules, clues: Clues) -> str:
    """Return what a new player's very first clue means."""
    heard = dict.fromkeys(called(rules, clues))
    lines = [clue_explained(rules, clue) for clue in heard]
    if rules.clues == "by-position":
        return sentences(*lines, tr("Each place gets its own clue, in order."))
    return sentences(*lines, "" if Clue.BAGEL in heard else tr("But which? That is the puzzle!"))


_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷"


def place_name(index: int, rules: Rules, place_values: bool = False) -> str:
    """Return the heading of a place, counted from 0 on the left."""
    if place_values:
        values = (
            *(tr("Ones"), tr("Tens"), tr("Hundreds"), tr("Thousands"), tr("Ten thousands")),
            *(tr("Hundred thousands"), tr("Millions"), tr("Ten millions")),
        )
        return values[rules.length - 1 - index]
    names = (
        *(tr("First"), tr("Second"), tr("Third"), tr("Fourth")),
        *(tr("Fifth"), tr("Sixth"), tr("Seventh"), tr("Eighth")),
    )
    return names[index]


def place_numeral(index: int, rules: Rules) -> str:
    """Return a place's value as a number, such as 100, for where its name does not fit."""
    power = rules.length - 1 - index
    return str(10**power) if power < 4 else f"10{_SUPERSCRIPTS[power]}"


def zero_rule(rules: Rules, place_values: bool) -> str:
    if rules.symbols != "digits":
        return ""
    if not rules.leading_zero:
        return tr("The code does not start with 0.")
    # Place values make a code look like a number.
    return tr("The code may start with 0.") if place_values else ""
