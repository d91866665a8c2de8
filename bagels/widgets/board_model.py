"""The model of the table of guesses and clues."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bagels.core.rows import Row
from bagels.core.rules import Rules, called
from bagels.text.language import tr
from bagels.text.rows import row_spoken
from bagels.text.symbols import clue_explained, clues_spoken, clues_written, row_written
from bagels.widgets.row_painter import Caption

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

GUESS, CLUES = range(2)
_ROOT = QModelIndex()
USUAL_ROWS = 6
_FEWEST_ROWS = 4


class BoardView(NamedTuple):
    rows: tuple[Row, ...]
    captions: Mapping[int, Caption] = {}  # by row, from 0
    current_row: int = 0
    reading: int | None = None  # the row that the player has moved to, to hear it
    place_values: bool = False
    fixed: bool = False  # no rows are to come, as in a puzzle, so these may fill the card
    editing: bool = False  # the player has just changed the row in play
    revealing: int | None = None  # the row whose clues are to be turned over now
    column: int | None = None  # the tile of `reading` that Space would mark

    @property
    def rules(self) -> Rules:
        return self.rows[0].rules

    @property
    def rows_of_room(self) -> int:
        """Return how many rows the board keeps room for, at the least."""
        real = sum(not row.dashed for row in self.rows)
        return min(max(real, _FEWEST_ROWS), USUAL_ROWS) if self.fixed else USUAL_ROWS


class BoardModel(QAbstractTableModel):
    def __init__(self, rows: tuple[Row, ...], parent: QObject) -> None:
        super().__init__(parent)
        self.rows = rows
        self.captions: Mapping[int, Caption] = {}

    def show_rows(self, rows: tuple[Row, ...], captions: Mapping[int, Caption]) -> None:
        before = self.rows
        captions_before = self.captions
        self.captions = captions
        if len(rows) != len(before) or rows[0].secret != before[0].secret:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
            return
        self.rows = rows
        for row, (old, new) in enumerate(zip(before, rows, strict=True)):
            if old != new or captions.get(row) != captions_before.get(row):
                # Cell by cell: for any wider range, the view repaints the whole board.
                for cell in (self.index(row, GUESS), self.index(row, CLUES)):
                    self.dataChanged.emit(cell, cell)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        guess = index.column() == GUESS
        rules = row.rules
        if role == Role.DisplayRole:
            return row_written(row) if guess else clues_written(rules, row.clues)
        if role == Role.AccessibleTextRole:
            return row_spoken(row) if guess else clues_spoken(rules, row.clues)
        if role == Role.ToolTipRole and not guess:
            clues = dict.fromkeys(called(rules, row.clues))
            return "\n".join(clue_explained(rules, clue) for clue in clues)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1)
        if self.rows[0].secret:
            return tr("Code") if section == GUESS else ""
        return tr("Guess") if section == GUESS else tr("Clues")
