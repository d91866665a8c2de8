"""Taking a friend's challenge code."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QApplication, QWidget

from bagels.core.challenge import Challenge, read_challenge
from bagels.core.notices import Refusal
from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.text.language import tr
from bagels.ui.text.notices import notice_text
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.text_field import TextField


class PasteChallenge(Dialog):
    def __init__(self, parent: QWidget, then: Callable[[Challenge], None]) -> None:
        super().__init__(parent, tr("Play a Challenge"), Standard.Ok | Standard.Cancel)
        self._then = then
        self._text = TextField()
        prompt = Label(tr("Paste the challenge code, or the whole message:"))
        self._text.setPlaceholderText("BGL-····-····-····")
        self._text.setAccessibleName(prompt.text())
        with suppress(Refusal):
            self._text.setText(str(read_challenge(QApplication.clipboard().text())))
            self._text.selectAll()
        self.column.addWidget(prompt)
        self.column.addWidget(self._text)
        self._text.setFocus()

    def accept(self) -> None:
        try:
            challenge = read_challenge(self._text.text())
        except Refusal as refusal:
            self.tell(notice_text(refusal.notice))
        else:
            super().accept()
            self._then(challenge)
