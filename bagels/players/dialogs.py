"""Adding, choosing, renaming and removing a player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from bagels.core.notices import Refusal
from bagels.shell.players import Players
from bagels.shell.screen import App
from bagels.storage.roster import Player
from bagels.text.language import tr
from bagels.text.names import player_name
from bagels.text.notices import notice_text
from bagels.widgets.dialog import Dialog, DialogButton, Standard, confirm
from bagels.widgets.fields import TextField
from bagels.widgets.parts import Card, Label, ScrollBar, Styling
from bagels.widgets.theme import Theme


class PlayersDialog(Dialog):
    def __init__(self, parent: QWidget, players: Players) -> None:
        super().__init__(parent, tr("Players"), Standard.Close)
        self._players = players
        self._listed: list[Player] = []
        self.names = NameList()
        self.names.setAccessibleName(tr("Players"))
        card = Card()
        card.spaced(QVBoxLayout(card), margin=0.5).addWidget(self.names)
        self._row = QHBoxLayout()
        self._add_to_row(tr("Add…"), self._ask_for_new_name)
        self._add_to_row(tr("Rename…"), self._ask_for_other_name)
        self._remove = self._add_to_row(tr("Remove…"), self._ask_before_removing)
        about = tr("Each player has their own games and stars. The first can only be renamed.")
        self.column.addWidget(Label(about))
        self.column.addWidget(card, 1)
        self.column.addLayout(self._row)
        self.add_answer(tr("Play", "as the player chosen")).setDefault(True)
        self.names.currentRowChanged.connect(lambda row: self._remove.setEnabled(row > 0))
        self.names.doubleClicked.connect(self.accept)
        self._list(players.current)

    def accept(self) -> None:
        super().accept()
        self._players.choose(self._selected)

    @property
    def _selected(self) -> Player:
        return self._listed[self.names.currentRow()]

    def _add_to_row(self, text: str, then: Callable[[], None]) -> DialogButton:
        button = DialogButton()
        button.setText(text)
        button.clicked.connect(lambda: then())
        self._row.addWidget(button, 1)
        return button

    def _list(self, selected: Player) -> None:
        self._listed = self._players.roster.everyone()
        folders = [player.folder for player in self._listed]
        self.names.clear()
        self.names.addItems([player_name(player.name) for player in self._listed])
        self.names.setCurrentRow(
            folders.index(selected.folder) if selected.folder in folders else 0
        )
        self.names.setFocus()
        troubles = [player.name_trouble for player in self._listed if player.name_trouble]
        self.tell(notice_text(troubles[0]) if troubles else "")

    def _ask_for_new_name(self) -> None:
        def add(name: str) -> None:
            self._list(self._players.add(name))

        PlayerName(self, tr("Add a Player"), "", add).present(26)

    def _ask_for_other_name(self) -> None:
        player = self._selected

        def rename(name: str) -> None:
            self._list(self._players.rename(player, name))

        PlayerName(self, tr("Rename a Player"), player_name(player.name), rename).present(26)

    def _ask_before_removing(self) -> None:
        player = self._selected
        question = tr("Remove {name}? Their games and stars are kept in a folder, not deleted.")
        if player in self._players.unsaved():
            question = tr("Remove {name}? Their latest games could not be saved, and will be lost.")
        remove = partial(self._remove_player, player)
        confirm(self, question.format(name=player.name), tr("Remove"), remove)

    def _remove_player(self, player: Player) -> None:
        try:
            self._players.remove(player)
        except Refusal as refusal:
            self.tell(notice_text(refusal.notice))
        else:
            self._list(self._players.current)
            self.tell(notice_text(player.removal) if player.removal else "")


class PlayerName(Dialog):
    def __init__(self, parent: QWidget, title: str, name: str, then: Callable[[str], None]) -> None:
        """It stays open, and says why, if `then` raises Refusal."""
        super().__init__(parent, title, Standard.Ok | Standard.Cancel)
        self._then = then
        self._name = TextField()
        prompt = Label(tr("Name", "of a pupil, on a worksheet"))
        self._name.setAccessibleName(prompt.text())
        self._name.setText(name)
        self._name.selectAll()
        self.column.addWidget(prompt)
        self.column.addWidget(self._name)
        self._name.setFocus()

    def accept(self) -> None:
        try:
            self._then(self._name.text())
        except Refusal as refusal:
            self.tell(notice_text(refusal.notice))
        else:
            super().accept()


class NameList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        Styling(self, _list_sheet)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUniformItemSizes(True)
        self.setVerticalScrollBar(ScrollBar())
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def _list_sheet(theme: Theme, size: int) -> str:
    return f"""
        QListView {{ background: transparent; border: none; outline: none; }}
        QListView::item {{
            color: {theme.text}; height: {size * 2.3:.0f}px; padding: 0 {size // 2}px;
            border: 2px solid transparent; border-radius: {size * 0.7:.0f}px;
        }}
        QListView::item:selected {{ background: {theme.accent_soft}; border-color: {theme.muted}; }}
        QListView::item:selected:focus {{ border-color: {theme.accent}; }}
    """


def choose_player(app: App) -> None:
    PlayersDialog(app.window, app.players).present(32, 32)
