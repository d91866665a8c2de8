"""The names of modes and rule sets."""

from bagels.core.rules import BEGINNER, CLASSIC, EMOJI, FOUR_DIGITS, Rules
from bagels.core.slots import GameSlot, Mode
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
        Mode.SOLO: tr("Solo"),
        Mode.DAILY: tr("Daily"),
        Mode.FRIEND: tr("A Friend Leads"),
        Mode.COMPUTER: tr("You Lead, the Computer Guesses"),
        Mode.CHALLENGE: tr("Challenge"),
    }
    return names[mode]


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
    if slot.mode is Mode.SOLO:
        return rules_title(slot.rules)
    parts = [mode_name(slot.mode)]
    if slot.day:
        parts.append(day_text(slot.day))
    elif slot.mode is not Mode.DAILY:
        parts.append(rules_title(slot.rules))
    return " · ".join(parts)
