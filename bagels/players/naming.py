"""The dialog that asks for one name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bagels.core.notices import Refusal
from bagels.text.language import tr
from bagels.text.notices import notice_text
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.fields import TextField
from bagels.widgets.parts import Label


class PlayerName(Dialog):
    def __init__(
        self, parent: QWidget, title: str, name: str, then: Callable[[str], object]
    ) -> None:
        """It stays open, and says why, if `then` raises Refusal."""
        super().__init__(parent, title, Standard.Ok | Standard.Cancel)
        self._then = then
        self._name = TextField()
        prompt = Label(tr("Name", "of a pupil, on a worksheet"))
        self._name.setAccessibleName(prompt.text())
        self._name.setText(name)
        self._name.selectAll()
        self.column.addWidget(prompt)
        self.column.addWidget(self._name)
        self._name.setFocus()

    def accept(self) -> None:
        try:
            self._then(self._name.text())
        except Refusal as refusal:
            self.tell(notice_text(refusal.notice))
        else:
            super().accept()
