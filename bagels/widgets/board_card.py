"""The card that holds the secret and the table, and on which the focus rests during play."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels.core.rules import CLASSIC, Rules
from bagels.text.language import tr
from bagels.text.symbols import written
from bagels.widgets.announcer import describe
from bagels.widgets.board_table import BoardTable, BoardView
from bagels.widgets.painting import (
    Motion,
    draw_box,
    draw_text,
    fitted_font,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.widgets.parts import Card, Label
from bagels.widgets.row_painter import LOWEST_ROW, in_turn
from bagels.widgets.theme import Theme, theme_of

_UNDERLINE = 0.5  # the room that the line beneath takes, in units


class SecretView(NamedTuple):
    rules: Rules
    symbols: str = ""  # none while it is face down
    pencilled: tuple[str, ...] = ()  # what the marks put in each place
    lit: tuple[int, ...] = ()
    won: bool = False
    caption: str = ""
    heard: str = ""


class BoardInput(NamedTuple):
    row: Callable[[int], None]
    place: Callable[[int], None]  # in the row being typed
    tile: Callable[[int, int], None]  # row and place, in any other row


class Secret(Label):
    """It lies face down above the guesses, and turns over when the game ends."""

    def __init__(self, table: BoardTable) -> None:
        super().__init__()
        self.view = SecretView(CLASSIC)
        self._table = table
        self._turning = Motion(self, self.update)
        self.setWordWrap(False)
        table.fitted.connect(self.update)

    def show_secret(self, view: SecretView | None, turning: bool) -> None:
        self.setVisible(view is not None)
        if view and view != self.view:
            self.view = view
            self.setText(view.caption)
            self.setAccessibleName(view.heard)
            self._turning.finish()
            self.update()
        if view and view.symbols and turning:
            self._turning.start(600)

    def sizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * (LOWEST_ROW + _UNDERLINE)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def tile_rect(self, place: int) -> QRectF:
        tile = self._table.sizes.tile_rect(self._row(), place)
        return tile.intersected(self._row())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        words = self._row().adjusted(self._table.sizes.guess_width, 0, 0, 0)
        line = QRectF(size / 2, self.height() - size / 4, self.width() - size, 1)
        with smooth_painter(self) as painter:
            for place in range(self.view.rules.length):
                self._paint_tile(painter, place, theme)
            painter.setPen(QColor(theme.muted))
            painter.setFont(fitted_font(words, self.text(), sized_font(size)))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.text())
            painter.fillRect(line.toRect(), QColor(theme.line))

    def _row(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, 0, 0, -unit(self) * _UNDERLINE)

    def _paint_tile(self, painter: QPainter, place: int, theme: Theme) -> None:
        view = self.view
        rules = view.rules
        turned = in_turn(self._turning.done, place, rules.length)
        symbol = written(rules, view.symbols[place]) if view.symbols and turned > 0.5 else ""
        fill = theme.good if symbol and view.won else theme.secret
        ink = theme.on_colour
        pencilled = written(rules, view.pencilled[place])
        tile = self.tile_rect(place)
        painter.save()
        painter.translate(tile.center())
        painter.scale(abs(math.cos(turned * math.pi)), 1)
        tile.translate(-tile.center())
        font = sized_font(min(tile.height() * 0.58, tile.width() * 0.8), bold=True)
        radius = tile.height() * 0.2
        lit = place in view.lit
        if lit or (pencilled and not symbol):
            edge = theme.coach if lit else theme.secret
            fill = theme.coach_soft if lit else theme.card
            draw_box(painter, tile, radius, fill, edge, tile.height() / 13)
            ink = theme.coach if lit else theme.text
        else:
            draw_box(painter, tile, radius, fill)
        draw_text(painter, tile, symbol or pencilled or "?", font, ink)
        painter.restore()


class BoardCard(Card):
    """The table never has the focus: a screen reader would read out its cells over the clues."""

    def __init__(self) -> None:
        super().__init__()
        self.table = BoardTable()
        self.secret = Secret(self.table)
        self._waiting_room = QWidget(self)
        self._waiting_room.resize(1, 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.table.row_chosen.connect(lambda row: self._choose.row(row))
        self.table.place_chosen.connect(lambda place: self._choose.place(place))
        self.table.tile_chosen.connect(lambda row, place: self._choose.tile(row, place))
        column = self.spaced(QVBoxLayout(self), gap=0.1, margin=0.5)
        column.addWidget(self.secret, 1)
        column.addWidget(self.table, 6)

    def show_board(self, view: BoardView, choose: BoardInput, description: str) -> None:
        self._choose = choose
        self.setAccessibleName(tr("Guesses and clues"))
        self.table.show_rows(view)
        describe(self, description)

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
