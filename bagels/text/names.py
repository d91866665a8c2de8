"""The names of modes and rule sets."""

from typing import NamedTuple

from bagels.core.modes import PUZZLES, SOLO, GameSlot, Mode
from bagels.core.names import UNNAMED
from bagels.core.rules import BEGINNER, CLASSIC, EMOJI, FOUR_DIGITS, STRICT, TWO_DIGITS, Rule, Rules
from bagels.text.language import Count, day_text, isolated, tr
from bagels.text.symbols import in_series

_RELEASED_BEGINNER = Rules(clues="by-position")  # players still have tallies under it


def presets() -> dict[Rules, str]:
    return {
        CLASSIC: tr("Classic"),
        TWO_DIGITS: tr("Two Digits"),
        BEGINNER: tr("Beginner"),
        FOUR_DIGITS: tr("Four Digits"),
        STRICT: tr("Strict", "rules in which every guess must fit the clues"),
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
        "late": ModeWords(tr("Past Daily")),
        "daily-puzzle": ModeWords(tr("Daily Puzzle")),
        "late-puzzle": ModeWords(tr("Past Daily Puzzle")),
        "puzzle-easy": ModeWords(tr("Easy Puzzle"), tr("Easy")),
        "puzzle-medium": ModeWords(tr("Medium Puzzle"), tr("Medium")),
        "puzzle-hard": ModeWords(tr("Hard Puzzle"), tr("Hard", "difficulty of a puzzle")),
        "puzzle-expert": ModeWords(tr("Expert Puzzle"), tr("Expert", "difficulty of a puzzle")),
        "friend": ModeWords(tr("With a Friend")),
        "challenge": ModeWords(tr("Challenge"), menu_item=tr("Set a Challenge")),
        "computer": ModeWords(tr("You Lead")),
        "solve": ModeWords(tr("Solve")),
        "practice": ModeWords(tr("Practice")),
    }[mode.name]


def difficulty_name(slot: GameSlot) -> str:
    return mode_words(PUZZLES[slot.difficulty - 1]).button


def mode_name(mode: Mode) -> str:
    return mode_words(mode).name


def rule_labels(rule: Rule) -> list[str]:
    """Return the rule's label in Custom, and then the names of its choices."""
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


def kind_of_code(rules: Rules) -> int:
    """Pick one of four wordings: digits, emoji, digits that may repeat, emoji that may repeat."""
    return (rules.symbols == "emoji") + 2 * rules.repeats


def _code_title(rules: Rules) -> str:
    n = rules.length
    texts = (
        tr("{count:One|Two|Three|Four|Five|Six} different digit(s)", "a title", n),
        tr("{count:One|Two|Three|Four|Five|Six} different emoji", "a title", n),
        tr("{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat", "a title", n),
        tr("{count:One|Two|Three|Four|Five|Six} emoji that may repeat", "a title", n),
    )
    return texts[kind_of_code(rules)].format(count=Count(n))


def rules_title(rules: Rules) -> str:
    if preset := presets().get(rules):
        return preset
    guesses = tr("%n guess(es)", "", rules.guesses)
    if rules == _RELEASED_BEGINNER:
        return in_series([presets()[BEGINNER], guesses])
    others = {
        tr("clues by position"): rules.clues == "by-position",
        tr("strict", "rules in which every guess must fit the clues"): rules.hard,
        tr("no leading zero"): not rules.leading_zero,
    }
    named = [name for name, holds in others.items() if holds]
    return in_series([_code_title(rules), *named, guesses])


def slot_title(slot: GameSlot) -> str:
    if slot.mode is SOLO:
        return rules_title(slot.rules)
    parts = [mode_name(slot.mode)]
    if slot.day:
        parts += [day_text(slot.day), *[difficulty_name(slot)] * bool(slot.difficulty)]
    elif not slot.mode.dated:
        parts.append(rules_title(slot.rules))
    return " · ".join(parts)


def unfinished_title(slot: GameSlot) -> str:
    # The start of a challenge's code is enough to tell it from another.
    return (
        f"{slot_title(slot)} · {isolated(str(slot.challenge)[:13])}"
        if slot.challenge
        else slot_title(slot)
    )


def plain_name(name: str) -> str:
    """Return a player's name with no marks of direction, for a field, a file or a comparison."""
    return tr("Player 1") if name == UNNAMED else name


def player_name(name: str) -> str:
    return isolated(plain_name(name))
