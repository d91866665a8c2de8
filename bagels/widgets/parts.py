"""What larger widgets are made of: cards, labels and a scroller. A label's text is always plain."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPalette,
)
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLayout,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QWidget,
)

from bagels.widgets.painting import (
    draw_box,
    draw_raised,
    fitted_font,
    line_start,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.widgets.theme import GAP, SMALL_TEXT, Theme, outline, theme_of

AnyLayout = TypeVar("AnyLayout", bound=QLayout)


class Part(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spacings: dict[QLayout, tuple[float, float]] = {}

    def spaced(self, layout: AnyLayout, gap: float = GAP, margin: float = 0) -> AnyLayout:
        """Keep one of this widget's layouts at these sizes. Return the layout."""
        self._spacings[layout] = (gap, margin)
        self._apply_spacings()
        return layout

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._apply_spacings()
        super().changeEvent(event)

    def _apply_spacings(self) -> None:
        size = unit(self)
        for layout, (gap, margin) in self._spacings.items():
            layout.setSpacing(round(gap * size))
            layout.setContentsMargins(*[round(margin * size)] * 4)


class Card(Part):
    def colours(self, theme: Theme) -> tuple[str, str | None]:
        """Return its fill, and its edge if it has one."""
        return theme.card, None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        fill, edge = self.colours(theme)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self.hasFocus() and by_keyboard:
            edge = theme.text
        radius = unit(self)
        with smooth_painter(self) as painter:
            top = draw_raised(painter, QRectF(self.rect()), radius, fill, theme)
            if edge:
                draw_box(painter, top, radius, None, edge, 2)


_WRAP = Qt.TextFlag.TextWordWrap


def headroom(widget: QWidget) -> int:
    """Arabic's marks rise above the line that most fonts leave for them."""
    return round(unit(widget) / 4) if QApplication.isRightToLeft() else 0


class Label(QLabel):
    """This shows text of the ordinary size."""

    def __init__(self, text: str = "", bold: bool = False, muted: bool = False) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setContentsMargins(0, headroom(self), 0, 0)
        if bold:
            font = QFont()
            font.setBold(True)
            self.setFont(font)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def make_selectable(self) -> None:
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(1)  # a long path must not widen the window

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class SizedLabel(Label):
    """This shows text at some multiple of the ordinary size.

    It paints itself, because a label that is given a font no longer follows its parent's.
    """

    def __init__(
        self,
        scale: float,
        bold: bool = False,
        ink: Callable[[Theme], str] = lambda theme: theme.text,
        wraps: bool = False,
    ) -> None:
        super().__init__()
        self._scale = scale
        self._bold = bold
        self._ink = ink
        self.setWordWrap(wraps)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.updateGeometry()

    def ignore_width(self) -> None:
        """Take what room the layout has to spare, however long the text is."""
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def ignore_size(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def wanted_font(self) -> QFont:
        return sized_font(unit(self) * self._scale, self._bold)

    def shown_font(self) -> QFont:
        """It is smaller than is wanted only where a translation would otherwise be cut off."""
        return fitted_font(QRectF(self.rect()), self.text(), self.wanted_font())

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self.wanted_font())
        # Another script may come from another font, with taller lines.
        own = 0 if self.text().isascii() else metrics.size(0, self.text()).height()
        height = max(own, metrics.height() + 2 * headroom(self))
        return QSize(metrics.horizontalAdvance(self.text()) + 2, height + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        if not self.wordWrap():
            return -1
        metrics = QFontMetrics(self.wanted_font())
        return (
            metrics.boundingRect(QRect(0, 0, width - 1, 0), _WRAP, self.text()).height()
            + 2
            + headroom(self)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self.shown_font())
            painter.setPen(QColor(self._ink(theme_of(self.palette()))))
            side = self.alignment()
            if Qt.AlignmentFlag.AlignLeft in side:
                side = side ^ Qt.AlignmentFlag.AlignLeft | line_start(self.layoutDirection())
            painter.drawText(self.rect(), side | _WRAP, self.text())


def muted(theme: Theme) -> str:
    return theme.muted


class Styling(QObject):
    """It keeps a style sheet on one of Qt's own widgets, to suit the theme and the unit.

    None is set until the widget is shown, because the first one is slow to load.
    """

    _OCCASIONS = (QEvent.Type.Show, QEvent.Type.FontChange, QEvent.Type.PaletteChange)

    def __init__(self, widget: QWidget, sheet: Callable[[Theme, int], str]) -> None:
        super().__init__(widget)
        self._sheet = sheet
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        widget = self.parent()
        if event.type() in self._OCCASIONS and isinstance(widget, QWidget) and widget.isVisible():
            # A widget with a style sheet is no longer told when its parent's look changes.
            parent = widget.parentWidget() or widget
            parent.installEventFilter(self)
            size = unit(parent)
            sheet = self._sheet(theme_of(QApplication.palette()), size)
            sheet += f"* {{ font-size: {size}px; }}"
            if sheet != widget.styleSheet():
                widget.setStyleSheet(sheet)
        return False


class ScrollBar(QScrollBar):
    def __init__(self, orientation: Qt.Orientation = Qt.Orientation.Vertical) -> None:
        super().__init__(orientation)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        Styling(self, _scroll_bar_sheet)

    def sizeHint(self) -> QSize:
        return QSize(unit(self), unit(self))


def _scroll_bar_sheet(theme: Theme, size: int) -> str:
    """It has a slim, rounded handle, with no track and no arrows."""
    edge = round(size * 0.3)
    return f"""
        QScrollBar, ::add-page, ::sub-page {{ background: transparent; }}
        ::add-line, ::sub-line {{ width: 0; height: 0; }}
        ::handle {{ background: {theme.muted}; border-radius: {size // 2 - edge}px; }}
        ::handle:pressed {{ background: {theme.accent}; }}
        ::handle:vertical {{ margin: 1px {edge}px; min-height: {2 * size}px; }}
        ::handle:horizontal {{ margin: {edge}px 1px; min-width: {2 * size}px; }}
    """


class Scroller(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__()
        # Given a plain QWidget that Qt made, PySide would load every widget class to identify it.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(ScrollBar())
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()


class Badge(SizedLabel):
    def __init__(self) -> None:
        super().__init__(SMALL_TEXT, bold=True, ink=lambda theme: theme.accent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(round(unit(self) * 1.2), round(unit(self) * 0.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, rect, rect.height() / 2, theme.accent_soft, outline(theme))
        super().paintEvent(event)


def plain_tip(text: str) -> str:
    """A tooltip would take a player's text for HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f"<p style='white-space: pre'>{escaped}</p>"
