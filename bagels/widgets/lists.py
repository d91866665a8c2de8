"""A list to choose from, and a box of text that scrolls."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from bagels.widgets.painting import unit
from bagels.widgets.parts import Card, Label, ScrollBar, Scroller, Styling, plain_tip
from bagels.widgets.theme import Theme

Key = Qt.Key
# A list or a table in the main window takes only these keys, and leaves it the rest.
MOVES = (
    *(Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right),
    *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End),
)


class ItemList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        Styling(self, _list_sheet)
        self.setAccessibleName(name)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # names differ most at their ends
        self.setUniformItemSizes(True)
        self.setVerticalScrollBar(ScrollBar())
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_items(self, texts: Iterable[str]) -> None:
        self.clear()
        for text in texts:
            self.addItem(text)
            self.item(self.count() - 1).setToolTip(plain_tip(text))

    @property
    def chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, unit(self) * 3)


def _list_sheet(theme: Theme, size: int) -> str:
    return f"""
        QListView {{ background: transparent; border: none; outline: none; }}
        QListView::item {{
            color: {theme.text}; height: {size * 2.3:.0f}px; padding: 0 {size // 2}px;
            border: 2px solid transparent; border-radius: {size * 0.7:.0f}px;
        }}
        QListView::item:focus {{ border-color: {theme.accent}; }}
        QListView::item:selected {{ background: {theme.accent_soft}; border-color: {theme.muted}; }}
        QListView::item:selected:focus {{ border-color: {theme.accent}; }}
    """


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
