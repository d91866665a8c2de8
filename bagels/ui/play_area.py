"""Lays out the game, side by side or stacked, and scales it with the window."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Panel
from bagels.ui.board.view import Board
from bagels.ui.commands import Commands
from bagels.ui.header import Header
from bagels.ui.side import Side
from bagels.ui.style.painting import sized_font
from bagels.ui.style.proportions import Scale, scale_for
from bagels.ui.text.file_problems import alerts_text
from bagels.ui.text.language import tr
from bagels.ui.widgets.banner import Banner
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.home import Home
from bagels.ui.widgets.legend import Legend

_KEYPAD_WIDTH = 17.6  # units
_KEYPAD_SHARE = 0.3  # of the width
_PANEL_SHARE = 0.48


class PlayArea(QWidget):
    def __init__(self, view: ViewState, plain_unit: int) -> None:
        super().__init__()
        self._view = view
        self._plain_unit = plain_unit
        self._zoom = 1.0
        self._arranged: object = None
        self._banner: Banner | None = None
        self._ways: deferred.ways.Ways | None = None
        self.header = Header()
        self.board = Board(view)
        self.side = Side()
        self.bar = ButtonRow()
        self._legend = Legend()
        self._game = QWidget()
        self._legend.close_button.clicked.connect(lambda: self._commands.hide_legend.run())
        self.board.row_chosen.connect(lambda row: self._commands.choose.row(row).run())
        self.board.place_chosen.connect(lambda place: self._commands.choose.place(place).run())
        # The focus rests on the card, not the table, whose cells a screen reader would read out
        # over the clues at every guess.
        self.home = Home()
        self._card = QVBoxLayout(self.home)
        self._card.addWidget(self.board)

        self._parts = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._game)
        self._parts.setContentsMargins(0, 0, 0, 0)
        self._parts.addWidget(self.home, 1)
        self._parts.addWidget(self.side)
        self._page = QVBoxLayout(self)
        self._page.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._page.addWidget(self.header)
        self._page.addWidget(self._game, 1)
        self._page.addWidget(self._legend)
        self._page.addWidget(self.bar)

    def show_view(self, view: ViewState, commands: Commands) -> QWidget | None:
        """Return where the focus should go, if it cannot stay where it is."""
        before = self._view
        self._view = view
        self._commands = commands
        focus = self.window().focusWidget()
        self.home.setAccessibleName(tr("Guesses and clues"))
        self.header.show_view(view)
        self.board.show_view(view)
        self.side.show_view(view, commands)
        primary = commands.new_game if view.panel is Panel.REVIEW else None
        self._show_alerts(alerts_text(view.alerts))
        self._show_ways(view, commands)
        self.bar.show_commands(commands.bar(view), view, primary)
        self._legend.show_rules(view.slot.rules)
        self._arrange()
        busy = view.coaching.busy
        self.setCursor(Qt.CursorShape.BusyCursor if busy else Qt.CursorShape.ArrowCursor)

        if view.choosing and not before.choosing:
            return self._ways
        # Qt would pass the focus on to a neighbour, which might be one Space from a new game.
        lost = focus is not None and not (focus.isEnabled() and focus.isVisibleTo(self))
        if lost:
            self._order_tabs()  # a new button may have taken its place
        if view.choosing:
            return self._ways if lost else None
        return self.home.place_for_focus(lost, busy)

    def set_scale(self, plain_unit: int, zoom: float) -> None:
        self._plain_unit = plain_unit
        self._zoom = zoom
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_alerts(self, text: str) -> None:
        if text and not self._banner:
            self._banner = Banner()
            self._banner.dismissed.connect(lambda: self._commands.dismiss_alerts.run())
            self._page.insertWidget(0, self._banner)
        if self._banner:
            self._banner.show_text(text)

    def _show_ways(self, view: ViewState, commands: Commands) -> None:
        choosing = view.choosing
        if choosing and not self._ways:
            self._ways = deferred.ways.Ways()
            self._page.insertWidget(self._page.indexOf(self._game), self._ways, 1)
        if self._ways:
            if choosing:
                self._ways.show_view(view, commands)
            self._ways.setVisible(choosing)
        self._game.setVisible(not choosing)

    def _arrange(self) -> None:
        view = self._view
        scale = scale_for(self.size(), view.slot.rules, self._plain_unit, self._zoom)
        arranged = (scale, self.size(), self._zoom, view.panel, view.can, view.preferences)
        if arranged == self._arranged:
            return
        self._arranged = arranged
        unit, stacked = scale
        edge = round(unit * (0.7 if stacked else 1.4))
        gap = round(unit * (0.55 if stacked else 0.9))
        self.setFont(sized_font(unit))
        self._page.setContentsMargins(edge, round(unit * 0.5), edge, edge)
        self._page.setSpacing(gap)
        self._parts.setSpacing(gap)
        self._card.setContentsMargins(*[round(unit * 0.45)] * 4)
        down = QBoxLayout.Direction.TopToBottom
        across = QBoxLayout.Direction.LeftToRight
        self._parts.setDirection(down if stacked else across)
        self._size_side(scale)
        tall_panel = view.panel not in (Panel.NONE, Panel.RESULT)
        no_room = view.choosing or (stacked and tall_panel)
        self._legend.setVisible(view.preferences.legend and not no_room)
        self.bar.setFixedHeight(round(unit * 3))
        for part in (self.header, self.side, self._legend, self.bar, self._ways):
            if part:
                part.scale_to(scale)
        self.board.scale_to(scale, keep_tiles=self._zoom > 1)
        self._order_tabs()

    def _size_side(self, scale: Scale) -> None:
        self.side.setMinimumSize(0, 0)
        self.side.setMaximumSize(self.maximumSize())
        if scale.stacked:
            self.side.setFixedHeight(self.side.stacked_height(self.height(), scale.unit))
        elif self._view.panel in (Panel.NONE, Panel.RESULT):
            width = max(_KEYPAD_WIDTH * scale.unit, _KEYPAD_SHARE * self.width())
            self.side.setFixedWidth(round(width))
        else:
            self.side.setFixedWidth(round(_PANEL_SHARE * self.width()))

    def _order_tabs(self) -> None:
        """Parts are made when first needed, so the order of making is not the order of reading."""
        stops = [self.home, *self.side.tab_stops()]
        stops += self._ways.tab_stops() if self._ways else []
        stops += [*self.bar.buttons, self._legend.close_button]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)
