"""A row for each player, and a column for each figure."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from bagels.app.standings import Standing
from bagels.ui.board.model import Index
from bagels.ui.text.names import player_name
from bagels.ui.text.numbers import figure
from bagels.ui.text.players import columns, unreadable_text
from bagels.ui.text.rows import labelled, with_full_stop

Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class StandingsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.standings: Sequence[Standing] = ()
        self._columns = columns()

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.beginResetModel()
        self.standings = standings
        self._columns = columns()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.standings)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if orientation is Qt.Orientation.Vertical:
            return player_name(self.standings[section].name) if role == Role.DisplayRole else None
        column = self._columns[section]
        texts: dict[int, str] = {Role.DisplayRole: column.heading, Role.ToolTipRole: column.meaning}
        return texts.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        name, figures = self.standings[index.row()]
        text = figure(figures[index.column()]) if figures else unreadable_text()
        if figures and role != Role.DisplayRole:
            text = labelled(self._columns[index.column()].meaning, text)
        if role == Role.AccessibleTextRole and not index.column():  # Orca reads no row's heading
            text = f"{with_full_stop(player_name(name))} {text}"
        return text
