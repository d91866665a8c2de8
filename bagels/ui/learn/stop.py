"""One lesson on the path: a disc, with its name and its stars beneath."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from bagels.core.course import MOST_STARS
from bagels.core.lessons import Lesson
from bagels.ui.announcer import describe
from bagels.ui.style.painting import (
    draw_box,
    draw_star,
    draw_text,
    draw_tick,
    fitted_font,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.ui.style.theme import Theme, outline, theme_of
from bagels.ui.text.lessons import lesson_name, stop_spoken
from bagels.ui.widgets.buttons import Button


class Stop(Button):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self.stars = 0
        self._upcoming = False
        self._joins = (False, False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_stars(self, stars: int, upcoming: bool) -> None:
        self.stars = min(stars, MOST_STARS)
        self._upcoming = upcoming
        self.setText(lesson_name(self.lesson))
        describe(self, stop_spoken(self.lesson, self.stars))
        self.update()

    def join(self, left: bool, right: bool) -> None:
        """Whether the path goes on to a neighbour on each side."""
        self._joins = (left, right)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        whole = QRectF(self.rect())
        side = min(whole.height() - size * 4, size * 4.4)
        top = (whole.height() - side - size * 3.6) / 2
        disc = QRectF(whole.center().x() - side / 2, top, side, side)
        name = QRectF(size * 0.2, disc.bottom(), whole.width() - size * 0.4, size * 2.5)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with smooth_painter(self) as painter:
            fill = theme.window if self.underMouse() else None
            edge = theme.text if self.hasFocus() and by_keyboard else None
            draw_box(painter, whole, size * 0.8, fill, edge, 2)
            self._paint_joins(painter, disc, theme)
            self._paint_disc(painter, disc, theme)
            font = fitted_font(name, self.text(), sized_font(size, bold=True))
            draw_text(painter, name, self.text(), font, theme.text, wrap=True)
            for star in range(MOST_STARS if self.stars else 0):
                centre = QPointF(disc.center().x() + (star - 1) * size * 1.25, name.bottom())
                centre += QPointF(0, size * 0.45)
                draw_star(painter, centre, size * 0.5, theme.accent, filled=star < self.stars)

    def _paint_joins(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        gap = unit(self) * 0.6
        dotted = QPen(QColor(theme.line), gap / 2.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        painter.setPen(dotted)
        middle = disc.center().y()
        left, right = self._joins
        if left:
            painter.drawLine(QLineF(gap / 2, middle, disc.left() - gap, middle))
        if right:
            painter.drawLine(QLineF(self.width() - gap / 2, middle, disc.right() + gap, middle))

    def _paint_disc(self, painter: QPainter, disc: QRectF, theme: Theme) -> None:
        side = disc.height()
        fill = theme.good if self.stars else theme.accent if self._upcoming else theme.tile
        draw_box(painter, disc, side / 2, fill, outline(theme))
        if self.stars:
            stroke(painter, theme.on_colour, side / 12)
            draw_tick(painter, disc.center(), side * 0.2)
            return
        ink = theme.on_colour if self._upcoming else theme.muted
        draw_text(painter, disc, str(self.lesson.number), sized_font(side * 0.42, True), ink)
