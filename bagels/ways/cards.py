"""What each card says, and where it leads. Its badge and its press look up the same game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bagels.core import modes
from bagels.core.modes import PUZZLES, SOLO, GameSlot, Mode
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tally import Outcome
from bagels.core.tricks import puzzle_lengths
from bagels.learn.stops import STAGES, stages_passed
from bagels.model.games import choose_puzzle_length
from bagels.model.state import State
from bagels.shell import commands as cmd
from bagels.shell.menus import mode_choice, rules_choice, slot_choice
from bagels.shell.screen import Screen
from bagels.text.language import Count, sentences, tr, with_full_stop
from bagels.text.names import mode_name, mode_words, presets, rules_title
from bagels.ways import pictures
from bagels.widgets.actions import Action

Choices = Sequence[Action | None]  # None begins another group


class DropDown(NamedTuple):
    name: str
    chosen: str
    choices: Action | Choices  # one action makes it a plain button


class Way(NamedTuple):
    title: str
    line: str
    badge: str
    press: Action | Choices
    drawing: pictures.Drawing | None = None  # which only a big card has
    drop_down: DropDown | None = None


def ways(screen: Screen, puzzle: Mode | None, choose: Callable[[Mode], Action]) -> list[Way]:
    """List the cards in the order of reading. `puzzle` is the grade chosen here, if any."""
    return [
        _learn(screen),
        _solo(screen),
        _daily(screen),
        _puzzles(screen, puzzle, choose),
        _small(screen, modes.FRIEND, tr("One hides a code. One guesses.")),
        _challenge(screen),
        _small(screen, modes.COMPUTER, tr("The computer guesses your code.")),
        _small(screen, modes.SOLVE, tr("Enter clues from paper.")),
    ]


def _waiting(state: State, *among: Mode, as_chosen: bool = False) -> list[GameSlot]:
    """List unfinished games: the one on the board, those under the rules chosen, the newest."""
    record = state.record
    slots = [slot for slot in reversed(record.under_way) if slot.mode in among]
    slots = [slot for slot in slots if not as_chosen or slot.rules == record.rules_for(slot.mode)]
    return sorted(slots, key=lambda slot: (slot != state.slot, slot.rules != record.rules))


def _resume_or_begin(screen: Screen, waiting: list[GameSlot], mode: Mode) -> Action:
    return slot_choice(screen, waiting[0]) if waiting else mode_choice(screen, mode)


def _badge(waiting: object) -> str:
    return tr("Game waiting") if waiting else ""


def _choice_text(name: str, waiting: object) -> str:
    return f"{name} · {_badge(waiting)}" if waiting else name


def _learn(screen: Screen) -> Way:
    course = screen.state.record.course
    badge = tr("{done} of {count} prizes", "as in: 4 of 9", len(STAGES))
    badge = badge.format(done=len(stages_passed(course)), count=len(STAGES)) * course.begun
    line = tr("Crack safes, and win prizes.")
    return Way(cmd.LEARN.text, line, badge, screen.action(cmd.LEARN), pictures.draw_coach)


def _solo(screen: Screen) -> Way:
    rules = screen.state.record.rules
    return Way(
        mode_name(SOLO),
        _rules_sentences(rules)[-1],  # for a preset, only what sets it apart
        _badge(_waiting(screen.state, SOLO, as_chosen=True)),
        mode_choice(screen, SOLO),
        pictures.draw_code,
        DropDown(
            tr("Rules"), presets().get(rules, tr("Custom", "rules")), [*_rule_choices(screen)]
        ),
    )


def _rule_choices(screen: Screen) -> Iterator[Action]:
    waiting = [slot.rules for slot in _waiting(screen.state, SOLO)]
    listed = dict.fromkeys([*presets(), *waiting])
    for rules in listed:
        choice = rules_choice(screen, rules)
        tip = sentences(*_rules_sentences(rules))
        yield choice.renamed(_choice_text(choice.text, rules in waiting))._replace(tip=tip)
    yield screen.action(cmd.CUSTOM_RULES)._replace(
        tip=tr("Choose the length, the clues and the other rules."),
        chosen=screen.state.record.rules not in listed,
    )


def _rules_sentences(rules: Rules) -> list[str]:
    if rules not in presets():
        return [with_full_stop(rules_title(rules))]
    n = rules.guesses
    goal = tr(
        "Find {length:one|two|three|four} different digits in "
        "{count:one|two|three|four|five|six|seven|eight} guess(es).",
        "as in: three; six",
        n,
    )
    if rules.symbols == "emoji":
        goal = tr(
            "Find {length:one|two|three|four} different emoji in "
            "{count:one|two|three|four|five|six|seven|eight} guess(es).",
            "as in: three; six",
            n,
        )
    parts = [goal.format(length=Count(rules.length), count=Count(n))]
    if rules.clues == "by-position":
        parts.append(tr("Each place gets its own clue, in order."))
    if rules.hard:
        parts.append(tr("Every guess must fit all the clues so far."))
    return parts


def _daily(screen: Screen) -> Way:
    record, today = screen.state.record, screen.state.today
    badge = _badge(GameSlot.of_day(today) in record.under_way)
    if outcome := record.days_played().get(today):
        badge = tr("Lost today") if outcome is Outcome.LOST else tr("Won today")
    slot = GameSlot.of_day(today, mode=modes.DAILY_PUZZLE)
    grade = mode_name(PUZZLES[slot.difficulty - 1])
    standing = tr("Puzzle done", "today's") if record.has_played(slot) else grade
    puzzle = DropDown(mode_name(slot.mode), standing, mode_choice(screen, slot.mode))
    line = tr("A code and a puzzle each day, the same for everyone.")
    code = mode_choice(screen, modes.DAILY)
    return Way(tr("Daily"), line, badge, code, pictures.draw_calendar, puzzle)


def _puzzles(screen: Screen, chosen: Mode | None, choose: Callable[[Mode], Action]) -> Way:
    """Offer the grade that was chosen, or one that waits, or what the latest puzzles suggest."""
    state, course = screen.state, screen.state.record.course
    waiting = _waiting(state, *PUZZLES, as_chosen=True)
    mode = chosen or (waiting[0].mode if waiting else PUZZLES[course.suggested_difficulty - 1])
    line = tr("The clues are given. Only one code fits.")
    if course.suggested_difficulty > course.difficulty:
        line = tr("Three at the first try! Ready for a harder one?")
    elif course.suggested_difficulty < course.difficulty:
        line = tr("Those were tough. How about an easier one?")
    choices: list[Action | None] = []
    for each in PUZZLES:
        name = _choice_text(mode_words(each).button, _waiting(state, each, as_chosen=True))
        choices.append(Action.named(name, choose(each).trigger, each is mode))
    choices.append(None)
    length = state.record.rules_for(mode).length
    for other in puzzle_lengths(mode.difficulty):
        change = screen.runs(partial(choose_puzzle_length, length=other))
        choices.append(Action.named(_length_text(other), change, other == length))
    shown = [mode_words(mode).button, *[_length_text(length)] * (length != CLASSIC.length)]
    waiting = _waiting(state, mode, as_chosen=True)
    press = _resume_or_begin(screen, waiting, mode)
    drop_down = DropDown(tr("Difficulty"), " · ".join(shown), choices)
    return Way(tr("Puzzles"), line, _badge(waiting), press, pictures.draw_marked_rows, drop_down)


def _length_text(length: int) -> str:
    return tr("%n digit(s)", "the length of a puzzle's code", length)


def _small(screen: Screen, mode: Mode, line: str) -> Way:
    waiting = _waiting(screen.state, mode)
    return Way(mode_name(mode), line, _badge(waiting), _resume_or_begin(screen, waiting, mode))


def _challenge(screen: Screen) -> Way:
    waiting = [slot_choice(screen, slot) for slot in _waiting(screen.state, modes.CHALLENGE)]
    setting = mode_choice(screen, modes.CHALLENGE)._replace(chosen=None)
    choices = [*waiting, None, setting, screen.action(cmd.PASTE_CHALLENGE)]
    return Way(
        mode_name(modes.CHALLENGE), tr("A code that goes by message."), _badge(waiting), choices
    )
