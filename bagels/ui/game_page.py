"""The board, with the keys and a panel beside or under it."""

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can
from bagels.ui.board.card import BoardCard
from bagels.ui.commands.table import Commands
from bagels.ui.page import Page
from bagels.ui.side import Side
from bagels.ui.style.appearance import animates
from bagels.ui.style.proportions import Arrangement, board_width

Policy = QSizePolicy.Policy


class GamePage(Page):
    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._confetti: deferred.confetti.Confetti | None = None
        self._pips: deferred.pips.Pips | None = None
        self.card = BoardCard(view)
        self.side = Side()
        self._parts = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._parts.addWidget(self.card)
        self._parts.addWidget(self.side)
        self.card.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        before = self._view
        self._view = view
        self.card.show_view(view, commands)
        self.side.show_view(view, commands)
        if view.lesson:
            self._pips = self._pips or deferred.pips.Pips()
            self._pips.show_lesson(view.lesson)
        self.header_widget = self._pips if view.lesson else None
        scored = view.row_scored_since(before)
        if scored is not None and view.rows[scored].won and animates(view.preferences):
            self._confetti = self._confetti or deferred.confetti.Confetti(self)
            self._confetti.start()
        elif self._confetti and Can.GO in view.can:  # it would slow the next game's first keys
            self._confetti.stop()

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        directions = QBoxLayout.Direction
        self.side.arrange(arrangement)
        self.spaced(self._parts, gap=0.5 if stacked else 0.8)
        self._parts.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        self._parts.setStretchFactor(self.card, board_width(self._view.slot.rules))
        self._parts.setStretchFactor(self.side, 0 if stacked else self.side.wanted_width())
        self.side.setSizePolicy(Policy.Ignored, Policy.Fixed if stacked else Policy.Ignored)

    def tab_stops(self) -> list[QWidget]:
        return [self.card, *self.side.tab_stops()]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        return self.card.place_for_focus(arriving, busy)
