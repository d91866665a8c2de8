"""Drop-downs, switches and a line to type in, and the look of an open menu."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QActionGroup,
    QContextMenuEvent,
    QFont,
    QIcon,
    QKeyEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMenu, QPlainTextEdit

from bagels.text.language import labelled
from bagels.widgets.buttons import HEIGHT, TEXT, Button
from bagels.widgets.painting import (
    draw_box,
    draw_chevron,
    draw_tick,
    draw_words,
    fitted_font,
    font_size,
    mirrored,
    rightwards,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import ScrollBar, Styling
from bagels.widgets.theme import UNAVAILABLE, Theme, theme_of

_ARROW = 1.3  # the room that it takes, in units


class MenuButton(Button):
    """`fill` puts the items into the empty menu, each time that it opens."""

    def __init__(
        self,
        fill: Callable[[QMenu], None],
        soft: bool = False,
        scale: float = TEXT,
        height: float = HEIGHT,
    ) -> None:
        super().__init__(scale, soft, height)
        self.setAutoDefault(False)  # in a dialog, Return is for the coloured button
        self.clicked.connect(partial(open_menu, self, fill))

    def show_choice(self, name: str, choice: str) -> None:
        self.setText(choice)
        self.setAccessibleName(labelled(name, choice))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(round(unit(self) * _ARROW), 0)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = unit(self)
        super().paint_face(
            painter, mirrored(rect.adjusted(0, 0, -size * _ARROW, 0), self), ink, theme
        )
        stroke(painter, ink, size / 7)
        centre = rect.center() + QPointF(rightwards(self) * (rect.width() / 2 - size * 1.2), 0)
        draw_chevron(painter, centre, QPointF(0, size * 0.3))


class Chooser(MenuButton):
    """This button chooses one of a list of texts."""

    chosen = Signal(int)

    def __init__(self, soft: bool = False, scale: float = TEXT, height: float = HEIGHT) -> None:
        super().__init__(self._fill, soft, scale, height)
        self.index = 0
        self._name = ""
        self._choices: Sequence[str] = ()

    def show_choices(self, name: str, choices: Sequence[str], index: int) -> None:
        self._name = name
        self._choices = choices
        self.show_index(index)

    def show_index(self, index: int) -> None:
        self.index = index
        self.show_choice(self._name, self._choices[index])

    def step(self, offset: int) -> None:
        if 0 <= self.index + offset < len(self._choices):
            self._choose(self.index + offset)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter chooses the next text that has a word which begins with it."""
        letter = event.text().casefold()
        if not letter.isalpha():
            super().keyPressEvent(event)
            return
        order = [*range(self.index + 1, len(self._choices)), *range(self.index)]
        for index in order:
            if any(word.startswith(letter) for word in self._choices[index].casefold().split()):
                self._choose(index)
                return

    def _fill(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for index, text in enumerate(self._choices):
            action = menu.addAction(text.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(index == self.index)
            action.triggered.connect(partial(self._choose, index))
            group.addAction(action)

    def _choose(self, index: int) -> None:
        self.show_index(index)
        self.chosen.emit(index)


def open_menu(button: Button, fill: Callable[[QMenu], None]) -> None:
    """Under the button, with the keyboard on the item that is chosen."""
    menu = QMenu(button)
    menu.aboutToHide.connect(menu.deleteLater)
    dress(menu, button.font())
    menu.setMinimumWidth(button.width())
    fill(menu)
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    actions = menu.actions()
    menu.setActiveAction(next((each for each in actions if each.isChecked()), actions[0]))


class Switch(QCheckBox):
    """It is painted, because Qt's own box neither wraps its words nor grows with the zoom."""

    def sizeHint(self) -> QSize:
        return QSize(unit(self) * 12, round(unit(self) * HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Some desktops let Return turn a check box. Here it is for the coloured button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        track = QRectF(self.width() - size * 3.2 - 4, 0, size * 3.2, size * 1.8)
        track.moveTop((self.height() - track.height()) / 2)
        words = mirrored(QRectF(0, 0, track.left() - size / 2, self.height()), self)
        with smooth_painter(self) as painter:
            font = fitted_font(words, self.text(), sized_font(size))
            draw_words(painter, words, self.text(), font, theme.text)
            self._paint_switch(painter, mirrored(track, self), theme)

    def _paint_switch(self, painter: QPainter, track: QRectF, theme: Theme) -> None:
        radius = track.height() / 2
        knob = QRectF(track.topLeft(), track.size().boundedTo(track.size().transposed()))
        knob.adjust(radius / 4, radius / 4, -radius / 4, -radius / 4)
        if self.isChecked():
            knob.moveRight(track.right() - radius / 4)
            draw_box(painter, track, radius, theme.accent)
            draw_box(painter, knob, radius, theme.on_colour)
            stroke(painter, theme.accent, radius / 6)
            draw_tick(painter, knob.center(), radius * 0.36)
        else:
            draw_box(painter, track, radius, theme.tile, theme.muted)
            draw_box(painter, knob, radius, theme.muted)
        if self.hasFocus():
            draw_box(painter, track.adjusted(-4, -4, 4, 4), radius + 4, None, theme.text, 2)


class TextField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        Styling(self, _field_sheet)

    def sizeHint(self) -> QSize:
        return QSize(unit(self) * 12, round(unit(self) * HEIGHT))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        _pop_up(self.createStandardContextMenu(), self.font(), event)


class TextArea(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        Styling(self, _field_sheet)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBar(ScrollBar())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, unit(self) * 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On an empty last line, Return is for the coloured button."""
        cursor = self.textCursor()
        finished = cursor.atEnd() and cursor.atBlockStart()
        if finished and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        _pop_up(self.createStandardContextMenu(), self.font(), event)


def _pop_up(menu: QMenu, font: QFont, event: QContextMenuEvent) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for action in menu.actions():
        action.setIcon(QIcon())  # Qt's stock icons suit neither theme
    dress(menu, font)
    menu.popup(event.globalPos())


def _field_sheet(theme: Theme, size: int) -> str:
    return f"""
        QLineEdit, QPlainTextEdit {{
            background: {theme.card}; padding: 1px {size // 2 + 1}px;
            border: 1px solid {theme.muted}; border-radius: {size * 0.8:.0f}px;
        }}
        QLineEdit:focus, QPlainTextEdit:focus {{
            border: 2px solid {theme.accent}; padding: 0 {size // 2}px;
        }}
    """


def dress(menu: QMenu, font: QFont) -> None:
    theme = theme_of(QApplication.palette())
    size = font_size(font)
    gap = round(size * 0.4)
    dot = size // 3
    menu.setStyleSheet(f"""
        QMenu {{
            background: {theme.card}; color: {theme.text}; font-size: {size}px;
            border: 1px solid {theme.line}; border-radius: {gap}px; padding: {gap}px;
        }}
        QMenu::item {{ padding: {gap + 1}px {size * 1.5:.0f}px {gap + 1}px {size}px; }}
        QMenu::item:selected {{
            background: {theme.accent}; color: {theme.on_colour}; border-radius: {gap}px;
        }}
        QMenu::item:disabled {{ color: {UNAVAILABLE}; }}
        QMenu::separator {{ height: 1px; background: {theme.line}; margin: {gap}px; }}
        QMenu::indicator {{ width: {size}px; height: {size}px; left: {gap}px; }}
        QMenu::indicator:exclusive {{
            width: {dot * 2}px; height: {dot * 2}px; margin: {size // 2 - dot}px;
            border-radius: {dot}px; background: transparent;
        }}
        QMenu::indicator:exclusive:checked {{ background: {theme.accent}; }}
        QMenu::indicator:exclusive:checked:selected {{ background: {theme.on_colour}; }}
        QMenu::right-arrow {{ width: {dot * 2}px; height: {dot * 2}px; right: {gap}px; }}
    """)
