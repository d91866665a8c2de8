"""The dialog that adds one player, or a whole class."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from bagels.core.notices import Notice, Refusal
from bagels.players.class_list import Caution, Table, name_in, newcomers, read_table
from bagels.shell.lock import offer_pin
from bagels.shell.players import Players
from bagels.storage.exports import ExportTopic
from bagels.storage.files import as_text, read_file
from bagels.text.language import listed, sentences, tr
from bagels.text.names import plain_name, player_name
from bagels.text.notices import notice_text
from bagels.widgets.actions import Command
from bagels.widgets.announcer import describe
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.fields import TextArea, TextBox, on_card
from bagels.widgets.forms import open_files
from bagels.widgets.painting import unit
from bagels.widgets.parts import Label, Policy

ADD = Command(lambda: tr("Add…"))
_TICKED = Qt.CheckState.Checked


class AddPlayers(Dialog):
    """The table's top row has a tick for each column, and its first column one for each row."""

    def __init__(self, parent: QWidget, players: Players) -> None:
        super().__init__(parent, tr("Add Players"), Standard.Cancel)
        self._players = players
        self._names: list[str] = []
        prompt = Label(tr("Type names, one on each line, or paste or open a class list."))
        self._typed = TextArea()
        self._typed.setAccessibleName(prompt.text())
        self.table = QTableWidget()
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(
            tr("Tick the columns of the name, and the rows of the pupils.")
        )
        self.table.setToolTip(self.table.accessibleName())
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setWordWrap(False)
        self.table.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.table.horizontalHeader().hide()
        self.table.verticalHeader().hide()
        self._card = on_card(self.table)
        self._preview = TextBox()
        for part, stretch in (prompt, 0), (self._typed, 2), (self._card, 4), (self._preview, 2):
            self.column.addWidget(part, stretch)
        self.add_button(tr("Open…"), lambda: open_files(self, ADD.text, "*.csv", self.read_files))
        self._add = self.add_answer(tr("Add", "the players"))
        self._add.setDefault(True)
        self._typed.textChanged.connect(self._show_table)
        self.table.itemChanged.connect(self._show_what_is_added)
        self._show_table()
        self._typed.setFocus()

    def read_files(self, paths: list[Path]) -> None:
        try:
            self._typed.setPlainText("\n".join(as_text(read_file(it) + b"\n") for it in paths))
        except OSError as error:
            notice = Notice(ExportTopic.UNREADABLE, str(error.strerror), path=Path(error.filename))
            self.tell(notice_text(notice))

    def accept(self) -> None:
        try:
            self._players.add_all(self._names)
        except Refusal as refusal:
            self._show_what_is_added()
            self.tell(notice_text(refusal.notice))
        else:
            super().accept()

    def _show_table(self) -> None:
        try:
            self._read = read_table(self._typed.toPlainText())
            self.tell("")
        except Refusal as refusal:
            self._read = Table([], 0, [])
            self.tell(notice_text(refusal.notice))
        rows, first, columns = self._read
        width = len(rows[0]) if rows else 0
        top = [tr("Column {number}").format(number=column + 1) for column in range(width)]
        with QSignalBlocker(self.table):
            self.table.setRowCount(len(rows) + 1)
            self.table.setColumnCount(width + 1)
            for row, texts in enumerate([top, *rows]):
                for column, item in enumerate(map(QTableWidgetItem, [str(row or ""), *texts])):
                    if bool(row) != bool(column):
                        is_footer = width > 2 and sum(map(bool, texts)) == 1
                        ticked = row > first and not is_footer if row else column - 1 in columns
                        item.setCheckState(_TICKED if ticked else Qt.CheckState.Unchecked)
                    self.table.setItem(row, column, item)
        self.table.resizeColumnsToContents()
        for column in range(width + 1):  # Qt leaves out the styled tick's width
            wanted = self.table.columnWidth(column) + unit(self) * 2
            self.table.setColumnWidth(column, min(wanted, unit(self) * 12))
        self.table.verticalHeader().setDefaultSectionSize(round(unit(self) * 2.4))
        self._card.setVisible(width > 1 or first > 0)  # a plain list needs no table
        self._show_what_is_added()

    def _is_ticked(self, row: int, column: int) -> bool:
        item = self.table.item(row, column)
        return item is not None and item.checkState() == _TICKED

    def _filled(self, row: list[str], columns: list[int]) -> list[int]:
        """Put the given name for any blank cell, as for a pupil who has no preferred name."""
        return list(dict.fromkeys(it if row[it] else self._read.columns[0] for it in columns))

    def _show_what_is_added(self) -> None:
        roster = self._players.roster
        family = self._read.columns[1:] if self._read.first else []
        columns = [n for n in range(self.table.columnCount()) if self._is_ticked(0, n + 1)]
        columns.sort(key=lambda column: column in family)
        rows = [row for n, row in enumerate(self._read.rows, start=1) if self._is_ticked(n, 0)]
        here = [plain_name(each.name) for each in roster.everyone()]
        try:
            names = list(filter(None, (name_in(row, self._filled(row, columns)) for row in rows)))
            found = newcomers(names, here, [each.name for each in roster.removed()])
            self._names = [name for name in found if found[name] is not Caution.HERE]
            roster.require_room(len(self._names))
            lines = [notice_text(Notice(it, name)) for name, it in found.items() if it]
        except Refusal as refusal:
            self._names, lines = [], [notice_text(refusal.notice)]
        count = tr("%n player(s) will be added:", "", len(self._names))
        lines.append(f"{count} {listed(map(player_name, self._names))}" if self._names else "")
        self._preview.show_lines(lines)
        self._add.setEnabled(bool(self._names))
        describe(self._add, sentences(*lines))


def add_players(parent: QWidget, players: Players) -> AddPlayers:
    dialog = AddPlayers(parent, players)
    dialog.accepted.connect(lambda: offer_pin(parent, players))
    dialog.present(48, 40)
    return dialog
