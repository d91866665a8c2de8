"""The names of modes and rule sets."""

from bagels.app.view_state import ViewState
from bagels.core.modes import SOLO, Mode
from bagels.core.rules import BEGINNER, CLASSIC, EMOJI, FOUR_DIGITS, Rule, Rules
from bagels.core.slots import GameSlot
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import day_text, in_words, sentence_case


def presets() -> dict[Rules, str]:
    return {
        CLASSIC: tr("Classic"),
        BEGINNER: tr("Beginner"),
        FOUR_DIGITS: tr("Four Digits"),
        EMOJI: tr("Emoji"),
    }


def mode_name(mode: Mode) -> str:
    names = {
        "solo": tr("Solo"),
        "daily": tr("Daily"),
        "friend": tr("A Friend Leads"),
        "computer": tr("You Lead, the Computer Guesses"),
        "challenge": tr("Challenge"),
    }
    return names[mode.name]


def is_mode(mode: Mode, view: ViewState) -> bool:
    return view.slot.mode is mode


def rule_labels(rule: Rule) -> list[str]:
    """The rule's label in Custom, and then the names of its choices."""
    labels = {
        "length": [tr("&Length:")],
        "repeats": [tr("Symbols may &repeat")],
        "clues": [tr("&Clues:"), tr("Counted, as in Classic"), tr("One for each place, in order")],
        "symbols": [tr("&Symbols:"), tr("Digits"), tr("Emoji")],
        "guesses": [tr("&Guesses:")],
    }
    return labels[rule.name]


def code_kind(rules: Rules) -> str:
    """Such as "three different digits"."""
    n = rules.length
    if rules.symbols == "emoji" and rules.repeats:
        text = tr("{count} emoji(s) that may repeat", "", n)
    elif rules.symbols == "emoji":
        text = tr("{count} different emoji(s)", "", n)
    elif rules.repeats:
        text = tr("{count} digit(s) that may repeat", "", n)
    else:
        text = tr("{count} different digit(s)", "", n)
    return text.format(count=in_words(n))


def rules_title(rules: Rules) -> str:
    if preset := presets().get(rules):
        return preset
    parts = [sentence_case(code_kind(rules)), tr("%n guess(es)", "", rules.guesses)]
    if rules.clues == "by-position":
        parts.insert(1, tr("clues by position"))
    return ", ".join(parts)


def slot_title(slot: GameSlot) -> str:
    if slot.mode is SOLO:
        return rules_title(slot.rules)
    parts = [mode_name(slot.mode)]
    if slot.day:
        parts.append(day_text(slot.day))
    elif not slot.mode.dated:
        parts.append(rules_title(slot.rules))
    return " · ".join(parts)


def unfinished_title(slot: GameSlot) -> str:
    return f"{slot_title(slot)} · {slot.challenge}" if slot.challenge else slot_title(slot)


def window_title(slot: GameSlot) -> str:
    return "Bagels" if slot == GameSlot() else f"{slot_title(slot)} – Bagels"
