"""A warning above the game, with a button to dismiss it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from bagels.ui.text.language import tr
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.label import Label


class Banner(Card):
    def __init__(self) -> None:
        super().__init__(accented=True)
        self._label, self._dismiss = Label(), QPushButton()
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.dismissed = self._dismiss.released
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 10, 8)
        row.addWidget(self._label, 1)
        row.addWidget(self._dismiss)

    def show_text(self, text: str) -> None:
        self.setVisible(bool(text))
        self._label.setText(text)
        self._dismiss.setText(tr("Dismiss"))
        self._dismiss.setAccessibleDescription(text)
