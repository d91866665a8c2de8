"""A worksheet at the projector, one problem at a time. It counts for nobody."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bagels.core.game import Mark, Tool
from bagels.core.modes import GameSlot
from bagels.core.notices import Notice
from bagels.core.phases.base import Can, Phase
from bagels.core.phases.guessing import Marking, Puzzling
from bagels.core.record import Record
from bagels.core.rows import Row
from bagels.core.sentences import Message, sentence
from bagels.learn.clues import Studying
from bagels.learn.stops import THE_CLUES, Stop
from bagels.model.state import BoardState, Did, State, Talk
from bagels.model.undoing import remembering
from bagels.play.board_screen import BoardScreen
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import tr
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.face import Mood, Speech
from bagels.worksheet.problems import Problem, Sheet, stage_sheet
from bagels.worksheet.words import (
    answer_of,
    problem_title,
    question_of,
    sheet_contents,
    sheet_title,
)

CLOSE_SHEET = Command(lambda: tr("Close Sheet"))
PREVIOUS_PROBLEM = Command(lambda: tr("Previous One", "puzzle of a worksheet"))
NEXT_PROBLEM = Command(lambda: tr("Next One", "puzzle of a worksheet"))


@dataclass(frozen=True, kw_only=True)
class Projecting(BoardState):
    phase: Phase
    sheet: Sheet
    number: int  # of the problem on the board, from 0
    left: tuple[Phase, ...]  # each problem, as the class last saw it
    screen: str = "sheet"

    @property
    def problem(self) -> Problem:
        return self.sheet.problems[self.number]

    def phase_in(self, record: Record) -> Phase:
        return self.phase

    def moved_on(self, state: State, phase: Phase) -> State:
        return state.with_screen(replace(self, phase=phase))

    def slot_in(self, record: Record) -> GameSlot:
        return GameSlot(rules=self.sheet.rules)

    def settled(self, before: State, state: State) -> State:
        return remembering(before, state)


class SheetTopic(Message):
    OTHER_MARK = sentence("This step has another mark. Try again, or press Next.")


def project(state: State, sheet: Sheet) -> State:
    left = tuple(_phase_of(sheet, each) for each in sheet.problems)
    shown = Projecting(phase=left[0], sheet=sheet, number=0, left=left)
    # Closing the sheet must not show the class a pupil's results.
    stack = tuple(it for it in state.stack if isinstance(it, BoardState) or it.screen == "who")
    return state._replace(tool=Tool.OUT, stack=stack).opened(shown)


def project_stage(app: App, stage: Stop) -> None:
    app.controller.run(lambda state: project(state, stage_sheet(stage, state.today.toordinal())))


@dataclass(frozen=True)
class Unscored(Studying):
    """The class gives the clues aloud."""

    told: int = 0  # rows, by the solution

    secret_face_up = True

    def rows(self) -> list[Row]:
        rows = super().rows()
        return [*rows[: self.told], *(row._replace(clues=()) for row in rows[self.told :])]


class Finding(Marking, Studying):
    """The tools are out, and there is no keypad."""


def _phase_of(sheet: Sheet, problem: Problem) -> Phase:
    if sheet.stage == THE_CLUES:
        return Unscored(problem.game)
    return Puzzling.begin(problem.game) if problem.has_one_code else Finding(problem.game)


def turn_to(state: State, number: int) -> State:
    now = state.top_as(Projecting)
    left = (*now.left[: now.number], now.phase, *now.left[now.number + 1 :])
    shown = Projecting(phase=left[number], sheet=now.sheet, number=number, left=left)
    return state._replace(tool=Tool.OUT).opened(shown)


def _toggle_solution(state: State) -> State:
    if state.coaching.talk:
        return state.quiet().did(Did.SAID)
    if isinstance(state.phase, Puzzling):  # a wrong answer would stand beside the right one
        state = state.with_phase(Puzzling.begin(state.game))
    problem = state.top_as(Projecting).problem
    return state.with_talk(Talk(problem.steps, replay=True, asks=True))


class SheetScreen(BoardScreen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.can &= ~Can.HINT  # Solution asks before it tells
        self._shown = state.top_as(Projecting)
        self._problem = self._shown.problem
        if isinstance(self.phase, Unscored) and state.coaching.talk:
            self.phase = replace(self.phase, told=state.coaching.talk.step_number + 1)

    def make_mark(self, state: State, mark: Mark) -> State:
        """Make a mark. In the solution it answers the coach, and leaves the class's own alone."""
        talk = state.coaching.talk
        if not talk:
            return super().make_mark(state, mark)
        if mark in talk.step.marks:
            return state.with_talk(talk.turned(+1))
        return state if talk.ended else state.with_notice(Notice(SheetTopic.OTHER_MARK))

    def escape(self, state: State) -> State:
        return super().escape(state) if self.has_something_open else state.closed()

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        yield self.does(CLOSE_SHEET, State.closed)
        sheet = self._shown.sheet
        for command, offset in (PREVIOUS_PROBLEM, -1), (NEXT_PROBLEM, +1):
            if (number := self._shown.number + offset) in range(len(sheet.problems)):
                yield self.does(command, partial(turn_to, number=number))
        if self._problem.steps:
            solution = self.does(cmd.SOLUTION, _toggle_solution)
            yield solution._replace(ticked=bool(self.coaching.talk))

    def buttons(self) -> list[Command]:
        if self.tools.pretending:
            return self.pretending_buttons()
        return [CLOSE_SHEET, cmd.SOLUTION, PREVIOUS_PROBLEM, NEXT_PROBLEM]

    def default(self) -> Command | None:
        return cmd.NEXT if self.turning(+1) else super().default() or NEXT_PROBLEM

    def turning(self, offset: int) -> Callable[[], None] | None:
        talk = self.coaching.talk
        if not talk or talk.turned(offset) == talk:
            return None
        return self.runs(partial(State.with_talk, talk=talk.turned(offset)))

    def title(self) -> str:
        return sheet_title(self._shown.sheet)

    def heading(self, format_code: CodeFormatter) -> str:
        return problem_title(self._shown.number + 1, self._problem)

    def subheading(self) -> str:
        return " · ".join([self.title(), sheet_contents(self._shown.sheet)])

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        talk = self.coaching.talk
        if helping := self.help_speech(format_code):
            answer = answer_of(self._shown.sheet, self._problem)
            return helping._replace(title=answer) if talk and talk.ended else helping
        if self.phase.over:
            return Speech(answer_of(self._shown.sheet, self._problem))
        return Speech(question_of(self._shown.sheet, self._problem), mood=Mood.ASKING)

    def result(self) -> Speech | None:
        return Speech("", tr("You cracked it!"), Mood.CHEERING) if self.phase.over else None
