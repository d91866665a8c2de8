"""The commands of the course."""

from functools import partial
from typing import TYPE_CHECKING

from bagels import deferred
from bagels.app import games
from bagels.app.controller import Controller
from bagels.core.modes import DAILY, PUZZLES
from bagels.core.phases.kinds import Can, Screen
from bagels.ui.commands.command import Command, Group
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_name

if TYPE_CHECKING:  # the course is not loaded until it is opened
    from bagels.core.lessons import Lesson


class LearnCommands(Group):
    def __init__(self, controller: Controller) -> None:
        self.title = tr("Getting help")
        self._does = controller.doing
        does = controller.doing
        begin_next = does(lambda state: deferred.lesson_flow.begin_next(state))
        self.path = Command(
            tr("Learn"), does(partial(games.open_page, screen=Screen.LEARN)), ("L",)
        )
        self.teach_me = Command(tr("Teach Me"), begin_next, needs=Can.BE_TAUGHT)
        self.start = Command(tr("Start", "a lesson"), begin_next)
        self.show_me = Command(
            tr("Show Me"),
            does(lambda state: deferred.lesson_flow.show_me(state)),
            ("?", "H"),
            Can.BE_SHOWN,
        )
        self.practise = Command(
            tr("Practise This"),
            does(lambda state: deferred.lesson_flow.practise_missed_trick(state)),
            ("P",),
            Can.SEE_MISSED_TRICK,
            lambda _: tr("Five exercises with this trick"),
        )
        self.leave = Command(
            tr("Back to the Lessons"), does(lambda state: deferred.lesson_flow.leave(state))
        )
        self.after_the_course = [
            Command(mode_name(mode), does(partial(games.choose_mode, mode=mode)))
            for mode in (PUZZLES[1], DAILY)
        ]

    def lesson(self, lesson: "Lesson") -> Command:
        return Command("", self._does(partial(deferred.lesson_flow.begin, lesson=lesson)))

    def guess(self, index: int) -> Command:
        return Command("", self._does(partial(deferred.lesson_answers.choose_guess, index=index)))
