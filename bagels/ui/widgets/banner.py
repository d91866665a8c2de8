"""A warning above the game, with a button to dismiss it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from bagels.ui.announcer import describe
from bagels.ui.style.painting import unit
from bagels.ui.style.theme import Theme
from bagels.ui.text.language import tr
from bagels.ui.widgets.buttons import CloseButton
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.scroller import Scroller

_MOST_LINES = 5


class Banner(Card):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._label = Label()
        self._dismiss = CloseButton()
        self._label.make_selectable()
        self._scroller = Scroller(self._label)
        self._dismiss.clicked.connect(self.dismissed)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 10, 8)
        row.addWidget(self._scroller, 1)
        row.addWidget(self._dismiss)

    def colours(self, theme: Theme) -> tuple[str, str | None]:
        return theme.card, theme.accent

    def show_text(self, text: str) -> None:
        self.setVisible(bool(text))
        self._label.setText(text)
        self._dismiss.set_name(tr("Dismiss"))
        describe(self._dismiss, text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        side = unit(self) * 2
        line = self.fontMetrics().height()
        needed = self._label.heightForWidth(self._scroller.width())
        self.setFixedHeight(max(side, min(needed, line * _MOST_LINES)) + 16)
