"""The ways to play, shown in place of the game."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from bagels.shell.screen import Screen
from bagels.ways.card import Look
from bagels.ways.cards import BIG_CARDS, SMALL_CARDS
from bagels.widgets.buttons import Button
from bagels.widgets.page import Page
from bagels.widgets.parts import Part, Scroller
from bagels.widgets.theme import GAP, Arrangement


class WaysPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._big = [card() for card in BIG_CARDS]
        self._small = [card() for card in SMALL_CARDS]
        self._cards = [*self._big, *self._small]
        self._content = Part()
        self._column = QVBoxLayout(self._content)
        self._grid = QGridLayout()
        self._row = QGridLayout()
        self._column.addLayout(self._grid, 1)
        self._column.addLayout(self._row)
        self._scroller = Scroller(self._content)
        self.spaced(QVBoxLayout(self)).addWidget(self._scroller)
        self.arrange(Arrangement.BESIDE)

    def show_ways(self, screen: Screen) -> None:
        for card in self._cards:
            card.show_way(screen)
        self._fit()

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        columns = 1 if stacked else 2
        for cell, card in enumerate(self._big):
            self._grid.addWidget(card, *divmod(cell, columns))
        for row in range(self._grid.rowCount()):
            self._grid.setRowStretch(row, row * columns < len(self._big))
        for column in range(2):
            self._grid.setColumnStretch(column, column < columns)
        across = 2 if stacked else len(self._small)
        for cell, small in enumerate(self._small):
            self._row.addWidget(small, *divmod(cell, across))
            self._row.setColumnStretch(cell, cell < across)
        for layout in (self._column, self._grid, self._row):
            self._content.spaced(layout, GAP * (0.8 if stacked else 1.4))
        self._fit()

    def tab_stops(self) -> list[QWidget]:
        return [button for card in self._cards for button in card.buttons]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Take the fullest look that needs no scrolling."""
        for look in Look:
            for card in self._cards:
                card.set_look(look)
            for layout in (self._grid, self._row, self._column):
                layout.invalidate()
            fits_across = self._column.minimumSize().width() <= self.width()
            if fits_across and self._column.heightForWidth(self.width()) <= self.height():
                return

    # The arrows also lead to and from the buttons around the page, so they are taken at the window.

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._fit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.window().removeEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in DIRECTIONS:
            self._move_focus(event.key())
            return True
        return False

    def _move_focus(self, key: int) -> None:
        if target := self._pointed_at(DIRECTIONS[key]):
            target.setFocus(Qt.FocusReason.TabFocusReason)
            if self.isAncestorOf(target):
                self._scroller.ensureWidgetVisible(target)

    def _pointed_at(self, direction: QPoint) -> QWidget | None:
        focus = self.window().focusWidget()
        for card in self._cards:
            if focus in card.buttons:
                if within := card.step_within(direction):
                    return within
                focus = card.button
        shown = [each for each in self.window().findChildren(Button) if each.isVisible()]
        around = [button for button in shown if not self.isAncestorOf(button)]
        buttons = [*(card.button for card in self._cards), *around]
        return neighbour(focus, direction, buttons) if focus else None


DIRECTIONS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


def neighbour(start: QWidget, direction: QPoint, buttons: Sequence[QWidget]) -> QWidget | None:
    """Return the nearest that way, and of those the most in line. Of equals, the earliest wins."""
    across = QPoint(direction.y(), direction.x())

    def gap(button: QWidget) -> int:
        return _span(button, direction).start - _span(start, direction).stop

    def share_in_line(button: QWidget) -> float:
        ours = _span(start, across)
        its = _span(button, across)
        return (min(ours.stop, its.stop) - max(ours.start, its.start)) / len(its)

    ahead = [button for button in buttons if gap(button) >= 0 and share_in_line(button) > 0]
    return min(ahead, key=lambda button: (gap(button), -share_in_line(button)), default=None)


def _span(widget: QWidget, direction: QPoint) -> range:
    corners = (widget.rect().topLeft(), widget.rect().bottomRight())
    ends = [QPoint.dotProduct(widget.mapTo(widget.window(), each), direction) for each in corners]
    return range(min(ends), max(ends) + 1)
