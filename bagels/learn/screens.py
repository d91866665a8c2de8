"""The path of lessons, and a lesson."""

from collections.abc import Callable, Iterator
from functools import partial

from bagels.coach.course.exercises import GuessExercise
from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Fact
from bagels.core.lessons import LESSONS, Lesson, lesson_of, next_lesson
from bagels.core.marks import Marks
from bagels.core.modes import DAILY, PUZZLES
from bagels.core.notices import Notice
from bagels.core.tricks import Trick
from bagels.learn import answers, words
from bagels.learn.lesson import (
    PATH,
    LessonTopic,
    Stage,
    begin_lesson,
    go_on,
    go_on_with,
    learning_in,
    leave,
    show_me,
)
from bagels.learn.phases import ComparingGuesses
from bagels.learn.widgets import GuessChoice, PathPage, Pips
from bagels.play import games
from bagels.play.emphasis import Emphasis
from bagels.play.marking_screen import MarkingScreen
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.shell.state import Did, Event, State
from bagels.text.language import sentences, tr
from bagels.text.names import mode_name
from bagels.text.rows import row_spoken, row_without_number
from bagels.text.symbols import CodeFormatter, spoken
from bagels.text.tricks import lesson_name
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.board_page import BoardPage, Side
from bagels.widgets.face import Speech
from bagels.widgets.groups import GroupsPanel, comparison_spoken
from bagels.widgets.page import Page, Pages

START = Command(lambda: tr("Start", "a lesson"))
LEAVE = Command(lambda: tr("Back to the Lessons"))
MEDIUM_PUZZLE = Command(lambda: mode_name(PUZZLES[1]))
THE_DAILY = Command(lambda: mode_name(DAILY))


def open_path(app: App) -> None:
    app.open_screen(PATH)


def begin_next_lesson(app: App) -> None:
    lesson = next_lesson(app.controller.state.record.course.stars) or LESSONS[0]
    app.controller.run(partial(begin_lesson, lesson=lesson))


def practise_trick(app: App, trick: Trick) -> None:
    app.controller.run(partial(go_on_with, lesson=lesson_of(trick)))


class PathScreen(Screen):
    @property
    def _done(self) -> Notice | None:
        notice = self.state.notice
        return notice if notice and notice.topic is LessonTopic.DONE else None

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        if next_lesson(self.state.record.course.stars):
            yield Action(START, partial(begin_next_lesson, self.app))
        else:
            yield self.does(MEDIUM_PUZZLE, partial(games.choose_mode, mode=PUZZLES[1]))
            yield self.does(THE_DAILY, partial(games.choose_mode, mode=DAILY))

    def offers(self) -> list[Command]:
        return self.available(START, MEDIUM_PUZZLE, THE_DAILY)

    def default(self) -> Command:
        return self.offers()[0]

    def heading(self, format_code: CodeFormatter) -> str:
        return cmd.LEARN.text

    def subheading(self) -> str:
        return tr("Twelve short lessons, in any order.")

    def speech(self, format_code: CodeFormatter) -> Speech | None:
        if self.state.notice and not self._done:
            return super().speech(format_code)
        return words.path_speech(self.state.record.course, self._done)

    def draw(self, pages: Pages) -> Page:
        record = self.state.record
        page = pages.get(PathPage)
        page.show_stars(record.course.stars, self._begin)
        finished = self._done and self.did(Did.ARRIVED) and not next_lesson(record.course.stars)
        if finished and animates(record.preferences):
            page.celebrate()
        return page

    def _begin(self, lesson: Lesson) -> None:
        self.app.controller.run(partial(begin_lesson, lesson=lesson))


class LessonScreen(MarkingScreen):
    """The closing puzzle is played like any other. In an exercise, a choice is an answer."""

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.learning = learning_in(state)
        self._exercise = self.learning.exercise

    def make_mark(self, state: State, fact: Fact) -> State:
        return (answers.make_mark if self._exercise else super().make_mark)(state, fact)

    def choose_tile(self, state: State, row: int, place: int) -> State:
        if self.learning.stage is Stage.POINTING:
            return self.choose_row(state, row)
        return super().choose_tile(state, row, place)

    def choose_row(self, state: State, row: int) -> State:
        return answers.choose_row(state, row) if self._exercise else state

    def move_row(self, state: State, offset: int) -> State:
        return super().move_row(state, offset) if self.marking else answers.read_row(state, offset)

    def give_clue(self, state: State, clue: Clue) -> State:
        return super().give_clue(state.quiet(), clue)  # what was said is not true of this answer

    def go(self, state: State) -> State:
        return (answers.go if self._exercise else super().go)(state)

    def escape(self, state: State) -> State:
        has_help_open = state.coaching.speaking or state.notebook_open
        return super().escape(state) if has_help_open and not self._exercise else leave(state)

    def own_actions(self) -> Iterator[Action]:
        learning = self.learning
        clues = () if learning.awaits_answer else cmd.CLUE.values()
        yield from (action for action in super().own_actions() if action.command not in clues)
        yield self.does(LEAVE, leave)
        if learning.awaits_answer:
            yield self.does(cmd.SHOW_ME, show_me)
        pointed = learning.stage is Stage.POINTING and learning.reading is not None
        if self.marking and self._exercise and (learning.can_go_on or pointed):
            yield self.does(cmd.GO, self.go)

    def buttons(self) -> list[Command]:
        if self._exercise:  # both stay put, so that a double click hits no other
            return [cmd.SHOW_ME, LEAVE]
        return self.available(self.hint_button, cmd.NOTEBOOK, LEAVE)

    def default(self) -> Command | None:
        return super().default() or (cmd.NEXT if self.turning(+1) else None)

    def turning(self, offset: int) -> Callable[[], None] | None:
        return (
            self.runs(go_on) if offset > 0 and self.learning.can_go_on else super().turning(offset)
        )

    def title(self) -> str:
        return cmd.LEARN.text

    def heading(self, format_code: CodeFormatter) -> str:
        return lesson_name(self.learning.lesson)

    def subheading(self) -> str:
        return words.stage_text(self.learning)

    def speech(self, format_code: CodeFormatter) -> Speech:
        if self.state.notice or (self.coaching.speaking and not self._exercise):
            return super().speech(format_code)
        return words.lesson_speech(self.learning, format_code)

    def result(self) -> Speech | None:
        return words.lesson_result(self.learning) if self.phase.over else None

    def own_emphasis(self) -> Emphasis:
        learning = self.learning
        if not self._exercise:
            return super().own_emphasis()
        marks = Marks(self.game)
        is_solved = learning.stage is Stage.SOLVED
        if is_solved and learning.mark and learning.mark not in self._exercise.step.answers:
            return Emphasis(marks)  # the trick's rows are not what proves this mark
        shown = self._exercise.step if is_solved else self._exercise.question
        return Emphasis.of_question(shown, marks)._replace(dashed=shown.dashed)

    def draw(self, pages: Pages) -> BoardPage:
        page = super().draw(pages)
        pips = page.window().findChild(Pips) or Pips()
        pips.show_lesson(self.learning)
        page.header_widget = pips
        return page

    def draw_panel(self, side: Side) -> None:
        if not isinstance(self._exercise, GuessExercise):
            super().draw_panel(side)
        elif isinstance(self.phase, ComparingGuesses):
            side.show_panel(GroupsPanel).show_comparison(self._exercise.comparison, self.rules, [])
        else:
            guesses = [dashed.symbols for dashed in self.emphasis.dashed]
            side.show_panel(GuessChoice).show_guesses(
                guesses, partial(self.run, answers.choose_guess)
            )

    def describe(self) -> str:
        return "" if self._exercise and self.coaching.busy else super().describe()

    def describe_event(self, event: Event) -> str:
        if event is Did.EDITED and self._exercise:
            return row_without_number(self.rows[0])
        return super().describe_event(event)

    def name_on_arrival(self) -> str:
        return ""

    def describe_all(self) -> str:
        """In an exercise, say all that the eye would see: the whole board, and then the coach."""
        if not self._exercise:
            return super().describe_all()
        parts = [self.heading(spoken), self.subheading()]
        if self.secret:
            parts.append(self.secret_spoken())
        if not self.secret or self.learning.awaits_answer:  # the first example reads each in turn
            parts += map(row_spoken, self.rows)
        marks = self.emphasis.marks
        placed = "".join(marks.placed(place) or BLANK for place in range(self.rules.length))
        if set(placed) != {BLANK}:
            text = tr("Now you have {code}.", "as in: Now you have 0_2.")
            parts.append(text.format(code=spoken(self.rules, placed)))
        return sentences(*parts, self.said(), words.keys_spoken(self.learning))

    def said(self) -> str:
        if not self._exercise:
            return super().said()
        said = self.speech(spoken)
        parts = [said.title, "" if self.state.notice else self.pointing(), said.text]
        if isinstance(self._exercise, GuessExercise) and isinstance(self.phase, ComparingGuesses):
            parts.append(comparison_spoken(self._exercise.comparison, self.rules))
        return sentences(*parts)
