"""The game as a table of guesses and clues. Its text is plain; the delegate does the painting."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bagels.core.rows import Row
from bagels.ui.text.captions import Caption
from bagels.ui.text.language import tr
from bagels.ui.text.rows import row_spoken
from bagels.ui.text.symbols import (
    called,
    clue_explained,
    clues_spoken,
    clues_written,
    row_written,
)

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

GUESS, CLUES = range(2)
_ROOT = QModelIndex()


class BoardModel(QAbstractTableModel):
    def __init__(self, rows: tuple[Row, ...], parent: QObject) -> None:
        super().__init__(parent)
        self.rows = rows
        self.captions: dict[int, Caption] = {}

    def show_rows(self, rows: tuple[Row, ...], captions: dict[int, Caption]) -> None:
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
