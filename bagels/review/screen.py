"""The screen of a review, or of a puzzle's solution."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from bagels.coach.beats import Dashed
from bagels.coach.lines import Verdict
from bagels.core.marks import Marks
from bagels.core.modes import PRACTICE, GameSlot
from bagels.core.phases.base import Can
from bagels.core.record import PastGame
from bagels.core.rules import DIGITS
from bagels.play.emphasis import Emphasis
from bagels.play.screen import GameScreen
from bagels.play.words import heading, how_it_counts, par_text, subheading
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
from bagels.widgets.face import Mood, Speech
from bagels.widgets.groups import GroupsPanel, Opening, comparison_spoken
from bagels.widgets.tools import ToolsView

CLOSE_REVIEW = Command(lambda: tr("Close Review"), ("Esc", "R"))
TRY_AGAIN = Command(lambda: tr("Try Again from Here"), ("T",))
DETAILS = Command(lambda: tr("Details"), ("D",))
TRY_A_GUESS = Command(lambda: tr("Grade Another Guess"))
CANCEL = Command(lambda: tr("Back"), ("Esc",))
PREVIOUS_GROUP = Command(lambda: tr("Open a group"), ("Left",))
NEXT_GROUP = Command(lambda: tr("Open a group"), ("Right",))


def open_review(app: App, past: PastGame | None = None) -> None:
    app.controller.run(partial(changes.review, past=past))


class ReviewScreen(GameScreen):
    own_keys: ClassVar = {
        cmd.KeyGroup.LOOKING_BACK: [CLOSE_REVIEW, TRY_AGAIN, DETAILS, PREVIOUS_GROUP, NEXT_GROUP]
    }

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.review = changes.reviewing(state)
        self._row = None if self.review.typing else self.review.under_review
        self._details = bool(self._row) and state.record.preferences.review_details

    def go(self, state: State) -> State:
        return changes.grade_typed(state)

    def choose_row(self, state: State, row: int) -> State:
        return changes.turn_to(state, row)

    def move_row(self, state: State, offset: int) -> State:
        return changes.turn_to(state, self.review.row + offset)

    def own_actions(self) -> Iterator[Action]:
        if self.review.typing or self.review.tried or self.review.group:
            yield self.does(CANCEL, changes.stop_typing)
        yield self.does(CLOSE_REVIEW, changes.close_review)
        if self._details:
            yield self.does(PREVIOUS_GROUP, partial(changes.next_group, offset=-1))
            yield self.does(NEXT_GROUP, partial(changes.next_group, offset=+1))
        yield from super().own_actions()
        yield from self.game_actions()
        if self.review.current and not self.review.typing:
            yield self.new_game_action()
        if not self._row:
            return
        for digit in DIGITS:
            yield self.does(cmd.DIGIT[digit], partial(changes.begin_typing, digit=digit))
        yield self.does(
            TRY_A_GUESS,
            changes.begin_typing,
            tr("See how another guess would have done in this row"),
        )
        tip = tr("Play on from just before this row, with a fresh code that fits the same clues")
        yield Action(TRY_AGAIN, self._try_again, tip)
        toggle = partial(changes.show_details, shown=not self._details)
        yield self.does(DETAILS, toggle, tr("Every grade, with its figures and groups"))._replace(
            ticked=self._details
        )
        if self._row.missed and not self.coaching.talk:
            yield self.does(cmd.SHOW_ME, changes.show_missed_trick)
            tip = tr("Open some safes with this trick")
            yield from self.link(cmd.PRACTISE_TRICK, self._row.missed.step.trick, tip=tip)

    def _try_again(self) -> None:
        begin = self.runs(changes.try_again)
        if GameSlot(PRACTICE, self.rules) in self.state.record.under_way:
            question = tr("A practice game is still waiting. Give it up, and start this one?")
            confirm(self.app.window, question, tr("Give Up"), begin)
        else:
            begin()

    def buttons(self) -> list[Command]:
        if self.review.typing:
            return [CANCEL]
        if not self._row:
            return self.available(cmd.NEW_GAME, cmd.SHARE, CLOSE_REVIEW)
        return self.available(cmd.NEW_GAME, DETAILS, TRY_AGAIN, CLOSE_REVIEW)

    def offers(self) -> list[Command]:
        return [] if self.review.group else self.available(cmd.SHOW_ME, cmd.PRACTISE_TRICK)

    def default(self) -> Command:
        """In a solution Return takes the next step, and after the last it closes the solution."""
        if Can.SEE_SOLUTION in self.can:
            return cmd.NEXT if self.coaching.busy or self.turning(+1) else CLOSE_REVIEW
        if self.review.typing:
            return cmd.GO
        return self.available(cmd.NEW_GAME, CLOSE_REVIEW)[0]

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

    def heading(self, format_code: CodeFormatter) -> str:
        return heading(self.review.past.phase, self.coaching, format_code)

    def subheading(self) -> str:
        past = self.review.past
        if self.review.current:
            return subheading(past.slot, past.phase, self.coaching)
        day = day_text(past.slot.day or past.ended)
        par = [par_text(past.game)] if past.slot.day else []
        return " · ".join(
            [day, slot_title(past.slot.kind), *par, *how_it_counts(past.slot, past.game)]
        )

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        if self.review.typing:
            text = tr("Type another guess for this row, and press Go to see its grade.")
            return Speech(text, mood=Mood.ASKING)
        return review_speech(self.review, self._details, format_code) if self._row else Speech()

    def own_emphasis(self) -> Emphasis:
        """Light the guess, with the marks that it went against, and set the better one below."""
        row = self._row
        if not row:
            return super().own_emphasis()
        number = self.review.row
        verdicts = {
            n: (each.grade if self._details or n == number else None, each.luck)
            for n, each in enumerate(self.review.rows)
        }
        dashed = [Dashed(row.better.split.guess, Verdict.BETTER)] if row.better else []
        guess = row.rating.own.split.guess
        if self.review.tried:
            dashed.insert(0, Dashed(guess, Verdict.TRIED))
        facts = row.missed.facts if row.missed else ()
        symbols = "" if self.review.tried else "".join(fact.symbol for fact in facts)
        return Emphasis(
            Marks(replace(self.game, notes=frozenset(facts), pretend=None)),
            rows=(number,),
            tiles=[(number, place) for place, symbol in enumerate(guess) if symbol in symbols],
            dashed=tuple(dashed),
            dims=False,
            verdicts=verdicts,
        )

    @property
    def current_row(self) -> int:
        return self.review.row if self._row else super().current_row

    def draw_panel(self, side: Side) -> None:
        if self._row and self._details:
            choose = partial(self.run, changes.open_group)
            opening = Opening(
                self.game.secret, self.review.group, choose, [self.action(TRY_A_GUESS)]
            )
            side.show_panel(GroupsPanel).show_comparison(self._row.comparison, self.rules, opening)
        elif Can.SEE_SOLUTION in self.can:
            super().draw_panel(side)
        else:
            side.hide_panel()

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
        if self.review.group:
            return sentences(said.title, said.text)
        title = "" if self._row.grade and said.title == grade_name(self._row.grade) else said.title
        # The eye finds the row's clues on the board.
        row = "" if self.review.tried else row_spoken(self.rows[self.current_row])
        groups = comparison_spoken(self._row.comparison, self.rules) if self._details else ""
        return sentences(title, row, said.text, groups)
