"""The card that holds the secret, the table and the tools. The focus rests on it during play."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bagels.core.rows import SECRET_ROW
from bagels.core.rules import DIGITS
from bagels.text.language import tr
from bagels.widgets.announcer import describe
from bagels.widgets.board_model import BoardView
from bagels.widgets.board_table import BoardTable
from bagels.widgets.parts import Card, Policy
from bagels.widgets.secret import Secret
from bagels.widgets.tools import NotTried, Tools, ToolsView


class BoardInput(NamedTuple):
    row: Callable[[int], None]
    place: Callable[[int], None]  # in the row being typed
    tile: Callable[[int, int], None]  # row and place, in any other row
    clues: Callable[[int], None]
    drag: Callable[[tuple[int, int], tuple[int, int]], None]  # to a tile, from the first


class BoardCard(Card):
    """The table never has the focus: a screen reader would read out its cells over the clues."""

    def __init__(self) -> None:
        super().__init__()
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as a code runs, in any language
        self.table = BoardTable()
        self.secret = Secret(self.table)
        self._waiting_room = QWidget(self)
        self._waiting_room.resize(1, 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.table.row_chosen.connect(lambda row: self._choose.row(row))
        self.table.place_chosen.connect(lambda place: self._choose.place(place))
        self.table.tile_chosen.connect(lambda row, place: self._choose.tile(row, place))
        self.table.clues_chosen.connect(lambda row: self._choose.clues(row))
        self.table.dragged.connect(lambda to, first: self._choose.drag(to, first))
        self.secret.place_chosen.connect(lambda place: self._choose.tile(SECRET_ROW, place))
        self.tools = Tools()
        self.not_tried = NotTried()
        column = self._column = self.spaced(QVBoxLayout(), gap=0.1)
        column.addWidget(self.secret, 1)
        column.addWidget(self.table, 6)
        column.addWidget(self.not_tried)
        line = self.spaced(QHBoxLayout(self), gap=0.2, margin=0.5)
        line.addLayout(column, 1)
        line.addWidget(self.tools)

    def show_tools(self, view: ToolsView | None) -> None:
        self.tools.setVisible(view is not None)
        # Where no row is to come, an empty Not Tried gives its room to the rows.
        self.not_tried.setVisible(view is not None and not self._all_tried)
        if view:
            self.tools.show_view(view)
            self.not_tried.show_view(view)

    def show_board(self, view: BoardView, choose: BoardInput, description: str) -> None:
        self._choose = choose
        tried = {each for row in view.rows if row.clues and not row.won for each in row.symbols}
        self._all_tried = view.fixed and tried == set(DIGITS)
        self.setAccessibleName(tr("Guesses and clues"))
        self._column.setStretchFactor(self.table, view.rows_of_room)
        self.table.show_rows(view)
        describe(self, description)

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        """Return where the focus should go. While the coach thinks, it waits on a blank child.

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
