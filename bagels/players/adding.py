"""The dialog that adds one player, or a whole class."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from bagels.core.notices import Notice, Refusal
from bagels.players.class_list import read_list
from bagels.shell.players import Players
from bagels.storage.roster import MOST_PLAYERS
from bagels.text.language import sentences, tr
from bagels.text.names import plain_name, player_name
from bagels.text.notices import notice_text
from bagels.widgets.actions import Command
from bagels.widgets.announcer import describe
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.fields import TextArea, TextBox, on_card
from bagels.widgets.parts import Label

ADD = Command(lambda: tr("Add…"))


class AddPlayers(Dialog):
    def __init__(self, parent: QWidget, players: Players) -> None:
        super().__init__(parent, tr("Add Players"), Standard.Cancel)
        self._players = players
        self._names: list[str] = []
        self._here = [plain_name(each.name) for each in players.roster.everyone()]
        self._removed = [each.name for each in players.roster.removed()]
        prompt = Label(tr("Type a name, or paste a list with one name on each line."))
        self._typed = TextArea()
        self._typed.setAccessibleName(prompt.text())
        self._title = Label(bold=True)
        self._preview = TextBox()
        self.column.addWidget(prompt)
        self.column.addWidget(self._typed, 1)
        self.column.addWidget(self._title)
        self.column.addWidget(on_card(self._preview), 1)
        self._add = self.add_answer(tr("Add", "the players"))
        self._add.setDefault(True)
        for first, second in pairwise((self._typed, self._add, self.first_button, self._preview)):
            self.setTabOrder(first, second)
        self._typed.textChanged.connect(self._show_what_is_added)
        self._show_what_is_added()
        self._typed.setFocus()

    def accept(self) -> None:
        try:
            self._players.add_all(self._names)
        except Refusal as refusal:
            self._here = [plain_name(each.name) for each in self._players.roster.everyone()]
            self._show_what_is_added()
            self.tell(notice_text(refusal.notice))
        else:
            super().accept()

    def _show_what_is_added(self) -> None:
        try:
            found = read_list(self._typed.toPlainText(), self._here, self._removed, MOST_PLAYERS)
            self._players.roster.require_room(sum(each.new for each in found))
        except Refusal as refusal:
            found = []
            lines = [notice_text(refusal.notice)]
        else:
            cautions = [
                notice_text(Notice(each.caution, each.name)) for each in found if each.caution
            ]
            lines = [*cautions, *(player_name(each.name) for each in found if not each.caution)]
        self._names = [each.name for each in found if each.new]
        count = len(self._names)
        self._title.setText(
            tr("%n player(s) will be added:", "", count)
            if count
            else tr("Nobody will be added yet.")
        )
        self._preview.show_lines(lines)
        self._add.setEnabled(bool(count))
        describe(self._add, sentences(self._title.text(), *lines))


def add_players(parent: QWidget, players: Players) -> None:
    AddPlayers(parent, players).present(32, 36)
