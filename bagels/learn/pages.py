"""The page of the path, and the page of My Bagel. Each is a grid of pictures to press."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.core.course import Course
from bagels.core.record import Preferences
from bagels.learn.pictures import draw_safe
from bagels.learn.stops import PATH, STAGES, Stop, is_done
from bagels.learn.words import prize_name, stars_text, stop_name
from bagels.text.language import sentences, tr
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button
from bagels.widgets.face import Face, Mood, draw_face
from bagels.widgets.painting import (
    draw_box,
    draw_stars,
    draw_text,
    draw_tick,
    fitted_font,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Card, Page
from bagels.widgets.theme import Arrangement, Theme, current_theme


class StopButton(Button):
    """A stop's picture above a caption: its safe, its prize once it is won, or a game's disc."""

    def __init__(self, stop: Stop, in_safe: bool) -> None:
        super().__init__()
        self.stop = stop
        self.done = False
        self.stars = 0
        self.upcoming = False
        self._in_safe = in_safe
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def picture_rect(self) -> QRectF:
        under = min(unit(self) * 3.3, self.height() * 0.55)
        side = min(self.height() - under, self.width() * 0.8, unit(self) * 7)
        return QRectF((self.width() - side) / 2, (self.height() - side - under) / 2, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        size = unit(self)
        picture = self.picture_rect()
        stars = QRectF(0, 0, self.width(), size * 1.2 if self.stars else 0)
        caption = QRectF(0, picture.bottom(), self.width(), 0)
        caption.setHeight(min(self.height() - caption.top() - stars.height(), size * 2.8))
        font = fitted_font(caption, self.text(), sized_font(size, bold=bool(self.stop.prize)))
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with smooth_painter(self) as painter:
            if self.isChecked():
                draw_box(
                    painter, QRectF(self.rect()), size * 0.8, theme.accent_soft, theme.accent, 2
                )
            if (self.hasFocus() and by_keyboard) or (self.underMouse() and self.isEnabled()):
                edge = theme.text if self.hasFocus() else theme.muted
                draw_box(painter, QRectF(self.rect()), size * 0.8, None, edge, 2)
            self._paint_picture(painter, picture, theme)
            painter.setFont(font)
            caption.setHeight(
                painter.boundingRect(caption, Qt.TextFlag.TextWordWrap, self.text()).height()
            )
            draw_text(painter, caption, self.text(), font, theme.text, wrap=True)
            if self.stars:
                draw_stars(painter, stars.translated(0, caption.bottom()), self.stars, theme)

    def _paint_picture(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        colour = theme.accent if self.upcoming else theme.good if self.done else theme.muted
        outfit = Preferences().wearing(self.stop.prize)
        draw_prize = partial(draw_face, mood=Mood.CALM, outfit=outfit, theme=theme)
        if self.stop.prize and self.done and not self._in_safe:
            draw_prize(painter, rect)
        elif self.stop.prize:
            draw_safe(painter, rect, colour, theme, self.done, draw_prize)
        else:
            reach = rect.width() * 0.24
            disc = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(rect.center())
            draw_box(painter, disc, reach, colour)
            stroke(painter, theme.on_colour, reach / 6)
            if self.done:
                draw_tick(painter, rect.center(), reach * 0.42)
            else:
                corners = (QPointF(-0.25, -0.4), QPointF(0.45, 0), QPointF(-0.25, 0.4))
                painter.drawPolygon([rect.center() + each * reach for each in corners])


class StopsPage(Page):
    """A card of stop buttons, among which the arrow keys move."""

    def __init__(self, card: Card, buttons: list[StopButton]) -> None:
        super().__init__()
        self.buttons = buttons
        self.grid = card.spaced(QGridLayout(card), gap=0, margin=0.7)
        self.spaced(QVBoxLayout(self)).addWidget(card)

    def share_room(self, rows: int, columns: int) -> None:
        for line in range(len(self.buttons)):
            self.grid.setRowStretch(line, line < rows)
            self.grid.setColumnStretch(line, line < columns)

    def tab_stops(self) -> list[QWidget]:
        return [*self.buttons]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.follow_arrow(event)


class Road(Card):
    """The line that joins the stops, which is green as far as they are done."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = current_theme()
        stops = sorted(self.findChildren(StopButton), key=lambda button: PATH.index(button.stop))
        with smooth_painter(self) as painter:
            for one, other in pairwise(stops):
                start, end = (each.picture_rect().center() + each.pos() for each in (one, other))
                outwards = 1 if start.x() > self.width() / 2 else -1
                bend = QPointF(outwards * one.width() * 0.64 if one.y() != other.y() else 0, 0)
                road = QPainterPath(start)
                road.cubicTo(start + bend, end + bend, end)
                stroke(painter, theme.good if one.done else theme.line, unit(self) * 0.45)
                painter.drawPath(road)


class PathPage(StopsPage):
    def __init__(self) -> None:
        super().__init__(Road(), [StopButton(stop, in_safe=True) for stop in PATH])
        for button in self.buttons:
            button.clicked.connect(lambda _=False, stop=button.stop: self._go_to(stop))
        self.arrange(Arrangement.BESIDE)

    def show_path(
        self, course: Course, upcoming: Stop | None, go_to: Callable[[Stop], None]
    ) -> None:
        self._go_to = go_to
        self._upcoming = self.buttons[PATH.index(upcoming) if upcoming else -1]
        for number, button in enumerate(self.buttons, start=1):
            stop = button.stop
            button.done = is_done(stop, course)
            button.stars = course.stars.get(stop.name, 0)
            button.upcoming = stop is upcoming
            button.setText(stop_name(stop))
            place = tr("Step {number} of {count}").format(number=number, count=len(PATH))
            done = stars_text(button.stars) if button.stars else tr("Played") if button.done else ""
            describe(button, sentences(place, done))
        self.update()

    def arrange(self, arrangement: Arrangement) -> None:
        """Lay the stops along a road that winds to and fro."""
        columns = 3 if arrangement is Arrangement.STACKED else 5
        for order, button in enumerate(self.buttons):
            row, column = divmod(order, columns)
            self.grid.addWidget(button, row, columns - 1 - column if row % 2 else column)
        self.share_room(row + 1, columns)

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        return self._upcoming if arriving else None


class WardrobePage(StopsPage):
    def __init__(self) -> None:
        super().__init__(Card(), [StopButton(stage, in_safe=False) for stage in STAGES])
        self._face = Face()
        self._face.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for button in self.buttons:
            button.setCheckable(True)
            button.clicked.connect(lambda _=False, prize=button.stop.prize: self._toggle(prize))
        self.arrange(Arrangement.BESIDE)

    def show_prizes(
        self, won: Collection[Stop], outfit: Preferences, toggle: Callable[[str], None]
    ) -> None:
        self._toggle = toggle
        self._face.show_face(Mood.CHEERING, outfit)
        for button in self.buttons:
            stage = button.stop
            button.done = stage in won
            button.setText(prize_name(stage.prize) if button.done else stop_name(stage))
            button.setEnabled(button.done)
            button.setChecked(outfit.wears(stage.prize))

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        self.grid.addWidget(self._face, 0, 0, *((2, 3) if stacked else (3, 2)))
        for order, button in enumerate(self.buttons):
            row, column = divmod(order, 3)
            self.grid.addWidget(button, *((row + 2, column) if stacked else (row, column + 2)))
        self.share_room(*((5, 3) if stacked else (3, 5)))
