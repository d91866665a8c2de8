"""The screen of Prove It."""

from collections.abc import Callable, Iterator
from functools import partial

from bagels.coach.lines import Line
from bagels.core.course import PROVE_IT
from bagels.core.game import Fact
from bagels.core.marks import Marks
from bagels.learn import proving
from bagels.learn.proving import Proving
from bagels.learn.screen import LEAVE, PointingScreen
from bagels.play.emphasis import Emphasis
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.shell.state import Did, State
from bagels.text.language import sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.symbols import CodeFormatter
from bagels.text.tricks import beat_text, stop_name
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.board_page import BoardPage
from bagels.widgets.dialog import confirm
from bagels.widgets.face import Mood, Speech
from bagels.widgets.page import Pages

THATS_WHY = Command(lambda: tr("That's Why"))
TAKE_BACK = Command(lambda: tr("Take It Back"))
ANOTHER = Command(lambda: tr("Another Puzzle"))


class ProofScreen(PointingScreen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.proving = state.top_as(Proving)
        self.points = self.proving.unproved is not None

    def make_mark(self, state: State, fact: Fact) -> State:
        return proving.make_mark(state, fact)

    def point(self, state: State, row: int) -> State:
        return proving.point(state, row)

    def escape(self, state: State) -> State:
        return proving.take_back(state) if self.points else super().escape(state)

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        if self.points:
            yield self.does(THATS_WHY, proving.give_reason)
            yield self.does(TAKE_BACK, proving.take_back)
        elif not self.proving.complete:
            yield Action(ANOTHER, self._another_puzzle)

    def _another_puzzle(self) -> None:
        begin = self.runs(proving.another_puzzle)
        if self.proving.proof.marks:
            confirm(
                self.app.window, tr("Give up this proof, and start another?"), tr("Give Up"), begin
            )
        else:
            begin()

    def buttons(self) -> list[Command]:
        if self.points:
            return [TAKE_BACK, THATS_WHY]
        # Where That's Why was, a second click must not lead away unasked.
        return self.pretending_buttons() if self.pretending else self.available(LEAVE, ANOTHER)

    def default(self) -> Command | None:
        return THATS_WHY if self.points else cmd.NEXT if self.proving.complete else None

    def turning(self, offset: int) -> Callable[[], None] | None:
        talk = self.coaching.talk
        if talk and talk.turned(offset) != talk:
            return self.runs(partial(State.with_talk, talk=talk.turned(offset)))
        if not self.proving.complete or offset < 0:
            return None
        return self.runs(proving.end_proof if talk else proving.play_back)

    def heading(self, format_code: CodeFormatter) -> str:
        if self.game.pretend:
            return what_if_question(self.game.pretend[0], self.rules, format_code)
        return tr("You proved it!") if self.proving.complete else stop_name(PROVE_IT)

    def subheading(self) -> str:
        return tr("A Hard puzzle, with a reason for every mark")

    def speech(self, format_code: CodeFormatter) -> Speech:
        talk = self.coaching.talk
        if not talk or not talk.beat:
            return super().speech(format_code)
        text = beat_text(talk.beat, self.rules, format_code)
        if not self.proving.complete:
            advice = tr("Choose more rows, or take the mark back.")
            if talk.beat.line is Line.ROW_NOT_NEEDED:
                advice = tr("Press That's Why again.")
            elif len(self.proving.chosen) == len(self.game.turns):
                advice = tr("Take it back.")
            return Speech(sentences(text, advice), tr("Not quite"), Mood.MISSED)
        title = tr("Your proof, step {number} of {count}")
        return Speech(text, title.format(number=talk.at + 1, count=len(talk.steps)), Mood.CHEERING)

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        if self.proving.complete:
            text = tr("Press Next to watch your own proof.")
            return Speech(text, tr("Every place is proved!"), Mood.CHEERING)
        if self.points:
            text = tr(
                "Choose just the rows that show it, or none if your marks do. Then press "
                "That's Why."
            )
            return Speech(text, tr("How do you know?"), Mood.ASKING)
        if not self.proving.proof.marks:
            text = tr(
                "Make a mark that you are sure of, and I will ask you why. Fill every place to win."
            )
            return Speech(text, tr("No hints this time!"))
        text = tr("What can you mark next? Use Here to fill every place of the secret code.")
        *earlier, latest = self.proving.proof.marks
        same = earlier and earlier[-1].rows == latest.rows
        title = tr("Proved too, for the same reason!") if same else tr("Proved!")
        return Speech(text, title, Mood.CHEERING)

    def draw(self, pages: Pages) -> BoardPage:
        page = super().draw(pages)
        if self.did(Did.ENDED) and animates(self.state.record.preferences):
            page.celebrate()
        return page

    def own_emphasis(self) -> Emphasis:
        if not self.points:
            return super().own_emphasis()
        return Emphasis(Marks(self.game), rows=self.proving.chosen, dims=False)
