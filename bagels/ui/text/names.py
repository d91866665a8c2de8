"""The names of modes and rule sets."""

from typing import NamedTuple

from bagels.core.modes import LESSON, SOLO, Mode
from bagels.core.names import UNNAMED
from bagels.core.rules import BEGINNER, CLASSIC, EMOJI, FOUR_DIGITS, HARD, TWO_DIGITS, Rule, Rules
from bagels.core.slots import GameSlot
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import day_text, in_words, sentence_case

_RELEASED_BEGINNER = Rules(clues="by-position")  # players still have tallies under it


def presets() -> dict[Rules, str]:
    return {
        CLASSIC: tr("Classic"),
        TWO_DIGITS: tr("Two Digits"),
        BEGINNER: tr("Beginner"),
        FOUR_DIGITS: tr("Four Digits"),
        HARD: tr("Strict", "rules in which every guess must fit the clues"),
        EMOJI: tr("Emoji"),
    }


class ModeWords(NamedTuple):
    name: str
    button: str = ""  # where its card says the rest
    menu_item: str = ""  # where the name will not do


def mode_words(mode: Mode) -> ModeWords:
    return {
        "solo": ModeWords(tr("Solo")),
        "daily": ModeWords(tr("Daily")),
        "late": ModeWords(tr("Past Daily"), menu_item=tr("Past Dailies")),
        "puzzle-easy": ModeWords(tr("Easy Puzzle"), tr("Easy")),
        "puzzle-medium": ModeWords(tr("Medium Puzzle"), tr("Medium")),
        "puzzle-hard": ModeWords(tr("Hard Puzzle"), tr("Hard", "grade of a puzzle")),
        "friend": ModeWords(tr("A Friend Leads"), tr("Play Here")),
        "challenge": ModeWords(tr("Challenge"), tr("Send a Code"), tr("Set a Challenge")),
        "computer": ModeWords(tr("You Lead, the Computer Guesses")),
        "solve": ModeWords(tr("Solve")),
        "lesson": ModeWords(tr("Learn")),
        "practice": ModeWords(tr("Practice")),
    }[mode.name]


def mode_name(mode: Mode) -> str:
    return mode_words(mode).name


def rule_labels(rule: Rule) -> list[str]:
    """The rule's label in Custom, and then the names of its choices."""
    labels = {
        "length": [tr("Length")],
        "repeats": [tr("Symbols may repeat")],
        "clues": [tr("Clues"), tr("Counted, as in Classic"), tr("One for each place, in order")],
        "symbols": [tr("Symbols"), tr("Digits"), tr("Emoji")],
        "guesses": [tr("Guesses")],
        "hard": [tr("Strict: guesses must fit the clues")],
        "leading_zero": [tr("The code may start with 0")],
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
    guesses = tr("%n guess(es)", "", rules.guesses)
    if rules == _RELEASED_BEGINNER:
        return f"{presets()[BEGINNER]}, {guesses}"
    others = {
        tr("clues by position"): rules.clues == "by-position",
        tr("strict", "rules in which every guess must fit the clues"): rules.hard,
        tr("no leading zero"): not rules.leading_zero,
    }
    named = [name for name, holds in others.items() if holds]
    return ", ".join([sentence_case(code_kind(rules)), *named, guesses])


def slot_title(slot: GameSlot) -> str:
    if slot.mode is SOLO:
        return rules_title(slot.rules)
    parts = [mode_name(slot.mode)]
    if slot.day:
        parts.append(day_text(slot.day))
    elif not slot.mode.dated and slot.mode is not LESSON:
        parts.append(rules_title(slot.rules))
    return " · ".join(parts)


def unfinished_title(slot: GameSlot) -> str:
    # The start of a challenge's code is enough to tell it from another.
    return (
        f"{slot_title(slot)} · {str(slot.challenge)[:13]}" if slot.challenge else slot_title(slot)
    )


def player_name(name: str) -> str:
    return tr("Player 1") if name == UNNAMED else name


def window_title(slot: GameSlot, player: str) -> str:
    name = player_name(player).replace("[*]", "[*][*]")  # or Qt would take that out
    game = "" if slot == GameSlot() else slot_title(slot)
    return " – ".join(filter(None, [name, game, "Bagels"]))
