"""All the commands, and which of them have a button."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtWidgets import QWidget

from bagels import deferred
from bagels.app.players import Players
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can, Screen
from bagels.ui.commands.choices import Choices
from bagels.ui.commands.command import Command, Group, available
from bagels.ui.commands.help import HelpCommands, ReviewCommands
from bagels.ui.commands.learn import LearnCommands
from bagels.ui.commands.playing import PlayCommands, TypingCommands
from bagels.ui.commands.window import ElsewhereCommands, WindowCommands


class Commands:
    """Letters never arrive on some layouts, so each command of play has a function key too."""

    def __init__(self, players: Players, window: QWidget, turn_page: Callable[[int], bool]) -> None:
        controller = players.controller
        self.players = players
        self._controller = controller
        self._window = window
        self.choose = Choices(controller, self._dialogs)
        self.typing = TypingCommands(controller)
        self.play = PlayCommands(controller, self._dialogs, self._press_default)
        self.coach = HelpCommands(controller, turn_page)
        self.past = ReviewCommands(controller, self._dialogs)
        self.learn = LearnCommands(controller)
        self.open = ElsewhereCommands(controller, self._dialogs, window, self.keys_by_title)
        self.window = WindowCommands(controller, self.choose, window, self._press_second_button)

    def keys_by_title(self) -> dict[str, list[Command]]:
        titled: dict[str, list[Command]] = {}
        for group in self._groups():
            titled.setdefault(group.title, []).extend(group.with_keys())
        return titled

    def _groups(self) -> list[Group]:
        return [self.typing, self.play, self.coach, self.past, self.learn, self.open, self.window]

    @cached_property
    def with_keys(self) -> list[Command]:
        """Where several share a key, the first that is available runs."""
        return [command for group in self._groups() for command in group.with_keys()]

    @cached_property
    def progress(self) -> "deferred.progress_commands.ProgressCommands":
        return deferred.progress_commands.ProgressCommands(self._controller, self._dialogs)

    def bar(self, view: ViewState) -> list[Command]:
        """The buttons along the bottom of the window."""
        if view.screen is Screen.WAYS:
            return [self.open.back, self.open.players, self.open.progress]
        if view.screen is Screen.PROGRESS and view.player:
            return [self.open.back, self.open.all_players]
        if view.screen is Screen.ALL_PLAYERS:
            return [self.open.back, self.open.progress, self.open.save_table]
        if view.elsewhere:
            return [self.open.back]
        hint = self.coach.show_me if view.coaching.asked else self.coach.hint
        if view.lesson and view.lesson.exercise:  # both stay put, so a double click hits no other
            return [self.learn.show_me, self.learn.leave]
        if view.lesson:
            return available(view, hint, self.coach.notebook, self.learn.leave)
        if Can.CLOSE_REVIEW in view.can:
            return available(view, self.play.new_game, self.past.share, self.past.close_review)
        if view.phase.over and view.slot.day == view.today:
            return available(
                view, self.past.share, self.play.new_game, self.past.review, self.open.ways
            )
        if view.phase.over:
            return available(
                view,
                self.play.new_game,
                self.past.review,
                self.past.solution,
                self.past.share,
                self.open.ways,
            )
        notebook = (
            self.past.review_last if Can.REVIEW_LAST_GAME in view.can else self.coach.notebook
        )
        own_code = (self.play.peek, self.play.mask, self.play.my_code, self.play.return_to_answers)
        solve = (self.play.change_length, self.play.allow_repeats, self.play.remove_row)
        return available(
            view, self.play.new_game, hint, notebook, *own_code, *solve, self.open.ways
        )

    def offers(self, view: ViewState) -> list[Command]:
        """The buttons in the coach's strip."""
        coaching = view.coaching
        talk = coaching.talk
        if view.screen is Screen.LEARN:
            lesson = deferred.lessons.next_lesson(view.course.stars)
            return [self.learn.start] if lesson else self.learn.after_the_course
        if coaching.asked and Can.GET_GUESS not in view.can:
            return [self.coach.type_code]
        if view.lesson:
            return []
        if Can.CLOSE_REVIEW in view.can:
            return available(view, self.past.missed_trick, self.learn.practise)
        if talk and (len(talk.pages) > 1 or coaching.asked):
            return []
        if coaching.asked or talk:
            return available(view, self.coach.guess)
        if view.notice or coaching.speaking:
            return available(view, self.past.todays_daily)
        return available(view, self.past.todays_daily, self.learn.teach_me)

    def default(self, view: ViewState) -> Command | None:
        """The button that has the accent's colour, and that Return presses."""
        if Can.GO in view.can:
            return self.play.go
        if view.screen is Screen.LEARN:
            return self.offers(view)[0]
        if view.lesson:
            return self.coach.next_page if Can.NEXT_BEAT in view.can else None
        if Can.CLOSE_REVIEW in view.can:
            return self.bar(view)[0]
        return None if view.elsewhere else (self.offers(view) or self.bar(view))[0]

    def _dialogs(self) -> "deferred.dialogs.Dialogs":
        return deferred.dialogs.Dialogs(self.players, self._window)

    def _press_second_button(self) -> None:
        view = self._controller.view()
        if Can.CLOSE_REVIEW in view.can:
            self.past.close_review.run()
            return
        buttons = self.bar(view)
        if self.play.new_game in buttons:
            buttons = buttons[buttons.index(self.play.new_game) + 1 :]
        buttons[0].run()

    def _press_default(self) -> None:
        if command := self.default(self._controller.view()):
            command.run()
