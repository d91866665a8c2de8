"""The card that holds the secret and the table, and on which the focus rests during play.

The table never has the focus: a screen reader would read out its cells over the clues.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.announcer import describe
from bagels.ui.board.secret import Secret
from bagels.ui.board.view import Board
from bagels.ui.commands.table import Commands
from bagels.ui.text.language import tr
from bagels.ui.text.speech import describe_all
from bagels.ui.widgets.card import Card


class BoardCard(Card):
    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self.table = Board(view)
        self.secret = Secret(view, self.table)
        self._waiting_room = QWidget(self)
        self._waiting_room.resize(1, 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.table.row_chosen.connect(lambda row: self._choose.row(row).run())
        self.table.place_chosen.connect(lambda place: self._choose.place(place).run())
        self.table.tile_chosen.connect(lambda row, place: self._choose.tile(row, place).run())
        column = self.spaced(QVBoxLayout(self), gap=0.1, margin=0.5)
        column.addWidget(self.secret, 1)
        column.addWidget(self.table, 6)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._choose = commands.choose
        self.setAccessibleName(tr("Guesses and clues"))
        self.secret.show_view(view)
        self.table.show_view(view)
        describe(self, describe_all(view))

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        """While the coach thinks, a focus that is on its way here waits on a blank child.

        Orca reads a description some time after the focus arrives, and again when told that it
        has changed. So an answer that came just after the focus would be spoken twice.
        """
        focus = self.window().focusWidget()
        if focus is self._waiting_room:
            return None if busy else self
        # After a dialog, the focus arrives afresh once the window is active again.
        returning = focus is self and not self.isActiveWindow()
        if busy and (arriving or returning):
            self._waiting_room.setAccessibleName(tr("Thinking…"))
            return self._waiting_room
        return self if arriving else None
