"""Taking a friend's challenge code."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.notices import Refusal
from bagels.ui.announcer import announce
from bagels.ui.style.painting import unit
from bagels.ui.text.language import tr
from bagels.ui.text.notices import notice_text
from bagels.ui.widgets.label import Label

Button = QDialogButtonBox.StandardButton


class PasteChallenge(QDialog):
    def __init__(self, parent: QWidget, then: Callable[[Challenge], None]) -> None:
        super().__init__(parent)
        self._then = then
        self.setWindowTitle(tr("Play a Challenge"))
        self._text, self._trouble = QLineEdit(), Label()
        self._text.setPlaceholderText("BGL-····-····-····")
        self._text.setMinimumWidth(unit(self) * 32)
        self._trouble.setMinimumHeight(self.fontMetrics().height() * 2)
        with suppress(Refusal):
            self._text.setText(str(read_challenge(QApplication.clipboard().text())))
            self._text.selectAll()
        prompt = QLabel(tr("&Paste the challenge code, or the whole message:"))
        prompt.setBuddy(self._text)
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (prompt, self._text, self._trouble, buttons):
            column.addWidget(widget)

    def accept(self) -> None:
        try:
            challenge = read_challenge(self._text.text())
        except Refusal as refusal:
            self._trouble.setText(notice_text(refusal.notice))
            announce(self, self._trouble.text())
        else:
            super().accept()
            self._then(challenge)
