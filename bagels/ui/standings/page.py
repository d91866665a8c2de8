"""The page that Progress leads to when there are two players or more."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels.app.standings import standings
from bagels.app.view_state import ViewState
from bagels.ui.commands.table import Commands
from bagels.ui.page import Page
from bagels.ui.standings.table import StandingsTable
from bagels.ui.style.proportions import Arrangement
from bagels.ui.text.language import tr
from bagels.ui.widgets.card import Card


class Standings(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = StandingsTable()
        self._card = Card()
        self._inside = QVBoxLayout(self._card)
        self._inside.addWidget(self.table)
        self.spaced(QVBoxLayout(self)).addWidget(self._card)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self.table.setAccessibleName(tr("All players"))
        self.table.standings.show_standings(standings(commands.players))

    def arrange(self, arrangement: Arrangement) -> None:
        self._card.spaced(self._inside, margin=0.6)

    def tab_stops(self) -> list[QWidget]:
        return [self.table]
