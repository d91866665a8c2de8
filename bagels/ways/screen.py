"""The screen on which a way to play is chosen."""

from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.shell.state import ScreenState
from bagels.text.language import tr
from bagels.text.symbols import CodeFormatter
from bagels.ways.page import WaysPage
from bagels.widgets.actions import Command
from bagels.widgets.page import Page, Pages


def open_ways(app: App) -> None:
    app.open_screen(ScreenState("ways"))


class WaysScreen(Screen):
    def heading(self, format_code: CodeFormatter) -> str:
        return tr("What shall we play?")

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK, cmd.PLAYERS, cmd.PROGRESS)

    def draw(self, pages: Pages) -> Page:
        page = pages.get(WaysPage)
        page.show_ways(self)
        return page
