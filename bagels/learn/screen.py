"""The screen of a lesson."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import ClassVar

from bagels.coach.beats import Dashed
from bagels.coach.course.exercises import (
    ClueExercise,
    Example,
    FindExercise,
    GuessExercise,
    JudgeExercise,
)
from bagels.coach.lines import Line
from bagels.coach.splits import Comparison
from bagels.coach.tricks.board import lighting
from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Fact
from bagels.core.lessons import THE_CLUES, lesson_of
from bagels.core.marks import Mark, Shows
from bagels.core.notices import Notice
from bagels.core.phases.base import Can
from bagels.core.tricks import Trick
from bagels.learn import answers, words
from bagels.learn.lesson import Learning, LessonTopic, Purpose, Stage, can_go_on, leave, turn
from bagels.learn.widgets import Choice, Choices, Pips
from bagels.play.emphasis import Emphasis
from bagels.play.marking_screen import MarkingScreen
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.shell.state import Did, Event, State
from bagels.text.language import sentences, tr
from bagels.text.rows import row_spoken, row_without_number
from bagels.text.symbols import CodeFormatter, spoken
from bagels.text.tricks import lesson_name
from bagels.widgets.actions import Action, Command
from bagels.widgets.board_page import BoardPage, Side
from bagels.widgets.face import Speech
from bagels.widgets.groups import GroupsPanel, comparison_spoken
from bagels.widgets.page import Pages
from bagels.widgets.tools import ToolsView

LEAVE = Command(lambda: tr("Back to the Lessons"))
CANT_TELL = Command(lambda: tr("Can't Tell Yet"), ("C",))


class PointingScreen(MarkingScreen):
    """This is a board of the course. It has no Hint, and at times its rows can be chosen."""

    points = False

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.can &= ~(Can.HINT | Can.GET_GUESS)

    def point(self, state: State, row: int) -> State:
        raise NotImplementedError

    def choose_clues(self, state: State, row: int) -> State:
        return self.choose_row(state, row)  # here each mark is an answer, so they come one by one

    def drag_over(self, state: State, row: int, place: int, first: tuple[int, int]) -> State:
        return state

    def choose_row(self, state: State, row: int) -> State:
        return (
            self.point(state, row) if self.points and row in range(len(self.game.turns)) else state
        )

    def move_row(self, state: State, offset: int) -> State:
        """With no tools out, Up and Down begin at the last row and at the first."""
        if self.marking:
            return super().move_row(state, offset)
        last = len(self.phase.rows()) - 1
        reading = state.board.reading
        row = (0 if offset > 0 else last) if reading is None else reading + offset
        return state.with_reading(min(max(row, 0), last)).did(Did.MOVED)

    def escape(self, state: State) -> State:
        has_open = self.pretending or state.board.picked is not None
        return super().escape(state.quiet()) if has_open else leave(state)

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        yield self.does(LEAVE, leave)
        if self.points and self.state.board.reading is not None:
            yield self.does(cmd.MARK, partial(self.choose_row, row=self.current_row))

    def title(self) -> str:
        return cmd.LEARN.text

    def name_on_arrival(self) -> str:
        return ""

    def said(self) -> str:
        said = self.speech(spoken)
        return sentences(said.title, "" if self.state.notice else self.pointing(), said.text)

    def describe_all(self) -> str:
        """Say all that the eye would see: the whole board, and then the coach."""
        parts = [self.heading(spoken), self.subheading()]
        if self.secret:
            parts.append(self.secret_spoken())
        if not self.secret or not self.coaching.talk:  # the first example reads each row in turn
            parts += map(row_spoken, self.rows)
        placed = self.emphasis.marks.code
        if set(placed) != {BLANK}:
            text = tr("Now you have {code}.", "as in: Now you have 0_2.")
            parts.append(text.format(code=spoken(self.rules, placed)))
        return sentences(*parts, self.said(), self.keys_spoken())

    def keys_spoken(self) -> str:
        return self.marking_keys if self.marking else ""


class LessonScreen(PointingScreen):
    own_keys: ClassVar = {cmd.KeyGroup.MARKING: [CANT_TELL]}

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.learning = state.top_as(Learning)
        self.exercise = self.learning.exercise
        self.points = self.learning.stage is Stage.POINTING
        self._answered = self.learning.stage in (Stage.RIGHT, Stage.MISSED)
        self._finds_what_if = (
            isinstance(self.exercise, FindExercise) and self.exercise.trick is Trick.WHAT_IF
        )
        # A tool left over from the last exercise would turn the right tile into a miss.
        self._lacks_tool = isinstance(self.exercise, FindExercise) and not self.learning.chose_tool

    def use_tool(self, state: State, symbol: str, place: int | None = None) -> State:
        own = self.exercise.own if isinstance(self.exercise, Example) else None
        if self._lacks_tool:
            return state.with_notice(Notice(LessonTopic.NO_TOOL))
        if own and not symbol and not own.tool.needs_place:
            return state.with_notice(Notice(LessonTopic.IN_A_ROW, own.symbol))
        return super().use_tool(state, symbol, place)

    def make_mark(self, state: State, fact: Fact) -> State:
        return state if self._answered else answers.make_mark(state, fact)

    def point(self, state: State, row: int) -> State:
        return answers.point(state, row)

    def choose_row(self, state: State, row: int) -> State:
        """The guesses to choose from are dashed rows, under the real ones."""
        rows = len(self.game.turns)
        if isinstance(self.exercise, GuessExercise) and row >= rows:
            return answers.choose(state, row - rows)
        return super().choose_row(state, row)

    def give_clue(self, state: State, clue: Clue) -> State:
        return answers.give_clue(state, clue)

    def go(self, state: State) -> State:
        return answers.go(state)

    def own_actions(self) -> Iterator[Action]:
        yield from (choice.action for choice in self._choices if choice.action.run)
        barred = [*cmd.CLUE.values()] if self._answered else []
        if self.learning.lesson.number < lesson_of(Trick.WHAT_IF).number:
            barred.append(cmd.WHAT_IF)  # it has not been taught yet
        for action in super().own_actions():
            keeps_opposite = self._finds_what_if and action.command.keys == cmd.KEEP_OPPOSITE.keys
            if self._lacks_tool and action.command in cmd.TOOL.values():
                yield action._replace(chosen=False)
            elif action.command not in barred and not keeps_opposite:
                yield action
        if self.learning.awaits_answer:
            yield self.does(cmd.SHOW_ME, answers.show_me, tr("It counts as a miss."))

    @cached_property
    def _choices(self) -> list[Choice]:
        exercise = self.exercise
        if isinstance(exercise, JudgeExercise):
            facts = answers.judge_answers(exercise)
            commands = [cmd.TOOL[fact.tool] if fact else CANT_TELL for fact in facts]
            tiles = [(f.symbol, Mark(Shows[f.tool.name])) if f else ("?", Mark()) for f in facts]
            right = facts.index(exercise.answer)
        elif isinstance(exercise, GuessExercise):
            commands = [Command(partial(str, split.guess)) for split in exercise.splits]
            tiles = [("", Mark())] * len(commands)
            right = exercise.best
        else:
            return []
        return [
            Choice(
                Action(command)
                if self._answered
                else self.does(command, partial(answers.choose, index=index)),
                *tile,
                right=index == right if index in self.learning.chosen else None,
                wanted=self._answered and index == right,
            )
            for index, (command, tile) in enumerate(zip(commands, tiles, strict=True))
        ]

    def buttons(self) -> list[Command]:
        if self.pretending and not self._finds_what_if:
            return self.pretending_buttons()
        return [cmd.SHOW_ME, LEAVE]

    def default(self) -> Command | None:
        return cmd.NEXT if self.turning(+1) else super().default()

    def turning(self, offset: int) -> Callable[[], None] | None:
        talk = self.coaching.talk
        possible = can_go_on(self.state) if offset > 0 else talk and talk.at
        return self.runs(partial(turn, offset=offset)) if possible else None

    def heading(self, format_code: CodeFormatter) -> str:
        return words.lesson_heading(self.learning, format_code)

    def subheading(self) -> str:
        if self.learning.run.purpose is Purpose.PRACTICE:
            return tr("Practice")
        return lesson_name(self.learning.lesson)

    def speech(self, format_code: CodeFormatter) -> Speech:
        scratch = self.pretending and not self._finds_what_if
        if self.state.notice or self.state.board.picked is not None or scratch:
            return super().speech(format_code)
        return words.lesson_speech(self.learning, format_code)

    @property
    def lit_tool(self) -> Command | None:
        exercise = self.exercise
        if isinstance(exercise, Example) and exercise.own:
            return cmd.TOOL[exercise.own.tool]
        if isinstance(exercise, FindExercise) and self._finds_what_if and not self.game.pretend:
            return (
                cmd.TOOL[exercise.step.beats[0].pretend[0].tool] if self.pretending else cmd.WHAT_IF
            )
        return None

    @cached_property
    def emphasis(self) -> Emphasis:
        talk = self.coaching.talk
        if not talk:
            return self.own_emphasis()
        return Emphasis.of_talk(talk, self.game)

    def own_emphasis(self) -> Emphasis:
        exercise = self.exercise
        plain = super().own_emphasis()
        if isinstance(exercise, JudgeExercise):
            asked = exercise.asked
            lit = lighting(Line.BOTH_FIT, self.game.turns, asked)
            return plain._replace(
                tiles=lit.tiles, symbols=lit.everywhere, places=lit.places, dims=False
            )
        if isinstance(exercise, GuessExercise):
            return plain._replace(dashed=tuple(Dashed(each.guess) for each in exercise.splits))
        if isinstance(exercise, FindExercise) and self.learning.chosen:
            return plain._replace(rows=self.learning.chosen, dims=False)
        return plain

    @property
    def secret(self) -> str | None:
        return self.game.secret if self.learning.lesson == THE_CLUES and not self.marking else ""

    def tools_view(self) -> ToolsView | None:
        return None if self.secret else super().tools_view()

    def draw(self, pages: Pages) -> BoardPage:
        page = super().draw(pages)
        pips = page.window().findChild(Pips) or Pips()
        pips.show_lesson(self.learning)
        page.header_widget = pips
        return page

    def draw_panel(self, side: Side) -> None:
        if comparison := self._comparison:
            side.show_panel(GroupsPanel).show_comparison(comparison, self.rules)
        elif self._choices:
            side.show_panel(Choices).show_choices(self._choices)
        else:
            super().draw_panel(side)

    @property
    def _comparison(self) -> Comparison | None:
        exercise = self.exercise
        if isinstance(exercise, GuessExercise) and self._answered:
            best = exercise.splits[exercise.best]
            poor = [n for n in (*self.learning.chosen, 0, 1) if n != exercise.best]
            return Comparison(exercise.possible, (exercise.splits[poor[0]], best), best)
        return exercise.comparison if isinstance(exercise, Example) else None

    def describe(self) -> str:
        return "" if self.coaching.busy else super().describe()

    def describe_event(self, event: Event) -> str:
        if event is Did.EDITED and isinstance(self.exercise, ClueExercise):
            return row_without_number(self.rows[0])
        return super().describe_event(event)

    def said(self) -> str:
        comparison = self._comparison
        return sentences(
            super().said(), comparison_spoken(comparison, self.rules) if comparison else ""
        )

    def keys_spoken(self) -> str:
        if self.learning.stage is Stage.WATCHING and not self.marking:
            return tr("Return goes on.")
        if isinstance(self.exercise, ClueExercise):
            return tr("The keys F, P and B give Fermi, Pico and Bagels.")
        return tr("Tab leads to the answers.") if self._choices else super().keys_spoken()
