"""Trouble with the record, shown above the game until it is dismissed or mended."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from bagels.app.controller import Controller
from bagels.ui.announcer import announce
from bagels.ui.text.file_problems import cannot_save_text, problem_text, report_text
from bagels.ui.text.language import tr
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.label import Label


class Banner(Card):
    def __init__(self, controller: Controller) -> None:
        super().__init__(accented=True)
        self._folder = controller.store.folder
        # By subject, and put into words only when shown, since the language can change.
        self._troubles: dict[str, Callable[[], str]] = {}
        if controller.report:
            self._troubles["report"] = partial(report_text, controller.report)
        self._label, self._dismiss = Label(), QPushButton()
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 10, 8)
        row.addWidget(self._label, 1)
        row.addWidget(self._dismiss)

        self._dismiss.clicked.connect(self._clear)
        controller.saving_stopped.connect(self._saving_stopped)
        controller.saving_resumed.connect(self._saving_resumed)

    def refresh(self) -> None:
        self.setVisible(bool(self._troubles))
        self._label.setText("\n".join(words() for words in self._troubles.values()))
        self._dismiss.setText(tr("Dismiss"))
        self._dismiss.setAccessibleDescription(self._label.text())

    def announce(self) -> None:
        announce(self, self._label.text())

    def report_problem(self, log: Path | None) -> None:
        self._report("problem", partial(problem_text, log))

    def _saving_stopped(self, cause: str) -> None:
        self._report("saving", partial(cannot_save_text, self._folder, cause))

    def _saving_resumed(self) -> None:
        self._troubles.pop("saving", None)
        self.refresh()

    def _report(self, subject: str, words: Callable[[], str]) -> None:
        self._troubles[subject] = words
        self.refresh()
        announce(self, words())

    def _clear(self) -> None:
        self._troubles.clear()
        self.refresh()
