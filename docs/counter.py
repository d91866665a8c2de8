"""An example of a screen, which counts. architecture.md says how to add it to the game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from PySide6.QtWidgets import QVBoxLayout

from bagels.model.state import Did, ScreenState, State
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.text.language import tr
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.face import Speech
from bagels.widgets.parts import Page, Pages, SizedLabel

ADD_ONE = Command(lambda: tr("Add One"), ("A",))


@dataclass(frozen=True)
class Counting(ScreenState):  # all that the screen remembers while it is open
    count: int = 0


def open_counter(app: App) -> None:
    app.open_screen(Counting("counter"))


def add_one(state: State) -> State:
    top = state.top_as(Counting)
    return state.with_screen(replace(top, count=top.count + 1)).did(Did.SAID)


class CounterPage(Page):  # made once, and kept
    def __init__(self) -> None:
        super().__init__()
        self.label = SizedLabel(3)  # three times the ordinary size
        QVBoxLayout(self).addWidget(self.label)


class CounterScreen(Screen):  # made afresh for each state
    own_keys: ClassVar = {cmd.KeyGroup.PLAYING: [ADD_ONE]}  # for How to Play

    def heading(self, format_code: CodeFormatter) -> str:
        return tr("Counter")

    def own_speech(self, format_code: CodeFormatter) -> Speech:  # in the coach's strip
        return Speech(tr("That makes {count}.").format(count=self.state.top_as(Counting).count))

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()  # Back
        yield self.does(ADD_ONE, add_one)

    def buttons(self) -> list[Command]:
        return [cmd.BACK, ADD_ONE]

    def draw(self, pages: Pages) -> Page:
        page = pages.get(CounterPage)
        page.label.setText("•" * self.state.top_as(Counting).count)
        return page
