"""Qt's push button, showing an action. In the main window it leaves its keys to the window."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QStyle, QStyleOptionButton

from bagels.assets import resource
from bagels.widgets.actions import Action, Command
from bagels.widgets.painting import fitted_font, picture, sized_font, smooth_painter, unit, wrapped
from bagels.widgets.parts import Part, Policy
from bagels.widgets.theme import SMALLEST_TARGET, current_theme

HEIGHT = 2.8  # in units


class Button(QPushButton):
    repeats = False  # two quick clicks mean two presses, as on Erase

    def __init__(self, scale: float = 1.05, height: float = HEIGHT) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so Space never repeats a click
        self._scale = scale
        self._height = height
        self._action: Action | None = None
        self.setSizePolicy(Policy.Preferred, Policy.Preferred)
        self.clicked.connect(lambda: self._action and self._action.trigger())

    def show_action(self, action: Action, default: Command | None = None) -> None:
        self._action = action
        self.setText(action.text)
        self.setToolTip(action.tip)
        self.setEnabled(action.run is not None)
        self.setCheckable(action.checked is not None)
        self.setChecked(bool(action.checked))
        self.setDefault(action.command is default)

    def sizeHint(self) -> QSize:
        words = QFontMetrics(sized_font(unit(self) * self._scale, True)).size(0, self.text())
        sides = unit(self) * (3 if self.menu() else 2)
        return QSize(words.width() + sides, max(round(self._height * unit(self)), SMALLEST_TARGET))

    def minimumSizeHint(self) -> QSize:
        side = max(SMALLEST_TARGET, round(min(2, self._height) * unit(self)))
        return QSize(side, side)

    def nextCheckState(self) -> None:
        """Do nothing, since its action says whether it is on."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a click's second half, which would land on whatever the first has opened."""
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if isinstance(self.window(), QDialog):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        with smooth_painter(self) as painter:
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            self.paint_face(painter, option)

    def paint_face(self, painter: QPainter, option: QStyleOptionButton) -> None:
        """Have the style write the text, wrapped or smaller where Qt would cut it off."""
        edge = unit(self) * (1.4 if self.menu() else 0.3)
        room = QRectF(option.rect).adjusted(edge, 0, -edge, 0)
        painter.setFont(fitted_font(room, self.text(), sized_font(self.text_size(), bold=True)))
        option.text = wrapped(self.text(), painter.font(), room.width()).replace("&", "&&")
        self.style().drawControl(QStyle.ControlElement.CE_PushButtonLabel, option, painter, self)

    def text_size(self) -> float:
        return min(unit(self) * self._scale, self.height() * 0.56)


class IconButton(Button):
    """A square button with a picture from resources/icons/ in place of its text."""

    def __init__(self, icon: str, scale: float = 1.2, height: float = HEIGHT) -> None:
        super().__init__(scale, height)
        self._icon = icon
        self.setSizePolicy(Policy.Fixed, Policy.Maximum)

    def show_action(self, action: Action, default: Command | None = None) -> None:
        self._action = action
        self.setAccessibleName(action.text)
        self.setToolTip(action.text)
        self.setEnabled(action.run is not None)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * super().sizeHint().height()

    def event(self, event: QEvent) -> bool:
        redraws = event.type() in (
            QEvent.Type.StyleChange,
            QEvent.Type.Show,
            QEvent.Type.FontChange,
        )
        if redraws and self.isVisible():
            mirrors = {"back": "forward", "forward": "back"} if self.isRightToLeft() else {}
            path = resource("icons") / f"{mirrors.get(self._icon, self._icon)}.svg"
            svg = path.read_bytes().replace(b"currentColor", current_theme().text.encode())
            self.setIconSize(QSize(1, 1) * round(unit(self) * self._scale))
            draw = QSvgRenderer(QByteArray(svg)).render
            room = QRectF(QPointF(), self.iconSize().toSizeF())
            self.setIcon(picture(self.iconSize(), lambda painter: draw(painter, room)))
        return super().event(event)


class ButtonRow(Part):
    def __init__(self, height: float = HEIGHT) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._height = height
        self._most_in_line = 0
        self._grid = self.spaced(QGridLayout(self))

    def arrange(self, most_in_line: int) -> None:
        """Put the buttons on two lines if there are more than this. With 0, never."""
        self._most_in_line = most_in_line
        count = len(self.buttons)
        columns = (count + 1) // 2 if 0 < most_in_line < count else count
        for order, button in enumerate(self.buttons):
            row, column = divmod(order, columns)
            self._grid.addWidget(
                button, row, column, 1, columns - column if order == count - 1 else 1
            )
        for column in range(self._grid.columnCount()):
            self._grid.setColumnStretch(column, column < columns)

    def show_actions(self, actions: Sequence[Action], default: Command | None = None) -> None:
        """Show a button for each action. A focused one is not renamed: a reader would say so."""
        spare = {button.text(): button for button in self.buttons}
        buttons = [
            spare.pop(action.text) if action.text in spare else Button(height=self._height)
            for action in actions
        ]
        for button in spare.values():
            button.hide()
            button.deleteLater()
        if buttons != self.buttons:
            self.buttons = buttons
            self.arrange(self._most_in_line)
        for button, action in zip(buttons, actions, strict=True):
            button.show_action(action, default)
            button.show()
        self.setVisible(bool(actions))
