"""The review of a finished game, beside the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QListWidget, QListWidgetItem, QVBoxLayout

from bagels.controller import Controller
from bagels.ui.announcer import announce
from bagels.ui.bar_chart import Bar, BarChart
from bagels.ui.card import Card
from bagels.ui.words.coaching import step_text
from bagels.ui.words.language import tr
from bagels.ui.words.numbers import percent
from bagels.ui.words.symbols import spoken, written


class Review(Card):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._shown: object = None
        self._title, self._chart, self._lines = QLabel(), BarChart(7), QListWidget()
        self._title.setWordWrap(True)
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lines.setWordWrap(True)
        self._lines.setSpacing(3)
        self._lines.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._lines.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._lines.setFrameShape(QFrame.Shape.NoFrame)
        self._lines.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusProxy(self._lines)
        column = QVBoxLayout(self)
        column.addWidget(self._title)
        column.addWidget(self._chart)
        column.addWidget(self._lines, 1)

    def refresh(self) -> None:
        controller = self._controller
        game, counsel = controller.phase.game, controller.counsel
        steps = counsel.steps if counsel.reviewing and counsel.steps else ()
        shown = (steps, controller.record.preferences.language)
        if shown == self._shown:
            return
        self._shown = shown
        title = tr("Chance of winning after each guess (outline: the best guess)")
        self._title.setText(title)
        self._chart.setAccessibleName(title)
        self._lines.setAccessibleName(tr("Review"))
        self._chart.show_bars(
            [
                Bar(
                    step.chance.share,
                    ("" if step.chance.exact else "≈") + percent(step.chance.share),
                    step.best_chance.share,
                )
                for step in steps
            ]
        )
        self._lines.clear()
        for row, step in enumerate(steps):
            line = QListWidgetItem(f"{row + 1}. {step_text(game, row, step, written)}", self._lines)
            line.setData(Qt.ItemDataRole.AccessibleTextRole, step_text(game, row, step, spoken))
        if steps:
            self._lines.setFocus()
            announce(self, tr("The review is open. Down reads each guess."))
