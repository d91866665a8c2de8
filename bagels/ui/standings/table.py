"""Paints the table. The names and the headings stay in view while it scrolls."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from bagels.core.course import MOST_STARS
from bagels.core.lessons import LESSONS
from bagels.ui.board.model import Index
from bagels.ui.standings.model import StandingsModel
from bagels.ui.style.painting import draw_box, draw_star, draw_text, font_size, sized_font, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import outline, theme_of
from bagels.ui.widgets.scroll_bar import ScrollBar

Key = Qt.Key
ACROSS = Qt.Orientation.Horizontal
DOWN = Qt.Orientation.Vertical
_MOVES = (
    *(Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right),
    *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End),
)
# In units:
_ROW = 2.2
_LESSON = 1.95
_PADDING = 0.6
_NAMES = 6  # at least, and more where there is room


class StandingsTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.standings = StandingsModel(self)
        self.setViewport(QWidget())  # as in Scroller, so that PySide need not identify Qt's own
        self.setHorizontalHeader(_Headings(ACROSS, self))
        self.setVerticalHeader(_Headings(DOWN, self))
        self.setModel(self.standings)
        self.setItemDelegate(_Cells(self, self.standings))
        self.setHorizontalScrollBar(ScrollBar(ACROSS))
        self.setVerticalScrollBar(ScrollBar())
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        # Qt paints both corners in its stock style, unless something covers them.
        self._corner = _Blank(self)
        self.setCornerWidget(_Blank(self))
        self.viewport().setAutoFillBackground(False)
        self.standings.modelReset.connect(self._lay_out)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's table would swallow the window's keys."""
        if event.key() in _MOVES:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()

    def _lay_out(self) -> None:
        self.clearSpans()
        for row, standing in enumerate(self.standings.standings):
            if not standing.figures:
                self.setSpan(row, 0, 1, self.standings.columnCount())
        self.setCurrentIndex(self.standings.index(0, 0))
        self._measure()

    def _measure(self) -> None:
        size = unit(self)
        heading_width = QFontMetrics(sized_font(size * SMALL_TEXT, bold=True)).horizontalAdvance
        for column in range(self.standings.columnCount()):
            heading = heading_width(self.standings.headerData(column, ACROSS) or "")
            self.setColumnWidth(column, round(max(size * _LESSON, heading + size * _PADDING)))
        spare = self.width() - self.horizontalHeader().length() - size
        self.verticalHeader().setFixedWidth(max(size * _NAMES, spare))
        self.verticalHeader().setDefaultSectionSize(round(size * _ROW))
        self.horizontalHeader().setFixedHeight(round(size * _ROW))
        self._corner.resize(self.verticalHeader().width(), self.horizontalHeader().height())


class _Blank(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme_of(self.palette()).card))


class _Headings(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.rect(), QColor(theme_of(self.palette()).card))
            for section in range(self.count()):
                start = self.sectionViewportPosition(section)
                if self.orientation() is ACROSS:
                    rect = QRect(start, 0, self.sectionSize(section), self.height())
                else:
                    rect = QRect(0, start, self.width(), self.sectionSize(section))
                if rect.intersects(event.rect()):
                    self._paint_heading(painter, rect, section)

    def _paint_heading(self, painter: QPainter, rect: QRect, section: int) -> None:
        size = unit(self)
        theme = theme_of(self.palette())
        text = self.model().headerData(section, self.orientation())
        if self.orientation() is ACROSS:
            draw_text(painter, QRectF(rect), text, sized_font(size * SMALL_TEXT, True), theme.muted)
            return
        painter.setFont(sized_font(size, bold=True))
        painter.setPen(QColor(theme.text))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, shown)


class _Cells(QStyledItemDelegate):
    def __init__(self, parent: QWidget, standings: StandingsModel) -> None:
        super().__init__(parent)
        self._standings = standings

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme = theme_of(option.palette)
        size = font_size(option.font)
        rect = QRectF(option.rect).adjusted(1, 2, -1, -2)
        figures = self._standings.standings[index.row()].figures
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not figures:
            draw_box(painter, rect, size * 0.4, None, theme.bad)
            painter.setFont(sized_font(size))
            painter.setPen(QColor(theme.bad))
            words = rect.adjusted(size * _PADDING, 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, index.data())
        elif index.column() < len(LESSONS):
            stars = figures[index.column()]
            fill = theme.accent_soft if stars else theme.window
            draw_box(painter, rect, size * 0.4, fill, outline(theme))
            _paint_stars(painter, rect.center(), size, stars, theme.accent)
        else:
            ink = theme.text if figures[index.column()] else theme.muted
            draw_text(painter, rect, index.data(), sized_font(size), ink)
        if QStyle.StateFlag.State_HasFocus in option.state:
            draw_box(painter, rect, size * 0.4, None, theme.text, 2)
        painter.restore()


def _paint_stars(painter: QPainter, centre: QPointF, size: int, stars: int, ink: str) -> None:
    """Side by side, with a third above them."""
    places = [(0.0, 0.0)] if stars == 1 else [(-0.42, 0.0), (0.42, 0.0)]
    if stars == MOST_STARS:
        places = [(-0.42, 0.36), (0.42, 0.36), (0.0, -0.34)]
    for x, y in places[:stars]:
        draw_star(painter, centre + QPointF(x, y) * size, size * 0.36, ink)
