"""The screen of a review, or of a puzzle's solution."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from bagels.coach.beats import Dashed
from bagels.coach.lines import Aside
from bagels.core.marks import Marks
from bagels.core.phases.base import Can
from bagels.core.record import PastGame
from bagels.core.rows import Comment
from bagels.model.state import Did, State
from bagels.play import views
from bagels.play import words as game_words
from bagels.play.board_screen import BoardScreen
from bagels.play.emphasis import Emphasis
from bagels.play.game_actions import new_game_action, sharing_actions
from bagels.review import changes
from bagels.review.words import review_speech
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import day_text, sentences, tr
from bagels.text.names import slot_title
from bagels.text.rows import grade_name, row_spoken
from bagels.text.symbols import CodeFormatter, spoken
from bagels.widgets.actions import Action, Command
from bagels.widgets.face import Speech

CLOSE_REVIEW = Command(lambda: tr("Close Review"), ("Esc", "R"))
DETAILS = Command(lambda: tr("Details"), ("D",))


def open_review(app: App, past: PastGame | None = None) -> None:
    app.controller.run(partial(changes.review, past=past))


class ReviewScreen(BoardScreen):
    own_keys: ClassVar = {cmd.KeyGroup.LOOKING_BACK: [CLOSE_REVIEW, DETAILS]}

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.review = changes.reviewing(state)
        self._row = self.review.under_review
        self.has_tools = Can.SEE_SOLUTION in self.can
        self._details = bool(self._row) and state.record.preferences.review_details

    def choose_row(self, state: State, row: int) -> State:
        return changes.turn_to(state, row)

    def move_row(self, state: State, offset: int) -> State:
        return changes.turn_to(state, self.review.row + offset)

    def own_actions(self) -> Iterator[Action]:
        yield self.does(CLOSE_REVIEW, changes.close_review)
        yield from super().own_actions()
        yield from sharing_actions(self.app, self.state)
        if self.review.current:
            yield new_game_action(self.app, self.state)
        if not self._row:
            return
        toggle = partial(changes.show_details, shown=not self._details)
        yield self.does(DETAILS, toggle, tr("Every grade, with its figures"))._replace(
            ticked=self._details
        )
        if self._row.missed and not self.coaching.talk:
            yield self.does(cmd.SHOW_ME, changes.show_missed_trick)
            tip = tr("Open some safes with this trick")
            yield from self.link(cmd.PRACTISE_TRICK, self._row.missed.step.trick, tip=tip)

    def buttons(self) -> list[Command]:
        if not self._row:
            return self.available(cmd.NEW_GAME, cmd.SHARE, CLOSE_REVIEW)
        return self.available(cmd.NEW_GAME, DETAILS, CLOSE_REVIEW)

    def offers(self) -> list[Command]:
        return self.available(cmd.SHOW_ME, cmd.PRACTISE_TRICK)

    def default(self) -> Command:
        """Return what Return presses: in a solution the next step, and after the last one Close."""
        if Can.SEE_SOLUTION in self.can:
            return cmd.NEXT if self.coaching.busy or self.turning(+1) else CLOSE_REVIEW
        return self.available(cmd.NEW_GAME, CLOSE_REVIEW)[0]

    def second_button(self) -> Command:
        return CLOSE_REVIEW

    def turning(self, offset: int) -> Callable[[], None] | None:
        """Turn the missed trick's beats, and past either end go back to the review."""
        talk = self.coaching.talk
        if talk and self._row and talk.turned(offset) == talk:
            return self.runs(lambda state: state.quiet().did(Did.SAID))
        return super().turning(offset)

    def heading(self, format_code: CodeFormatter) -> str:
        return game_words.heading(self.review.past.phase, self.coaching, format_code)

    def subheading(self) -> str:
        past = self.review.past
        if self.review.current:
            return game_words.subheading(past.slot, past.phase)
        day = day_text(past.slot.day or past.ended)
        return " · ".join(
            [day, slot_title(past.slot.kind), *game_words.how_it_counts(past.slot, past.game)]
        )

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        if helping := self.help_speech(format_code):
            return helping
        return review_speech(self.review, self._details, format_code) if self._row else Speech()

    def figures(self) -> dict[str, object]:
        return game_words.header_figures(self.state)

    def result(self) -> Speech | None:
        return game_words.result(self.state) if Can.SEE_SOLUTION in self.can else None

    def own_emphasis(self) -> Emphasis:
        """Light the guess, with the marks that it went against, and set the better one below."""
        row = self._row
        if not row:
            return super().own_emphasis()
        number = self.review.row
        comments = {
            n: Comment(each.grade, each.left)
            if self._details
            else Comment(each.grade if n == number else None)
            for n, each in enumerate(self.review.rows)
        }
        dashed = [Dashed(row.better.guess, Aside.BETTER)] if row.better else []
        guess = row.rating.own.guess
        marks = row.missed.marks if row.missed else ()
        symbols = "".join(mark.symbol for mark in marks)
        misfit = self.review.misfit if row.better and row.better.fits and not row.missed else None
        return Emphasis(
            Marks(replace(self.game, marks=frozenset(marks), pretend=None)),
            rows=(number,),
            tiles=[(number, place) for place, symbol in enumerate(guess) if symbol in symbols],
            dashed=tuple(dashed),
            broken=misfit and Emphasis.of_notice(misfit, Marks(self.game)).broken,
            dims=False,
            comments=comments,
        )

    @property
    def current_row(self) -> int:
        return self.review.row if self._row else super().current_row

    def describe(self) -> str:
        return (
            self.status()
            if self.did(Did.RETURNED) and not self.coaching.busy
            else super().describe()
        )

    def status(self) -> str:
        subheading = "" if self.review.current else self.subheading()
        secret = (
            views.secret_spoken(self.state) if self.game.secret and self.phase.shows_secret else ""
        )
        return sentences(self.heading(spoken), subheading, secret, self.said())

    def said(self) -> str:
        if not self._row or self.state.notice or self.coaching.talk:
            return super().said()
        said = self.speech(spoken) or Speech()
        title = "" if self._row.grade and said.title == grade_name(self._row.grade) else said.title
        return sentences(title, row_spoken(self.rows[self.current_row]), said.text)
