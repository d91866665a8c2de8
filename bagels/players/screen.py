"""The screens of all players, and of one of them. Looking changes no record."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from bagels.core.notices import Notice, Topic
from bagels.learn.stops import PROVE_IT, STAGES, Stop
from bagels.model.state import Did, ScreenState, State
from bagels.players.adding import ADD, add_players
from bagels.players.pages import PupilPage, StandingsPage
from bagels.players.spreadsheet import as_csv
from bagels.players.standings import Standing, standings
from bagels.players.transfer import EXPORT, IMPORT, export_players, import_players
from bagels.players.words import now_text, when_text
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.storage.files import write_whole
from bagels.text.language import labelled, sentences, tr
from bagels.text.names import player_name
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.forms import save_as
from bagels.widgets.parts import Page, Pages

SAVE_AS_CSV = Command(lambda: tr("Save as CSV…"))


@dataclass(frozen=True)
class OnePupil(ScreenState):
    stays: ClassVar = True  # and so does the table beneath it

    standing: Standing


def open_all_players(app: App) -> None:
    app.open_screen(ScreenState("all players"))


class AllPlayersScreen(Screen):
    def draw(self, pages: Pages) -> Page:
        page = pages.get(StandingsPage)
        listed = {each.player for each in page.standings}
        # On the way back from a pupil, the table is left as it was unless the players have changed.
        changed = self.did(Did.RETURNED) and listed != set(self.app.players.listed())
        if changed or self.did(Did.ARRIVED, Did.ADVANCED, Did.CHANGED_PLAYERS):
            found = standings(self.app.players)
            page.show_standings(found, self.state.today, partial(_open_pupil, self.app))
        return page

    def heading(self, format_code: CodeFormatter) -> str:
        return tr("All players")

    def subheading(self) -> str:
        count = sum(each.needs_help for each in self._shown.standings)
        return tr("%n player(s) need(s) help.", "", count) if count else tr("Nobody is stuck.")

    def title(self) -> str:
        return cmd.ALL_PLAYERS.text

    def arrival(self) -> str:
        return sentences(super().arrival(), self._shown.table.row_spoken())

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        window = self.app.window
        for command, begin in (
            (ADD, add_players),
            (IMPORT, import_players),
            (EXPORT, export_players),
        ):
            yield Action(command, partial(begin, window, self.app.players))
        name = f"{tr('Bagels players')} {self.state.today}.csv"
        yield Action(
            SAVE_AS_CSV,
            lambda: save_as(window, tr("Save the Table"), name, self._save, self._failed),
        )

    def buttons(self) -> list[Command]:
        return [cmd.BACK, ADD, IMPORT, EXPORT, SAVE_AS_CSV]

    @property
    def _shown(self) -> StandingsPage:
        page = self.app.window.findChild(StandingsPage)
        assert page
        return page

    def _save(self, path: Path) -> None:
        try:
            write_whole(path, as_csv(self._shown.as_sorted))
        except OSError as error:
            self._failed(path, error)
        else:
            self.app.tell(Notice(Topic.FILE_SAVED, path=path))

    def _failed(self, path: Path, error: OSError) -> None:
        self.app.tell(Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path))


def _open_pupil(app: App, standing: Standing) -> None:
    app.open_screen(OnePupil("pupil", standing))


class PupilScreen(Screen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self._standing = state.top_as(OnePupil).standing

    def draw(self, pages: Pages) -> Page:
        page = pages.get(PupilPage)
        page.show_standing(self._standing)
        return page

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        snag = self._standing.snag
        if snag and isinstance(snag.stop, Stop):
            stage = STAGES[-2] if snag.stop is PROVE_IT else snag.stop  # which has no sheet
            yield from self.link(cmd.PROJECT_STAGE, stage)
            yield from self.link(cmd.PRINT_STAGE, stage)

    def buttons(self) -> list[Command]:
        return self.available(cmd.BACK, cmd.PROJECT_STAGE, cmd.PRINT_STAGE)

    def heading(self, format_code: CodeFormatter) -> str:
        return player_name(self._standing.player.name)

    def subheading(self) -> str:
        when = when_text(self._standing.last_played, self.state.today)
        parts = [now_text(self._standing), labelled(tr("Last played"), when) if when else ""]
        return " · ".join(filter(None, parts))

    def title(self) -> str:
        return cmd.ALL_PLAYERS.text
