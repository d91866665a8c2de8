"""The screens of the path, and of My Bagel."""

from collections.abc import Iterator, Mapping
from functools import partial

from bagels.core.tricks import Trick
from bagels.learn import words
from bagels.learn.cracking import PATH_SCREEN
from bagels.learn.entering import go_to
from bagels.learn.pages import PathPage, WardrobePage
from bagels.learn.stops import THE_CLUES, latest_stop, next_stop, stage_of, stages_passed
from bagels.model.state import Did, ScreenState, State, prefer
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.text.language import labelled, tr
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.face import Mood, Speech
from bagels.widgets.parts import Page, Pages

START = Command(lambda: tr("Start", "a stage of the path"))
MY_BAGEL = Command(lambda: tr("My Bagel"))


def open_path(app: App) -> None:
    app.open_screen(PATH_SCREEN)


def begin_path(app: App) -> None:
    app.controller.run(partial(go_to, stop=THE_CLUES))


def practise_trick(app: App, trick: Trick) -> None:
    app.controller.run(partial(go_to, stop=stage_of(trick)))


def open_wardrobe(state: State) -> State:
    """Open My Bagel over whatever is showing, even the path."""
    return state._replace(stack=(*state.stack, ScreenState("wardrobe"))).did(Did.ARRIVED)


class PathScreen(Screen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self._next = next_stop(state.record.course, latest_stop(state.record.course))

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        yield self.does(START, partial(go_to, stop=self._next))
        yield self.does(MY_BAGEL, open_wardrobe)

    def buttons(self) -> list[Command]:
        return [cmd.BACK, MY_BAGEL]

    def offers(self) -> list[Command]:
        return [START]

    def default(self) -> Command:
        return START

    def title(self) -> str:
        return cmd.LEARN.text

    def heading(self, format_code: CodeFormatter) -> str:
        return tr("Crack the safes")

    def subheading(self) -> str:
        return tr("One trick at a time.")

    def figures(self) -> Mapping[str, object]:
        return words.total_stars(self.state.record.course)

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        stop = self._next
        title = labelled(tr("Next up"), words.stop_name(stop) if stop else tr("Puzzles"))
        if not stop:
            return Speech(tr("There is always another one to crack."), title, Mood.CHEERING)
        text = (
            tr("Try your tricks on my secret code.") if stop.rules else tr("What is in this safe?")
        )
        return Speech(text, title)

    def draw(self, pages: Pages) -> Page:
        page = pages.get(PathPage)
        page.show_path(
            self.state.record.course,
            self._next,
            lambda stop: self.runs(partial(go_to, stop=stop))(),
        )
        return page


class WardrobeScreen(Screen):
    def title(self) -> str:
        return cmd.LEARN.text

    def heading(self, format_code: CodeFormatter) -> str:
        return MY_BAGEL.text

    def subheading(self) -> str:
        if stages_passed(self.state.record.course):
            return tr("Choose a topping and a hat.")
        return tr("Every stage of safes has a prize for your bagel.")

    def draw(self, pages: Pages) -> Page:
        page = pages.get(WardrobePage)
        record = self.state.record
        page.show_prizes(stages_passed(record.course), record.preferences, self._toggle)
        return page

    def _toggle(self, prize: str) -> None:
        self.runs(partial(prefer, change=lambda now: now.wearing(prize, not now.wears(prize))))()
