"""The table of all players."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPointF,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from bagels.core.course import MOST_STARS
from bagels.core.lessons import LESSONS
from bagels.players.standings import Standing, columns, unreadable_text
from bagels.text.language import figure, labelled, tr, with_full_stop
from bagels.text.names import player_name
from bagels.widgets.board_table import Index
from bagels.widgets.page import Page
from bagels.widgets.painting import draw_box, draw_star, draw_text, font_size, sized_font, unit
from bagels.widgets.parts import Card, ScrollBar
from bagels.widgets.theme import SMALL_TEXT, Arrangement, outline, theme_of


class StandingsPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = StandingsTable()
        self._card = Card()
        self._inside = QVBoxLayout(self._card)
        self._inside.addWidget(self.table)
        self.spaced(QVBoxLayout(self)).addWidget(self._card)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.table.setAccessibleName(tr("All players"))
        self.table.standings.show_standings(standings)

    def arrange(self, arrangement: Arrangement) -> None:
        self._card.spaced(self._inside, margin=0.6)

    def tab_stops(self) -> list[QWidget]:
        return [self.table]


Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class StandingsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.standings: Sequence[Standing] = ()
        self._columns = columns()

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.beginResetModel()
        self.standings = standings
        self._columns = columns()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.standings)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if orientation is Qt.Orientation.Vertical:
            return player_name(self.standings[section].name) if role == Role.DisplayRole else None
        column = self._columns[section]
        texts: dict[int, str] = {Role.DisplayRole: column.heading, Role.ToolTipRole: column.meaning}
        return texts.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        name, figures = self.standings[index.row()]
        text = figure(figures[index.column()]) if figures else unreadable_text()
        if figures and role != Role.DisplayRole:
            text = labelled(self._columns[index.column()].meaning, text)
        if role == Role.AccessibleTextRole and not index.column():  # Orca reads no row's heading
            text = f"{with_full_stop(player_name(name))} {text}"
        return text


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
    """Paint two side by side, with a third above them."""
    places = [(0.0, 0.0)] if stars == 1 else [(-0.42, 0.0), (0.42, 0.0)]
    if stars == MOST_STARS:
        places = [(-0.42, 0.36), (0.42, 0.36), (0.0, -0.34)]
    for x, y in places[:stars]:
        draw_star(painter, centre + QPointF(x, y) * size, size * 0.36, ink)
