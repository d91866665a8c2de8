"""Lays out the game, and scales it with the window."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.board.view import Board
from bagels.ui.command import Command
from bagels.ui.controls import Controls
from bagels.ui.style import proportions
from bagels.ui.style.painting import sized_font
from bagels.ui.text.file_problems import alerts_text
from bagels.ui.text.status import headline, message, tally_figures
from bagels.ui.text.symbols import spoken, written
from bagels.ui.widgets.banner import Banner
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.legend import Legend
from bagels.ui.widgets.tallies import Tallies

_TOP_HEIGHT = 5.2  # in units: a headline and two lines of message


class PlayArea(QWidget):
    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view, self._unit = view, 0
        self.banner, self.board = Banner(), Board(view)
        self.controls = Controls()
        self._headline, self._message = Label(1.55, bold=True), Label()
        self._tallies, self._legend, self._top, card = Tallies(3), Legend(), QWidget(), Card()
        self._headline.setWordWrap(False)
        self._headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        top = QVBoxLayout(self._top)
        top.setContentsMargins(2, 0, 0, 0)
        top.setSpacing(3)
        top.addWidget(self._headline)
        top.addWidget(self._message, 1)
        self._card = QVBoxLayout(card)
        self._card.addWidget(self.board)
        self._left, self._right, self._columns = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        self._left.addWidget(self._top)
        self._left.addWidget(card, 1)
        self._left.addWidget(self._legend)
        self._right.addWidget(self._tallies)
        self._right.addWidget(self.controls, 1)
        self._columns.addLayout(self._left, 1)
        self._columns.addLayout(self._right)
        self._page = QVBoxLayout(self)
        self._page.addWidget(self.banner)
        self._page.addLayout(self._columns, 1)
        self.rescale()

    def show_view(self, view: ViewState, buttons: Sequence[Command]) -> None:
        self._view = view
        for label, words in ((self._headline, headline), (self._message, message)):
            label.setText(words(view, written))
            label.setAccessibleName(words(view, spoken))
        self._tallies.show_figures(tally_figures(view))
        self._legend.setVisible(view.shows_legend)
        if view.shows_legend:
            self._legend.show_rules(view.slot.rules)
        self.banner.show_text(alerts_text(view.alerts))
        self.board.show_view(view)
        focus = self.focusWidget()
        self.controls.show_view(view, buttons)
        if focus and not (focus.isEnabled() and focus.isVisibleTo(self)):
            self.board.setFocus()  # Qt would pass it on to New Game, one Space from the next game
        self.rescale()
        busy = view.coaching.busy
        self.setCursor(Qt.CursorShape.BusyCursor if busy else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        rules, reviewing = self._view.slot.rules, self._view.coaching.reviewing
        smallest = proportions.smallest(rules, reviewing) * proportions.plain_unit()
        self.setMinimumSize(smallest.boundedTo(self.screen().availableSize() - QSize(20, 80)))
        size = proportions.unit_for(self.size(), rules, reviewing)
        if size != self._unit:
            self._scale_to(size)
        self.controls.setFixedWidth(proportions.controls_width(self.size(), rules, reviewing, size))

    def _scale_to(self, size: int) -> None:
        self._unit = size
        self.setFont(sized_font(size))
        for label in self.findChildren(Label):
            label.scale_to(size)
        edge, gap = round(size * 1.5), round(size * 0.55)
        self._page.setContentsMargins(edge, gap, edge, edge)
        self._card.setContentsMargins(gap, gap, gap, gap)
        self._columns.setSpacing(edge)
        self._left.setSpacing(gap)
        self._right.setSpacing(gap)
        self._top.setMinimumHeight(round(size * _TOP_HEIGHT))
        self._tallies.setFixedHeight(round(size * _TOP_HEIGHT))
        self.controls.scale_to(size)
        self.board.fit()
