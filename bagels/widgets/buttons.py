"""Buttons. They paint themselves, and leave their keys to the window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy

from bagels.widgets.actions import Action, Command
from bagels.widgets.painting import (
    draw_box,
    draw_chevron,
    draw_cross,
    draw_raised,
    draw_text,
    fitted_font,
    rightwards,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Part
from bagels.widgets.theme import SMALLEST_TARGET, Theme, theme_of

# In units:
HEIGHT = 2.8
TEXT = 1.05
_LEAST_SIDE = 2
_PADDING = 1


class Button(QPushButton):
    repeats = False  # two quick clicks mean two presses, as on Erase

    def __init__(self, scale: float = TEXT, soft: bool = False, height: float = HEIGHT) -> None:
        """`soft` is for a button on a card, and for the keys that are not digits."""
        super().__init__()
        self._scale = scale
        self._soft = soft
        self._height = height
        self.primary = False
        # A click leaves the focus where it was, so Space never repeats it.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def set_primary(self, primary: bool) -> None:
        """Look like the button that Return presses."""
        if primary != self.primary:
            self.primary = primary
            self.update()

    def sizeHint(self) -> QSize:
        size = unit(self)
        words = QFontMetrics(sized_font(size * self._scale, True)).horizontalAdvance(self.text())
        return QSize(words + 2 * _PADDING * size, round(self._height * size))

    def minimumSizeHint(self) -> QSize:
        side = max(SMALLEST_TARGET, _LEAST_SIDE * unit(self))
        return QSize(side, side)

    def nextCheckState(self) -> None:
        """Whether it is on comes from its action, not from being pressed."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A doubled click acts once: its second half would land on what the first has opened."""
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        ink = self.colours(theme)[1]
        radius = min(unit(self) * 0.8, self.height() / 3)
        with smooth_painter(self) as painter:
            top = self.paint_ground(painter, radius, theme)
            if self.isEnabled() and (self.isDown() or self.underMouse()):
                wash = QColor(ink)
                wash.setAlpha(36 if self.isDown() else 14)
                draw_box(painter, top, radius, wash.name(QColor.NameFormat.HexArgb))
            if self.hasFocus():
                draw_box(painter, top.adjusted(3, 3, -3, -3), radius - 3, None, ink, 2)
            self.paint_face(painter, top, ink, theme)

    def colours(self, theme: Theme) -> tuple[str, str]:
        """Return the fill and the ink."""
        if not self.isEnabled():
            return theme.window, theme.muted
        if self.primary:
            return theme.accent, theme.on_colour
        if self.isChecked():
            return theme.accent_soft, theme.accent
        return theme.tile if self._soft else theme.card, theme.text

    def paint_ground(self, painter: QPainter, radius: float, theme: Theme) -> QRectF:
        """Return where the face goes."""
        rect = QRectF(self.rect())
        fill = self.colours(theme)[0]
        if not self.isEnabled():
            draw_box(painter, rect, radius, fill, theme.line)
            return rect
        top = draw_raised(painter, rect, radius, fill, theme, self.isDown())
        if self.isChecked():
            draw_box(painter, top, radius, None, theme.accent, 2)
        return top

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        room = self._room_for_text(rect)
        draw_text(painter, room, self.text(), self.shown_font(rect), ink, wrap=True)

    def shown_font(self, rect: QRectF) -> QFont:
        wanted = sized_font(self.text_size(), bold=True)
        return fitted_font(self._room_for_text(rect), self.text(), wanted)

    def text_size(self) -> float:
        return min(unit(self) * self._scale, self.height() * 0.56)

    def _room_for_text(self, rect: QRectF) -> QRectF:
        edge = unit(self) * 0.3
        return rect.adjusted(edge, 0, -edge, 0)


class IconButton(Button):
    """This is a small square one, with a sign in place of its text."""

    def __init__(self, soft: bool = False, height: float = HEIGHT) -> None:
        super().__init__(soft=soft, height=height)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(name)

    def sizeHint(self) -> QSize:
        side = super().sizeHint().height()
        return QSize(side, side)


class CloseButton(IconButton):
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paint_ground(self, painter: QPainter, radius: float, theme: Theme) -> QRectF:
        return QRectF(self.rect())

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        stroke(painter, theme.muted, rect.height() / 14)
        draw_cross(painter, rect.center(), rect.height() * 0.16)


class TurnButton(IconButton):
    """This turns back for -1, and on for +1."""

    repeats = True

    def __init__(self, direction: int, soft: bool = False, height: float = HEIGHT) -> None:
        super().__init__(soft, height)
        self._direction = direction

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = unit(self) * 0.38
        stroke(painter, ink, reach / 2.4)
        draw_chevron(painter, rect.center(), QPointF(self._direction * rightwards(self) * reach, 0))


class ButtonRow(Part):
    def __init__(self, soft: bool = False, height: float = HEIGHT) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._soft = soft
        self._height = height
        self._actions: Sequence[Action] = ()
        self._most_in_line = 0
        self._placed: object = None
        self._grid = self.spaced(QGridLayout(self))

    def arrange(self, most_in_line: int) -> None:
        """More buttons than that take two lines. With 0, there is only ever one."""
        self._most_in_line = most_in_line
        self._place()

    def show_actions(self, actions: Sequence[Action], default: Command | None = None) -> None:
        self._actions = actions
        for order in range(len(self.buttons), len(actions)):
            self._insert(order)
        for order, action in enumerate(actions):
            button = self.buttons[order]
            if button is self.window().focusWidget() and button.text() != action.text:
                self._replace(order)
        for order, button in enumerate(self.buttons):
            button.setVisible(order < len(actions))
        for button, action in zip(self.buttons, actions, strict=False):
            button.setText(action.text)
            button.setToolTip(action.tip)
            button.setEnabled(action.run is not None)
            button.setCheckable(action.checked is not None)
            button.setChecked(bool(action.checked))
            button.set_primary(action.command is default)
        self._place()
        self.setVisible(bool(actions))

    def _place(self) -> None:
        shown = self.buttons[: len(self._actions)]
        wraps = 0 < self._most_in_line < len(shown)
        if (shown, wraps) == self._placed:
            return
        self._placed = shown, wraps
        for button in self.buttons:
            self._grid.removeWidget(button)
        columns = (len(shown) + 1) // 2 if wraps else len(shown)
        for order, button in enumerate(shown):
            row, column = divmod(order, columns)
            span = columns - column if button is shown[-1] else 1
            self._grid.addWidget(button, row, column, 1, span)
        for column in range(self._grid.columnCount()):
            self._grid.setColumnStretch(column, column < columns)

    def _insert(self, order: int) -> None:
        button = Button(soft=self._soft, height=self._height)
        button.clicked.connect(partial(self._run, order))
        self.buttons.insert(order, button)
        button.setParent(self)

    def _replace(self, order: int) -> None:
        """A screen reader would speak a new name for the button that has the focus."""
        button = self.buttons.pop(order)
        button.hide()
        button.deleteLater()
        self._grid.removeWidget(button)
        self._insert(order)

    def _run(self, order: int) -> None:
        self._actions[order].trigger()
