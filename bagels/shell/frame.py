"""All that is under the menu bar: the heading, a screen's page, the coach's strip and the buttons.

It sets the font, and everything in it scales with that.
"""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.core.rules import CLASSIC
from bagels.model.state import Did
from bagels.shell import commands as cmd
from bagels.shell.screen import Screen
from bagels.text.language import tr
from bagels.text.notices import alerts_text
from bagels.text.symbols import spoken, stressed, written
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import ButtonRow
from bagels.widgets.face import Speech
from bagels.widgets.header import Banner, Header
from bagels.widgets.painting import sized_font
from bagels.widgets.parts import Page, Pages, Part
from bagels.widgets.strip import Strip
from bagels.widgets.style import apply_style
from bagels.widgets.theme import (
    PROJECTED_COLUMN,
    SMALL_TEXT,
    Arrangement,
    Scale,
    projected_unit,
    scale_for,
    widest,
)


class Frame(Part):
    def __init__(self, plain_unit: int) -> None:
        super().__init__()
        self._plain_unit = plain_unit
        self._zoom = 1.0
        self._rules = CLASSIC
        self._has_size = False
        self._arranged: object = None
        self._aside: QWidget | None = None  # a part of the page, while it stands under the strip
        self._banner: Banner | None = None
        self.header = Header()
        self.pages = Pages()
        self.page: Page | None = None
        self.strip = Strip()
        self.bar = ButtonRow()
        self.bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self.header)
        self._body = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._controls = QVBoxLayout()
        self._column.addLayout(self._body, 1)
        self._body.addWidget(self.pages, 1)
        self._body.addLayout(self._controls)
        self._controls.addWidget(self.strip)
        self._controls.addWidget(self.bar)

    def show_screen(self, screen: Screen) -> QWidget | None:
        """Return where the focus should go, if it cannot stay where it is."""
        state = screen.state
        focus = self.window().focusWidget()
        before = self.page
        self._rules = state.slot.rules
        self._show_alerts(screen)
        self.page = screen.draw(self.pages)
        heading = screen.heading(written), screen.heading(spoken)
        self.header.show_words(*heading, screen.subheading(), screen.figures())
        self.header.show_widget(self.page.header_widget)
        self.pages.bring_forward(self.page)
        default = screen.default()
        self._show_strip(screen, default)
        self.bar.show_actions([screen.action(each) for each in screen.buttons()], default)
        self._arrange()
        busy = state.coaching.busy
        self.setCursor(Qt.CursorShape.BusyCursor if busy else Qt.CursorShape.ArrowCursor)
        # Qt would pass the focus on to a neighbour, which might be one Space from a new game.
        lost = focus is not None and not (focus.isEnabled() and focus.isVisibleTo(self))
        if lost:
            self._order_tabs()  # a new button may have taken its place
        # After Up or Down, Space is meant for the board, and not for a button that Tab had led to.
        arriving = lost or self.page is not before or screen.did(Did.MOVED)
        return self.page.place_for_focus(arriving, busy)

    def set_scale(self, plain_unit: int, zoom: float) -> None:
        self._plain_unit = plain_unit
        self._zoom = zoom
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_size = True
        self._arrange()

    def _show_alerts(self, screen: Screen) -> None:
        text = alerts_text(screen.state.alerts)
        if text and not self._banner:
            self._banner = Banner()
            self._column.insertWidget(0, self._banner)
        if self._banner:
            self._banner.show_text(
                text,
                Action.named(tr("Dismiss"), screen.runs(lambda state: state._replace(alerts=()))),
            )

    def _show_strip(self, screen: Screen, default: Command | None) -> None:
        seen = screen.speech(stressed)
        self.strip.setVisible(seen is not None)
        with_face = not (self.page and self.page.shows_face)
        self.strip.show_speech(
            seen or Speech(),
            screen.speech(spoken) or Speech(),
            screen.state.record.preferences,
            with_face,
        )
        silent = not (seen and seen.text) and not screen.state.phase.over
        self.strip.show_legend(self._rules if silent else None)
        self.strip.show_actions(
            [screen.action(each) for each in screen.offers()],
            screen.action(cmd.READ_ALOUD),
            Action(cmd.PREVIOUS, screen.turning(-1)),
            Action(cmd.NEXT, screen.turning(+1)),
            default,
        )

    def _arrange(self) -> None:
        if not self.page or not self._has_size:
            return
        unit, arrangement = self._scale()
        sizes = (unit, arrangement, self.width(), self._zoom, self._rules)
        parts = (self.page, self.page.parts(), self.strip.offers.buttons, self.bar.buttons)
        if (sizes, parts) == self._arranged:
            return
        self._arranged = sizes, parts
        narrow = arrangement is Arrangement.STACKED
        projected = arrangement is Arrangement.PROJECTED
        spare = max(0, self.width() - widest(self._rules) * unit) // 2
        self.setFont(sized_font(unit))
        apply_style(unit)
        self.setContentsMargins(spare, 0, spare, 0)
        gap = 0.45 if narrow else 0.7
        self.spaced(self._column, gap, margin=0.55 if narrow else 1.1)
        self.spaced(self._body, gap)
        self.spaced(self._controls, gap)
        self._set_aside(self.page.aside if projected else None, unit)
        self.header.arrange(narrow)
        self.page.zoomed = self._zoom > 1 and not projected
        self.page.arrange(arrangement)
        self.strip.arrange(arrangement)
        self.bar.arrange(most_in_line=2 if projected else 4 if narrow else 0)
        self._order_tabs()

    def _scale(self) -> Scale:
        """Return the text size and the arrangement for the window's size and zoom."""
        unit = projected_unit(self.size(), self._rules)
        if not self.window().isFullScreen() or unit < self._plain_unit * SMALL_TEXT:
            return scale_for(self.size(), self._rules, self._plain_unit, self._zoom)
        arrangement = Arrangement.PROJECTED if self.page and self.page.aside else Arrangement.BESIDE
        return Scale(round(unit * min(self._zoom, 1)), arrangement)

    def _set_aside(self, aside: QWidget | None, unit: int) -> None:
        if self._aside and aside is not self._aside:
            self._controls.removeWidget(self._aside)
            self._aside.hide()  # until its page takes it back
        elif aside and not self._aside:
            self._controls.insertWidget(1, aside, 1)
        self._aside = aside
        directions = QBoxLayout.Direction
        self._body.setDirection(directions.LeftToRight if aside else directions.TopToBottom)
        self.strip.setMinimumWidth(PROJECTED_COLUMN * unit if aside else 0)

    def _order_tabs(self) -> None:
        """Set Tab's order to that of reading, since parts are made in any order."""
        assert self.page
        stops = [*self.page.tab_stops(), *self.strip.tab_stops(), *self.bar.buttons]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)
