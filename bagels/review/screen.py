"""The screen of a review, or of a puzzle's solution."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from bagels.core.game import Game
from bagels.core.marks import Marks
from bagels.core.modes import PRACTICE, GameSlot
from bagels.core.phases.base import Can
from bagels.core.record import PastGame
from bagels.play.emphasis import Emphasis
from bagels.play.screen import GameScreen
from bagels.play.words import how_it_counts
from bagels.review import changes
from bagels.review.words import review_speech
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.shell.state import Did, State
from bagels.text.language import day_text, sentences, tr
from bagels.text.names import slot_title
from bagels.text.rows import grade_name, row_spoken
from bagels.text.symbols import CodeFormatter, spoken
from bagels.widgets.actions import Action, Command
from bagels.widgets.board_page import Side
from bagels.widgets.dialog import confirm
from bagels.widgets.face import Speech
from bagels.widgets.groups import GroupsPanel, comparison_spoken
from bagels.widgets.tools import ToolsView

CLOSE_REVIEW = Command(lambda: tr("Close Review"), ("Esc", "R"))
TRY_AGAIN = Command(lambda: tr("Try Again from Here"), ("T",))
CHANCES = Command(lambda: tr("Chances"), ("C",))


def open_review(app: App, past: PastGame | None = None) -> None:
    app.controller.run(partial(changes.review, past=past))


class ReviewScreen(GameScreen):
    own_keys: ClassVar = {cmd.KeyGroup.LOOKING_BACK: [CLOSE_REVIEW, TRY_AGAIN, CHANCES]}

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.review = changes.reviewing(state)
        self._row = self.review.under_review

    def choose_row(self, state: State, row: int) -> State:
        return changes.turn_to(state, row)

    def move_row(self, state: State, offset: int) -> State:
        return changes.turn_to(state, self.review.row + offset)

    def own_actions(self) -> Iterator[Action]:
        yield self.does(CLOSE_REVIEW, changes.close_review)
        yield from super().own_actions()
        yield from self.game_actions()
        if self.review.current:
            yield self.new_game_action()
        if not self._row:
            return
        tip = tr("Play on from just before this row, with a fresh code that fits the same clues")
        yield Action(TRY_AGAIN, self._try_again, tip)
        tip = tr("The chance of winning that each guess left you")
        yield self.does(CHANCES, changes.toggle_chances, tip)._replace(ticked=self.review.chances)
        if self._row.missed and not self.coaching.talk:
            yield self.does(cmd.SHOW_ME, changes.show_missed_trick)
            tip = tr("A few exercises with this trick")
            yield from self.link(cmd.PRACTISE_TRICK, self._row.missed.step.trick, tip=tip)

    def _try_again(self) -> None:
        begin = self.runs(changes.try_again)
        if GameSlot(PRACTICE, self.rules) in self.state.record.under_way:
            question = tr("A practice game is still waiting. Give it up, and start this one?")
            confirm(self.app.window, question, tr("Give Up"), begin)
        else:
            begin()

    def buttons(self) -> list[Command]:
        return self.available(cmd.NEW_GAME, cmd.SHARE, CLOSE_REVIEW)

    def offers(self) -> list[Command]:
        return self.available(cmd.SHOW_ME, cmd.PRACTISE_TRICK)

    def default(self) -> Command:
        """In a solution Return takes the next step, and after the last it closes the solution."""
        if Can.SEE_SOLUTION in self.can:
            return cmd.NEXT if self.coaching.busy or self.turning(+1) else CLOSE_REVIEW
        return self.buttons()[0]

    def tools_view(self) -> ToolsView | None:
        return super().tools_view() if Can.SEE_SOLUTION in self.can else None

    def second_button(self) -> Command:
        return CLOSE_REVIEW

    def turning(self, offset: int) -> Callable[[], None] | None:
        """Past its ends, the missed trick leads back to the review."""
        talk = self.coaching.talk
        if talk and self._row and talk.turned(offset) == talk:
            return self.runs(lambda state: state.quiet().did(Did.SAID))
        return super().turning(offset)

    def subheading(self) -> str:
        if self.review.current:
            return super().subheading()
        past = self.review.past
        day = day_text(past.slot.day or past.ended)
        return " · ".join([day, slot_title(past.slot.kind), *how_it_counts(past.slot, past.game)])

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        return review_speech(self.review, format_code) if self._row else Speech()

    def own_emphasis(self) -> Emphasis:
        if not self._row:
            return super().own_emphasis()
        grades = tuple(row.grade for row in self.review.rows)
        return Emphasis(Marks(Game(self.rules)), rows=(self.review.row,), dims=False, grades=grades)

    @property
    def current_row(self) -> int:
        return self.review.row if self._row else super().current_row

    def draw_panel(self, side: Side) -> None:
        if Can.SEE_SOLUTION in self.can:
            super().draw_panel(side)
            return
        actions = [self.action(each) for each in self.available(TRY_AGAIN, CHANCES)]
        comparison = self._row.comparison if self._row else None
        side.show_panel(GroupsPanel).show_comparison(comparison, self.rules, actions)

    def describe(self) -> str:
        return (
            self.status()
            if self.did(Did.RETURNED) and not self.coaching.busy
            else super().describe()
        )

    def name_on_arrival(self) -> str:
        return ""

    def status(self) -> str:
        subheading = "" if self.review.current else self.subheading()
        secret = self.secret_spoken() if self.secret else ""
        return sentences(self.heading(spoken), subheading, secret, self.said())

    def said(self) -> str:
        if not self._row or self.state.notice or self.coaching.talk:
            return super().said()
        said = self.speech(spoken)
        title = "" if said.title == grade_name(self._row.grade) else said.title
        row = row_spoken(self.rows[self.current_row])  # the eye finds its clues on the board
        return sentences(title, row, said.text, comparison_spoken(self._row.comparison, self.rules))
