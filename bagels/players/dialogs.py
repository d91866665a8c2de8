"""The list of players, where they are renamed, removed and brought back."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from bagels.core.notices import Refusal
from bagels.model.state import Did
from bagels.players.adding import ADD, add_players
from bagels.players.screen import open_all_players
from bagels.players.transfer import EXPORT, IMPORT, UNDO_IMPORT, export_players, import_players
from bagels.players.who import play_as
from bagels.shell.lock import choose_pin
from bagels.shell.players import Players
from bagels.shell.screen import App
from bagels.storage.roster import Player
from bagels.text.language import listed, tr
from bagels.text.names import plain_name, player_name
from bagels.text.notices import notice_text
from bagels.widgets.buttons import Button
from bagels.widgets.dialog import Dialog, LineDialog, Standard, confirm
from bagels.widgets.fields import ItemList, on_card
from bagels.widgets.parts import Label


class ListOfPlayers(Dialog):
    """Several can be chosen at once."""

    def __init__(self, parent: QWidget, title: str, about: str, players: Players) -> None:
        super().__init__(parent, title, Standard.Close)
        self.players = players
        self._listed: list[Player] = []
        self.names = ItemList(title)
        self.names.setSelectionMode(ItemList.SelectionMode.ExtendedSelection)
        self._grid = QGridLayout()
        self.keep_room_to_tell()
        self.column.addWidget(Label(about))
        self.column.addWidget(on_card(self.names), 1)
        self.column.addLayout(self._grid)

    @property
    def chosen(self) -> list[Player]:
        return [self._listed[row] for row in self.names.chosen_rows]

    def add_to_grid(self, text: str, then: Callable[[], object]) -> Button:
        button = Button()
        button.setText(text)
        button.clicked.connect(lambda: then())
        row, column = divmod(self._grid.count(), 3)
        self._grid.addWidget(button, row, column)
        self._grid.setColumnStretch(column, 1)
        return button

    def show_players(self, shown: list[Player], selected: Player | None) -> None:
        self.names.clearSelection()
        self._listed = shown
        self.names.show_items(plain_name(player.name) for player in shown)
        folders = [player.folder for player in shown]
        known = selected and selected.folder in folders
        self.names.setCurrentRow(folders.index(selected.folder) if selected and known else 0)
        self.names.setFocus()

    def attempt(self, change: Callable[[], None], done: str) -> None:
        try:
            change()
        except Refusal as refusal:
            done = notice_text(refusal.notice)
        self.tell(done)


class PlayersDialog(ListOfPlayers):
    def __init__(self, app: App) -> None:
        about = tr("Export copies everyone to other computers. Import brings their work back.")
        players = app.players
        super().__init__(app.window, tr("Players"), about, players)
        self._app = app
        self.add_to_grid(ADD.text, partial(add_players, self, players))
        self._rename = self.add_to_grid(tr("Rename…"), self._ask_for_other_name)
        self._remove = self.add_to_grid(tr("Remove…"), self._ask_before_removing)
        self.add_to_grid(IMPORT.text, partial(import_players, self, players))
        self.add_to_grid(EXPORT.text, partial(export_players, self, players))
        self._removed = self.add_to_grid(tr("Removed Players…"), self._show_removed)
        self._undo = self.add_to_grid(UNDO_IMPORT.text, lambda: players.import_undos[-1](self))
        self._pin = self.add_to_grid(tr("New PIN…"), partial(choose_pin, self, players))
        self._table = self.add_button(tr("See Results"), self._open_table)
        self._play = self.add_answer(tr("Play", "as the player chosen"))
        self._play.setDefault(True)
        self.names.itemSelectionChanged.connect(self._follow_choice)
        self.names.doubleClicked.connect(self.accept)
        players.changed.connect(self._follow_roster)
        self._list(players.current)

    def accept(self) -> None:
        if len(self.chosen) == 1:
            super().accept()
            play_as(self._app, self.chosen[0])

    def _follow_roster(self) -> None:
        if self.isVisible() and Did.CHANGED_PLAYERS in self._app.controller.state.events:
            roster = self.players.roster
            new = [each for each in roster.everyone() if each not in self._listed]
            self._list([*new, *self.chosen, roster.first][0])

    def _list(self, selected: Player) -> None:
        everyone = self.players.roster.everyone()
        self.show_players(everyone, selected)
        self._removed.setEnabled(bool(self.players.roster.removed()))
        self._undo.setEnabled(bool(self.players.import_undos))
        for button in self._table, self._pin:
            button.setVisible(len(everyone) > 1)
        troubles = [player.name_trouble for player in everyone if player.name_trouble]
        self.tell(notice_text(troubles[0]) if troubles else "")

    @property
    def _removable(self) -> list[Player]:
        return [each for each in self.chosen if each.folder != self.players.roster.folder]

    def _follow_choice(self) -> None:
        for button in self._rename, self._play:
            button.setEnabled(len(self.chosen) == 1)
        self._remove.setEnabled(bool(self._removable))
        self._remove.setToolTip(
            "" if self._removable else tr("The first player can only be renamed.")
        )

    def _open_table(self) -> None:
        self.reject()
        open_all_players(self._app)

    def _show_removed(self) -> None:
        dialog = RemovedDialog(self, self.players)
        dialog.finished.connect(lambda: self._list([*self.chosen, self.players.current][0]))
        dialog.present(30, 28)

    def _ask_for_other_name(self) -> None:
        (player,) = self.chosen
        rename = partial(self.players.rename, player)
        prompt = tr("Name", "of a pupil, on a worksheet")
        dialog = LineDialog(self, tr("Rename a Player"), prompt, rename)
        dialog.line.setText(plain_name(player.name))
        dialog.line.selectAll()
        dialog.present(26)

    def _ask_before_removing(self) -> None:
        leaving = self._removable
        question = tr(
            "Remove {names}? You can restore them from Removed Players.", "as in: Ana and Bo"
        )
        if not set(leaving).isdisjoint(self.players.unsaved()):
            question = tr(
                "Remove {names}? Their latest games could not be saved, and will be lost.",
                "as in: Ana and Bo",
            )
        done = tr("%n player(s) removed.", "", len(leaving))
        remove = partial(self.attempt, partial(self.players.remove, leaving), done)
        confirm(self, question.format(names=_names(leaving)), tr("Remove"), remove)


class RemovedDialog(ListOfPlayers):
    def __init__(self, parent: QWidget, players: Players) -> None:
        about = tr("Their games and stars are kept, until you delete them for good.")
        super().__init__(parent, tr("Removed Players"), about, players)
        self._both = (
            self.add_to_grid(tr("Restore"), self._restore),
            self.add_to_grid(tr("Delete for Good…"), self._ask_before_deleting),
        )
        self.names.itemSelectionChanged.connect(self._follow_choice)
        self.show_players(players.roster.removed(), None)

    def _follow_choice(self) -> None:
        for button in self._both:
            button.setEnabled(bool(self.chosen))

    def _restore(self) -> None:
        roster = self.players.roster
        chosen = self.chosen

        def restore() -> None:
            roster.require_room(len(chosen))
            for player in chosen:
                roster.restore(player)

        self._change(restore, tr("%n player(s) restored.", "", len(chosen)))

    def _ask_before_deleting(self) -> None:
        chosen = self.chosen

        def delete() -> None:
            for player in chosen:
                self.players.roster.delete(player)

        question = tr(
            "Delete all the games and stars of {names}? This cannot be undone.", "as in: Ana and Bo"
        )
        then = partial(self._change, delete, tr("%n player(s) deleted.", "", len(chosen)))
        confirm(self, question.format(names=_names(chosen)), tr("Delete for Good"), then)

    def _change(self, change: Callable[[], None], done: str) -> None:
        self.attempt(change, done)
        self.players.show_changes()
        self.show_players(self.players.roster.removed(), None)
        self._follow_choice()


_MOST_NAMED = 5


def _names(players: Sequence[Player]) -> str:
    names = [player_name(player.name) for player in players]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [tr("%n more", "players, ending a list", len(names) - _MOST_NAMED)]
    return listed(names)


def manage_players(app: App) -> None:
    PlayersDialog(app).present(34, 36)
