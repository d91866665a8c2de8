"""The screen that Progress leads to when there are two players or more."""

from collections.abc import Iterator
from pathlib import Path

from bagels.core.notices import Notice, Topic
from bagels.players.standings import as_csv, standings
from bagels.players.table import StandingsPage
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.shell.state import Did, ScreenState
from bagels.storage.files import write_whole
from bagels.text.language import tr, with_full_stop
from bagels.text.symbols import CodeFormatter, spoken
from bagels.widgets.actions import Action, Command
from bagels.widgets.forms import save_as
from bagels.widgets.page import Page, Pages

SAVE_AS_CSV = Command(lambda: tr("Save as CSV…"))


def open_all_players(app: App) -> None:
    app.open_screen(ScreenState("all players"))


class AllPlayersScreen(Screen):
    def heading(self, format_code: CodeFormatter) -> str:
        return tr("All players")

    def subheading(self) -> str:
        return tr("Stars in each lesson, puzzles solved, and games.")

    def arrival(self) -> str:
        return with_full_stop(self.heading(spoken))  # the table speaks for itself

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        name = tr("Bagels players") + ".csv"
        window = self.app.window
        yield Action(
            SAVE_AS_CSV,
            lambda: save_as(window, tr("Save the Table"), name, self._save, self._failed),
        )

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK, cmd.PROGRESS, SAVE_AS_CSV)

    def draw(self, pages: Pages) -> Page:
        page = pages.get(StandingsPage)
        if self.did(Did.ARRIVED, Did.RETURNED, Did.ADVANCED, Did.CHANGED_PLAYERS):
            page.show_standings(standings(self.app.players))
        return page

    def _save(self, path: Path) -> None:
        try:
            write_whole(path, as_csv(standings(self.app.players)))
        except OSError as error:
            self._failed(path, error)
        else:
            self.app.tell(Notice(Topic.FILE_SAVED, path=path))

    def _failed(self, path: Path, error: OSError) -> None:
        self.app.tell(Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path))
