"""All that is under the menu bar. It sets the font, and everything in it scales with that."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Screen
from bagels.ui.commands.table import Commands
from bagels.ui.game_page import GamePage
from bagels.ui.header import Header
from bagels.ui.page import Page
from bagels.ui.strip.view import Strip
from bagels.ui.style.painting import sized_font
from bagels.ui.style.proportions import Arrangement, scale_for, widest
from bagels.ui.text.file_problems import alerts_text
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.part import Part


class PlayArea(Part):
    def __init__(self, view: ViewState, plain_unit: int) -> None:
        super().__init__()
        self._view = view
        self._plain_unit = plain_unit
        self._zoom = 1.0
        self._arranged: object = None
        self._banner: deferred.banner.Banner | None = None
        self.header = Header()
        self.game = GamePage(view)
        self.page: Page = self.game
        self.strip = Strip()
        self.bar = ButtonRow()
        self._pages: dict[Screen, Page] = {Screen.BOARD: self.game}
        self._middle = QWidget()  # a QStackedWidget would be announced as a "layered pane"
        self._middle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack = QStackedLayout(self._middle)
        self._stack.addWidget(self.game)
        self.bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self.header)
        self._column.addWidget(self._middle, 1)
        self._column.addWidget(self.strip)
        self._column.addWidget(self.bar)

    def show_view(self, view: ViewState, commands: Commands) -> QWidget | None:
        """Return where the focus should go, if it cannot stay where it is."""
        before = self._view
        self._view = view
        self._commands = commands
        focus = self.window().focusWidget()
        self._show_alerts(alerts_text(view.alerts))
        self.header.show_view(view)
        self._show_page(view, commands)
        self.strip.setVisible(view.screen in (Screen.BOARD, Screen.LEARN) or bool(view.notice))
        self.strip.show_view(view, commands)
        self.bar.show_commands(commands.bar(view), view, commands.default(view))
        self._arrange()
        busy = view.coaching.busy
        self.setCursor(Qt.CursorShape.BusyCursor if busy else Qt.CursorShape.ArrowCursor)
        # Qt would pass the focus on to a neighbour, which might be one Space from a new game.
        lost = focus is not None and not (focus.isEnabled() and focus.isVisibleTo(self))
        if lost:
            self._order_tabs()  # a new button may have taken its place
        return self.page.place_for_focus(lost or view.screen is not before.screen, busy)

    def set_scale(self, plain_unit: int, zoom: float) -> None:
        self._plain_unit = plain_unit
        self._zoom = zoom
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_alerts(self, text: str) -> None:
        if text and not self._banner:
            self._banner = deferred.banner.Banner()
            self._banner.dismissed.connect(lambda: self._commands.window.dismiss_alerts.run())
            self._column.insertWidget(0, self._banner)
        if self._banner:
            self._banner.show_text(text)

    def _show_page(self, view: ViewState, commands: Commands) -> None:
        if view.screen not in self._pages:
            self._pages[view.screen] = _new_page(view.screen)
            self._stack.addWidget(self._pages[view.screen])
        self.page = self._pages[view.screen]
        self.page.show_view(view, commands)
        self.header.show_widget(self.page.header_widget)
        self._stack.setCurrentWidget(self.page)

    def _arrange(self) -> None:
        view = self._view
        rules = view.slot.rules
        unit, arrangement = scale_for(self.size(), rules, self._plain_unit, self._zoom)
        shown = (rules, view.screen, view.panel, view.can)
        arranged = (unit, arrangement, self.width(), self._zoom, shown)
        if arranged == self._arranged:
            return
        self._arranged = arranged
        narrow = arrangement is Arrangement.STACKED
        spare = max(0, self.width() - widest(rules) * unit) // 2
        self.setFont(sized_font(unit))
        self.setContentsMargins(spare, 0, spare, 0)
        self.spaced(self._column, gap=0.45 if narrow else 0.7, margin=0.55 if narrow else 1.1)
        self.header.arrange(narrow)
        self.page.arrange(arrangement)
        self.strip.arrange(narrow)
        self.game.card.table.keep_tiles(self._zoom > 1)
        self._column.activate()  # the strip's words may now take more pages, or fewer
        self.strip.show_turning()
        self._order_tabs()

    def _order_tabs(self) -> None:
        """Parts are made when first needed, so the order of making is not the order of reading."""
        stops = [*self.page.tab_stops(), *self.strip.tab_stops(), *self.bar.buttons]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)


def _new_page(screen: Screen) -> Page:
    match screen:
        case Screen.PROGRESS:
            return deferred.progress.Progress()
        case Screen.LEARN:
            return deferred.path.Path()
        case Screen.ALL_PLAYERS:
            return deferred.standings.Standings()
    return deferred.ways.Ways()
