"""The review of a finished game, beside the board."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout

from bagels.app.view_state import ViewState
from bagels.coach.answers import Rating
from bagels.ui.announcer import announce
from bagels.ui.text.coaching import rating_text
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import percent
from bagels.ui.text.symbols import spoken, written
from bagels.ui.widgets.bar_chart import Bar, BarChart
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.page import Page


class Review(Card):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._title, self._chart, self._page = QLabel(), BarChart(6.5), Page()
        self._title.setWordWrap(True)
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._page.setFrameShape(QFrame.Shape.NoFrame)
        self._page.setMinimumHeight(1)  # it scrolls, so it gives way first
        self.setFocusProxy(self._page)
        column = QVBoxLayout(self)
        column.addWidget(self._title)
        column.addWidget(self._chart, 1)
        column.addWidget(self._page, 2)

    def show_view(self, view: ViewState) -> None:
        steps = view.coaching.ratings if view.coaching.reviewing else ()
        shown = (steps, view.preferences.language)
        if shown == self._shown:
            return
        self._shown = shown
        self._title.setText(tr("Chance of winning (outline: best guess)"))
        self._chart.setAccessibleName(self._title.text())
        self._chart.show_bars([_bar(step) for step in steps])
        self._page.setAccessibleName(tr("Review"))
        texts = [escape(rating_text(view, row, written)) for row in range(len(steps))]
        rows = [f"<tr><td><b>{n}</b></td><td>{text}</td></tr>" for n, text in enumerate(texts, 1)]
        self._page.setHtml(f'<table cellpadding="4">{"".join(rows)}</table>')
        if steps:
            self._page.setFocus()
            announce(self, " ".join(rating_text(view, row, spoken) for row in range(len(steps))))


def _bar(step: Rating) -> Bar:
    figure = ("" if step.chance.exact else "≈") + percent(step.chance.share)
    return Bar(step.chance.share, figure, step.best_chance.share)
