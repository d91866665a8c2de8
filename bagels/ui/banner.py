"""Trouble with the record, shown above the game until it is dismissed or mended."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from bagels.controller import Controller
from bagels.storage.store import Finding
from bagels.ui.announcer import announce
from bagels.ui.card import Card
from bagels.ui.label import Label
from bagels.ui.words.language import tr
from bagels.ui.words.troubles import cannot_save_text, finding_text, problem_text


class Banner(Card):
    def __init__(self, controller: Controller) -> None:
        super().__init__(accented=True)
        self._folder = controller.store.folder
        self._texts: dict[str, str] = {}
        self._label, self._dismiss = Label(), QPushButton()
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 10, 8)
        row.addWidget(self._label, 1)
        row.addWidget(self._dismiss)

        self._dismiss.clicked.connect(self._clear)
        controller.saving_stopped.connect(self._report_saving)
        controller.saving_resumed.connect(lambda: self._say("saving", ""))

    def report_finding(self, finding: Finding | None) -> None:
        self._say("finding", finding_text(finding) if finding else "")

    def report_problem(self, log: Path | None) -> None:
        self._say("problem", problem_text(log))

    def _report_saving(self, cause: str) -> None:
        self._say("saving", cannot_save_text(self._folder, cause))

    def _say(self, subject: str, text: str) -> None:
        """Replace what is said of `subject`. An empty text withdraws it."""
        self._texts[subject] = text
        self._label.setText("\n".join(filter(None, self._texts.values())))
        self._dismiss.setText(tr("Dismiss"))
        self._dismiss.setAccessibleDescription(self._label.text())
        self.setVisible(bool(self._label.text()))
        announce(self, text)

    def _clear(self) -> None:
        self._texts.clear()
        self._label.clear()
        self.hide()
