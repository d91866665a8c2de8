"""Qt's drop-downs, lists and boxes of text, as the game uses them."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QListWidget,
    QPlainTextEdit,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from bagels.widgets.painting import unit
from bagels.widgets.parts import ARROWS, Card, Label, Policy, Scroller, plain_tip

Key = Qt.Key
# A list or a table in the main window takes only these keys, and leaves it the rest.
MOVES = (*ARROWS, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End)


def chooses(event: QKeyEvent) -> bool:
    """Say whether a key opens the current item of a list."""
    keys = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)
    return event.key() in keys and not event.isAutoRepeat()


class Chooser(QComboBox):
    def __init__(self) -> None:
        super().__init__(minimumContentsLength=4)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(1)
        self.currentTextChanged.connect(lambda text: self.setToolTip(plain_tip(text)))

    def show_choices(self, name: str, choices: Sequence[str], index: int) -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # on Linux, Qt gives the choice in place of the name
        if list(choices) != list(map(self.itemText, range(self.count()))):
            self.clear()
            self.addItems(choices)
        self.setCurrentIndex(index)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Shorten a choice that is too long, which Qt would cut off."""
        super().initStyleOption(option)
        room = self.width() - unit(self) * 2.4
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideMiddle, round(room)
        )


class TextArea(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave Return on an empty last line to the dialog's coloured button."""
        cursor = self.textCursor()
        if (
            cursor.atEnd()
            and cursor.atBlockStart()
            and event.key() in (Key.Key_Return, Key.Key_Enter)
        ):
            event.ignore()
        else:
            super().keyPressEvent(event)


class ItemList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # names differ most at their ends
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def show_items(self, texts: Iterable[str]) -> None:
        self.clear()
        for text in texts:
            self.addItem(text)
            self.item(self.count() - 1).setToolTip(plain_tip(text))

    @property
    def chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())


def on_card(widget: QWidget) -> Card:
    card = Card()
    card.spaced(QVBoxLayout(card), margin=0.5).addWidget(widget)
    return card


class TextBox(Scroller):
    def __init__(self) -> None:
        self.label = Label()
        self.label.make_selectable()
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        super().__init__(self.label)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_lines(self, lines: Iterable[str]) -> None:
        self.label.setText("\n".join(lines))
        self.setAccessibleName(self.label.text())
