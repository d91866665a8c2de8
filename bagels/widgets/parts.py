"""What larger widgets are made of: pages, cards, labels and a scroller."""

from html import escape
from typing import TypeVar

from PySide6.QtCore import QChildEvent, QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedLayout,
    QWidget,
)

from bagels.widgets.painting import fitted_font, sized_font, unit
from bagels.widgets.style import set_tone
from bagels.widgets.theme import GAP, SMALL_TEXT, Arrangement

AnyLayout = TypeVar("AnyLayout", bound=QLayout)
Policy = QSizePolicy.Policy
ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


def pass_font_on(event: QChildEvent) -> None:
    """Give a new child its parent's font, which Qt omits when a style sheet lets fonts follow."""
    if event.added() and isinstance(child := event.child(), QWidget):
        child.setFont(
            child.font() if child.testAttribute(Qt.WidgetAttribute.WA_SetFont) else QFont()
        )


class Part(QWidget):
    """A widget whose gaps, margins and labels grow with its font."""

    def __init__(self) -> None:
        super().__init__()
        self._spacings: dict[QLayout, tuple[float, float]] = {}

    def spaced(self, layout: AnyLayout, gap: float = GAP, margin: float = 0) -> AnyLayout:
        """Keep one of this widget's layouts at these sizes, in units. Return the layout."""
        self._spacings[layout] = (gap, margin)
        layout.setSpacing(round(gap * unit(self)))
        layout.setContentsMargins(*[round(margin * unit(self))] * 4)
        return layout

    def childEvent(self, event: QChildEvent) -> None:
        if self.layout():  # asking about a half-made layout would load all of Qt's classes
            pass_font_on(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            for layout, sizes in self._spacings.items():
                self.spaced(layout, *sizes)
            for child in self.children():
                if isinstance(child, SizedLabel):
                    child.fit()


class Card(Part):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the focus, but only to someone who is using the keyboard."""
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        set_tone(self, "keyboard" if by_keyboard else "")
        super().focusInEvent(event)


def headroom(widget: QWidget) -> int:
    """Return the extra pixels above a line, which Arabic's marks need in most fonts."""
    return round(unit(widget) / 4) if QApplication.isRightToLeft() else 0


class Label(QLabel):
    """Plain text of the ordinary size, which wraps."""

    def __init__(self, text: str = "", bold: bool = False, muted: bool = False) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setContentsMargins(0, headroom(self), 0, 0)
        font = QFont()
        font.setBold(bold)
        self.setFont(font)
        if muted:
            self.setProperty("tone", "muted")

    def make_selectable(self) -> None:
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(1)  # a long path must not widen the window

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class SizedLabel(Label):
    """Text at a multiple of its parent's size."""

    def __init__(
        self, scale: float, bold: bool = False, muted: bool = False, wraps: bool = False
    ) -> None:
        self._scale = scale
        super().__init__("", bold, muted)
        self.setWordWrap(wraps)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.fit()

    def wanted_font(self) -> QFont:
        return sized_font(unit(self.parentWidget() or self) * self._scale, self.font().bold())

    def fit(self) -> None:
        self.setFont(self.wanted_font())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ParentChange:
            self.fit()


class FittedLabel(SizedLabel):
    """Text that takes the room it is given, and is set smaller where that is too little."""

    def __init__(self, scale: float, bold: bool = False, muted: bool = False) -> None:
        super().__init__(scale, bold, muted, wraps=True)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        self.setFont(fitted_font(QRectF(self.contentsRect()), self.text(), self.wanted_font()))


class Badge(SizedLabel):
    def __init__(self) -> None:
        super().__init__(SMALL_TEXT, bold=True)
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)


class Scroller(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()


class Page(Part):
    """What fills the middle of the window, between the heading and the coach's strip."""

    header_widget: QWidget | None = None  # it stands at the right of the heading
    aside: QWidget | None = None  # in full screen, the frame puts it under the strip
    zoomed = False  # beyond what the window has room for
    shows_face = False  # if so, the strip does without

    def arrange(self, arrangement: Arrangement) -> None:
        """Lay the page out. This is called when the size, or what `parts` returns, has changed."""

    def parts(self) -> object:
        """Return a value that differs whenever the page needs arranging again."""

    def tab_stops(self) -> list[QWidget]:
        """List what Tab leads to, in the order of reading."""
        return [self]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        """Say where the focus should go now, if anywhere. It is `arriving` if it has no place."""
        return self.tab_stops()[0] if arriving else None

    def follow_arrow(self, event: QKeyEvent) -> None:
        """Move the focus to the nearest tab stop in an arrow's direction. Pass other keys on."""
        way, focus = ARROWS.get(event.key()), self.focusWidget()
        if not way or not focus:
            event.ignore()
            return

        def offset(stop: QWidget) -> tuple[int, int]:
            there, here = (each.mapTo(self, each.rect().center()) for each in (stop, focus))
            along = QPoint.dotProduct(there - here, way)
            return along, (there - here).manhattanLength() - along

        ahead = [stop for stop in self.tab_stops() if stop.isEnabled() and offset(stop)[0] > 4]
        if nearest := min(
            ahead, key=lambda stop: offset(stop)[0] + 2 * offset(stop)[1], default=None
        ):
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            nearest.setFocus(Qt.FocusReason.TabFocusReason)


AnyPage = TypeVar("AnyPage", bound=Page)


class Pages(Part):
    """One page of each kind, made when first wanted. A QStackedWidget is read as "layered pane"."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._stack = QStackedLayout(self)

    def get(self, kind: type[AnyPage]) -> AnyPage:
        page = next((each for each in self.children() if isinstance(each, kind)), None)
        if not page:
            page = kind()
            self._stack.addWidget(page)
        return page

    def bring_forward(self, page: Page) -> None:
        self._stack.setCurrentWidget(page)


def plain_tip(text: str) -> str:
    """Escape a player's text for a tooltip, which would take it for HTML."""
    return f"<p style='white-space: pre'>{escape(text)}</p>"
