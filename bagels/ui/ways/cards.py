"""Each card: what it says, and where it leads. Its badge and its press look up the same game."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from bagels.app.view_state import ViewState
from bagels.core.course import Course
from bagels.core.modes import CHALLENGE, COMPUTER, DAILY, FRIEND, PUZZLES, SOLO, SOLVE, Mode
from bagels.core.slots import GameSlot
from bagels.ui.announcer import describe
from bagels.ui.commands.command import Command
from bagels.ui.commands.table import Commands
from bagels.ui.text import ways as text
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_words, presets
from bagels.ui.text.ways import CardWords
from bagels.ui.ways.card import BigCard, WayCard
from bagels.ui.ways.pictures import draw_calendar, draw_coach, draw_code, draw_marked_rows
from bagels.ui.widgets.chooser import open_menu


def _waiting(view: ViewState, *modes: Mode) -> list[GameSlot]:
    """The game on the board comes first, then those under the rules chosen, then the newest."""
    slots = [slot for slot in reversed(view.under_way) if slot.mode in modes]
    return sorted(slots, key=lambda slot: (slot != view.slot, slot.rules != view.chosen_rules))


def _waiting_as_chosen(view: ViewState, mode: Mode) -> list[GameSlot]:
    rules = mode.rules_for(view.chosen_rules)
    return [slot for slot in _waiting(view, mode) if slot.rules == rules]


def _resume_or_begin(commands: Commands, waiting: list[GameSlot], mode: Mode) -> None:
    (commands.choose.slot(waiting[0]) if waiting else commands.choose.mode(mode)).run()


class LearnCard(BigCard):
    def __init__(self) -> None:
        super().__init__(draw_coach)

    def words(self) -> CardWords:
        return text.learn_words(self.view.course)

    def press(self) -> None:
        self.commands.learn.path.run()


class PlayCard(BigCard):
    def __init__(self) -> None:
        super().__init__(draw_code, self._choices)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        super().show_view(view, commands)
        rules = view.chosen_rules
        assert self.chooser
        self.chooser.show_choice(tr("Rules"), presets().get(rules, tr("Custom", "rules")))
        describe(self.chooser, text.rules_meaning(rules))

    def words(self) -> CardWords:
        return text.play_words(self.view.chosen_rules, bool(_waiting_as_chosen(self.view, SOLO)))

    def press(self) -> None:
        self.commands.choose.mode(SOLO).run()

    def _choices(self) -> Iterator[Command]:
        waiting = [slot.rules for slot in _waiting(self.view, SOLO)]
        listed = dict.fromkeys([*presets(), *waiting])
        for rules in listed:
            command = self.commands.choose.rules(rules)
            yield command._replace(
                text=text.choice_text(command.text, rules in waiting),
                tip=partial(_always, text.rules_meaning(rules)),
            )
        yield self.commands.choose.custom_rules()._replace(
            tip=lambda _: tr("Choose the length, the clues and the other rules."),
            chosen=lambda view: view.chosen_rules not in listed,
        )


def _always(tip: str, view: ViewState) -> str:
    return tip


class DailyCard(BigCard):
    """It leads to today's code, as its leaf says. Other days are in the Game menu."""

    def __init__(self) -> None:
        super().__init__(draw_calendar)

    def words(self) -> CardWords:
        view = self.view
        return text.daily_words(view.todays_daily, GameSlot.of_day(view.today) in view.under_way)

    def press(self) -> None:
        self.commands.choose.mode(DAILY).run()


class PuzzlesCard(BigCard):
    def __init__(self) -> None:
        super().__init__(draw_marked_rows, self._choices)
        self._grade = PUZZLES[0]
        self._offered: tuple[Mode, Course] | None = None

    def show_view(self, view: ViewState, commands: Commands) -> None:
        """It offers a puzzle that is waiting, or else the grade that the latest ones suggest."""
        waiting = _waiting(view, *PUZZLES)
        grade = waiting[0].mode if waiting else PUZZLES[view.course.suggested_grade - 1]
        if (grade, view.course) != self._offered:  # until then, the player's own choice stands
            self._offered = (grade, view.course)
            self._grade = grade
        super().show_view(view, commands)
        assert self.chooser
        self.chooser.show_choice(tr("Difficulty"), mode_words(self._grade).button)

    def words(self) -> CardWords:
        return text.puzzle_words(self.view.course, bool(_waiting_as_chosen(self.view, self._grade)))

    def press(self) -> None:
        _resume_or_begin(self.commands, _waiting_as_chosen(self.view, self._grade), self._grade)

    def _choices(self) -> Iterator[Command]:
        return map(self._choice, PUZZLES)

    def _choice(self, grade: Mode) -> Command:
        name = text.choice_text(
            mode_words(grade).button, bool(_waiting_as_chosen(self.view, grade))
        )
        return Command(name, partial(self._choose, grade), chosen=lambda _: grade is self._grade)

    def _choose(self, grade: Mode) -> None:
        self._grade = grade
        self.show_view(self.view, self.commands)


class FriendCard(WayCard):
    def words(self) -> CardWords:
        return text.friend_words(bool(_waiting(self.view, FRIEND, CHALLENGE)))

    def press(self) -> None:
        open_menu(self.button, self._fill)

    def _fill(self, menu: QMenu) -> None:
        choose = self.commands.choose
        if waiting := _waiting(self.view, FRIEND, CHALLENGE):
            self.fill_menu(menu, map(choose.slot, waiting))
            menu.addSeparator()
        ways = [Command(mode_words(m).button, choose.mode(m).run) for m in (FRIEND, CHALLENGE)]
        paste = self.commands.open.paste_challenge._replace(text=tr("Paste a Code…"))
        self.fill_menu(menu, [*ways, paste])


class LeadCard(WayCard):
    def words(self) -> CardWords:
        return text.lead_words(bool(_waiting(self.view, COMPUTER)))

    def press(self) -> None:
        _resume_or_begin(self.commands, _waiting(self.view, COMPUTER), COMPUTER)


class SolveCard(WayCard):
    def words(self) -> CardWords:
        return text.solve_words(bool(_waiting(self.view, SOLVE)))

    def press(self) -> None:
        _resume_or_begin(self.commands, _waiting(self.view, SOLVE), SOLVE)


# In the order of reading.
BIG_CARDS = (LearnCard, PlayCard, DailyCard, PuzzlesCard)
SMALL_CARDS = (FriendCard, LeadCard, SolveCard)
