"""Each card: what it says, and where it leads. Its badge and its press look up the same game."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from bagels.core.course import Course
from bagels.core.modes import (
    CHALLENGE,
    COMPUTER,
    DAILY,
    FRIEND,
    PUZZLES,
    SOLO,
    SOLVE,
    GameSlot,
    Mode,
)
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tally import Outcome
from bagels.core.tricks import puzzle_lengths
from bagels.learn.stops import STAGES, stages_passed
from bagels.play.games import choose_puzzle_length
from bagels.shell import commands as cmd
from bagels.shell.menus import mode_choice, rules_choice, slot_choice
from bagels.shell.screen import Screen
from bagels.shell.state import State
from bagels.text.language import Count, sentences, tr, with_full_stop
from bagels.text.names import mode_name, mode_words, presets, rules_title
from bagels.ways.card import BigCard, CardWords, WayCard, fill_menu
from bagels.ways.pictures import draw_calendar, draw_coach, draw_code, draw_marked_rows
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.fields import open_menu


def _waiting(state: State, *modes: Mode) -> list[GameSlot]:
    """The game on the board comes first, then those under the rules chosen, then the newest."""
    slots = [slot for slot in reversed(state.record.under_way) if slot.mode in modes]
    return sorted(slots, key=lambda slot: (slot != state.slot, slot.rules != state.record.rules))


def _waiting_as_chosen(state: State, mode: Mode) -> list[GameSlot]:
    rules = state.record.rules_for(mode)
    return [slot for slot in _waiting(state, mode) if slot.rules == rules]


def _resume_or_begin(screen: Screen, waiting: list[GameSlot], mode: Mode) -> None:
    (slot_choice(screen, waiting[0]) if waiting else mode_choice(screen, mode)).trigger()


def _badge(waiting: object) -> str:
    return tr("Game waiting") if waiting else ""


def _choice_text(name: str, waiting: object) -> str:
    return f"{name} · {_badge(waiting)}" if waiting else name


class LearnCard(BigCard):
    def __init__(self) -> None:
        super().__init__(draw_coach)

    def words(self) -> CardWords:
        course = self.state.record.course
        badge = tr("{done} of {count} prizes", "as in: 4 of 9", len(STAGES))
        badge = badge.format(done=len(stages_passed(course)), count=len(STAGES))
        return CardWords(cmd.LEARN.text, tr("Crack safes, and win prizes."), badge * course.begun)

    def press(self) -> None:
        self.screen_shown.action(cmd.LEARN).trigger()


class SoloCard(BigCard):
    def __init__(self) -> None:
        super().__init__(draw_code, self._choices)

    def show_way(self, screen: Screen) -> None:
        super().show_way(screen)
        rules = self.state.record.rules
        assert self.chooser
        self.chooser.show_choice(tr("Rules"), presets().get(rules, tr("Custom", "rules")))
        describe(self.chooser, sentences(*_rules_sentences(rules)))

    def words(self) -> CardWords:
        """A preset's line says only what sets it apart."""
        line = _rules_sentences(self.state.record.rules)[-1]
        return CardWords(mode_name(SOLO), line, _badge(_waiting_as_chosen(self.state, SOLO)))

    def press(self) -> None:
        mode_choice(self.screen_shown, SOLO).trigger()

    def _choices(self) -> Iterator[Action]:
        waiting = [slot.rules for slot in _waiting(self.state, SOLO)]
        listed = dict.fromkeys([*presets(), *waiting])
        for rules in listed:
            choice = rules_choice(self.screen_shown, rules)
            tip = sentences(*_rules_sentences(rules))
            yield choice.renamed(_choice_text(choice.text, rules in waiting))._replace(tip=tip)
        yield self.screen_shown.action(cmd.CUSTOM_RULES)._replace(
            tip=tr("Choose the length, the clues and the other rules."),
            chosen=self.state.record.rules not in listed,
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


class DailyCard(BigCard):
    """It leads to today's code, as its leaf says. Other days are in the Game menu."""

    def __init__(self) -> None:
        super().__init__(draw_calendar)

    def words(self) -> CardWords:
        record = self.state.record
        today = self.state.today
        badge = _badge(GameSlot.of_day(today) in record.under_way) or tr("Not played today")
        if outcome := record.days_played.get(today):
            badge = tr("Lost today") if outcome is Outcome.LOST else tr("Won today")
        return CardWords(tr("Daily"), tr("One code a day, the same for everyone."), badge)

    def press(self) -> None:
        mode_choice(self.screen_shown, DAILY).trigger()


class PuzzlesCard(BigCard):
    def __init__(self) -> None:
        super().__init__(draw_marked_rows, self._choices)
        self._mode = PUZZLES[0]
        self._offered: tuple[Mode, Course] | None = None

    def show_way(self, screen: Screen) -> None:
        """It offers a puzzle that is waiting, or else what the latest ones suggest."""
        course = screen.state.record.course
        state = screen.state
        waiting = [
            it for it in _waiting(state, *PUZZLES) if it.rules == state.record.rules_for(it.mode)
        ]
        mode = waiting[0].mode if waiting else PUZZLES[course.suggested_difficulty - 1]
        if (mode, course) != self._offered:  # until then, the player's own choice stands
            self._offered = (mode, course)
            self._mode = mode
        super().show_way(screen)
        assert self.chooser
        length = state.record.rules_for(self._mode).length
        parts = [
            mode_words(self._mode).button,
            *[_length_text(length)] * (length != CLASSIC.length),
        ]
        self.chooser.show_choice(tr("Difficulty"), " · ".join(parts))

    def words(self) -> CardWords:
        course = self.state.record.course
        line = tr("The clues are given. Only one code fits.")
        if course.suggested_difficulty > course.difficulty:
            line = tr("Three at the first try! Ready for a harder one?")
        elif course.suggested_difficulty < course.difficulty:
            line = tr("Those were tough. How about an easier one?")
        return CardWords(tr("Puzzles"), line, _badge(_waiting_as_chosen(self.state, self._mode)))

    def press(self) -> None:
        _resume_or_begin(self.screen_shown, _waiting_as_chosen(self.state, self._mode), self._mode)

    def _choices(self) -> Iterator[Action | None]:
        for mode in PUZZLES:
            name = _choice_text(mode_words(mode).button, _waiting_as_chosen(self.state, mode))
            yield Action.named(name, partial(self._choose, mode), mode is self._mode)
        yield None
        chosen = self.state.record.rules_for(self._mode).length
        for length in puzzle_lengths(self._mode.difficulty):
            choose = self.screen_shown.runs(partial(choose_puzzle_length, length=length))
            yield Action.named(_length_text(length), choose, length == chosen)

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        self.show_way(self.screen_shown)


def _length_text(length: int) -> str:
    return tr("%n digit(s)", "the length of a puzzle's code", length)


class FriendCard(WayCard):
    def words(self) -> CardWords:
        badge = _badge(_waiting(self.state, FRIEND))
        return CardWords(mode_name(FRIEND), tr("One hides a code. One guesses."), badge)

    def press(self) -> None:
        _resume_or_begin(self.screen_shown, _waiting(self.state, FRIEND), FRIEND)


class ChallengeCard(WayCard):
    def words(self) -> CardWords:
        badge = _badge(_waiting(self.state, CHALLENGE))
        return CardWords(mode_name(CHALLENGE), tr("A code that goes by message."), badge)

    def press(self) -> None:
        open_menu(self.button, self._fill)

    def _fill(self, menu: QMenu) -> None:
        screen = self.screen_shown
        if waiting := _waiting(self.state, CHALLENGE):
            fill_menu(menu, (slot_choice(screen, slot) for slot in waiting))
            menu.addSeparator()
        setting = mode_choice(screen, CHALLENGE)._replace(chosen=None)
        fill_menu(menu, [setting, screen.action(cmd.PASTE_CHALLENGE)])


class LeadCard(WayCard):
    def words(self) -> CardWords:
        badge = _badge(_waiting(self.state, COMPUTER))
        return CardWords(tr("You Lead"), tr("The computer guesses your code."), badge)

    def press(self) -> None:
        _resume_or_begin(self.screen_shown, _waiting(self.state, COMPUTER), COMPUTER)


class SolveCard(WayCard):
    def words(self) -> CardWords:
        badge = _badge(_waiting(self.state, SOLVE))
        return CardWords(tr("Solve"), tr("Enter clues from paper."), badge)

    def press(self) -> None:
        _resume_or_begin(self.screen_shown, _waiting(self.state, SOLVE), SOLVE)


# In the order of reading.
BIG_CARDS = (LearnCard, SoloCard, DailyCard, PuzzlesCard)
SMALL_CARDS = (FriendCard, ChallengeCard, LeadCard, SolveCard)
