"""The end of a lesson: its stars, the cracked code, and the child's collection of tricks."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.coach.course.marks import trick_example
from bagels.core.course import MOST_STARS
from bagels.core.lessons import LESSONS, Lesson
from bagels.core.marks import Mark, Marks, Shows
from bagels.learn.lesson import Finished
from bagels.learn.words import stars_text
from bagels.text.language import tr
from bagels.text.tricks import lesson_name
from bagels.widgets.buttons import Button
from bagels.widgets.confetti import Confetti
from bagels.widgets.face import Mood, draw_face
from bagels.widgets.page import Page
from bagels.widgets.painting import draw_box, draw_dashed_box, draw_star, smooth_painter
from bagels.widgets.parts import Card
from bagels.widgets.theme import SMALL_TEXT, Arrangement, Theme, outline, theme_of
from bagels.widgets.tiles import ROUNDING, draw_tile


class EndingPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._prize = Prize()
        self._cards = [TrickCard(lesson) for lesson in LESSONS if lesson.trick]
        card = Card()
        card.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._card = card
        self._grid = card.spaced(QGridLayout(), gap=0.4)
        column = card.spaced(QVBoxLayout(card), gap=0.5, margin=0.8)
        column.addWidget(self._prize, 1)
        column.addLayout(self._grid, 1)
        self._column = column
        self.spaced(QVBoxLayout(self)).addWidget(card)
        self._confetti = Confetti(self)
        self._confetti.hide()
        for each in self._cards:
            each.clicked.connect(partial(self._replay, each.lesson))

    @property
    def shows_face(self) -> bool:
        return True

    def show_ending(
        self, finished: Finished, learnt: Collection[Lesson], replay: Callable[[Lesson], None]
    ) -> None:
        self._replay_lesson = replay
        self._prize.show_prize(finished)
        self._card.setAccessibleName(tr("Your tricks"))
        for card in self._cards:
            card.show_trick(card.lesson in learnt, card.lesson == finished.stop)

    def celebrate(self) -> None:
        self._confetti.start()

    def arrange(self, arrangement: Arrangement) -> None:
        columns = 4 if arrangement is Arrangement.STACKED else 5
        self._column.setStretchFactor(self._grid, 2 if arrangement is Arrangement.STACKED else 1)
        for order, card in enumerate(self._cards):
            self._grid.addWidget(card, *divmod(order, columns))
        for line in range(5):
            self._grid.setColumnStretch(line, line < columns)
            self._grid.setRowStretch(line, line * columns < len(self._cards))

    def tab_stops(self) -> list[QWidget]:
        return [self._card, *self._cards]

    def _replay(self, lesson: Lesson) -> None:
        self._replay_lesson(lesson)


class Prize(QWidget):
    def show_prize(self, finished: Finished) -> None:
        self._finished = finished
        self.setAccessibleName(stars_text(finished.stars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        side = min(self.height() * 0.55, self.width() / 3.6)
        tile = QRectF(0, 0, side * 0.55, side * 0.55)
        top = (self.height() - side * 1.75) / 2
        middle = self.width() / 2
        with smooth_painter(self) as painter:
            draw_face(painter, QRectF(middle - side * 1.6, top, side, side), Mood.CHEERING, theme)
            for star in range(MOST_STARS):
                centre = QPointF(middle + side * (star * 0.68 - 0.1), top + side / 2)
                earned = star < self._finished.stars
                draw_star(
                    painter, centre, side * 0.29, theme.accent if earned else theme.line, earned
                )
            for place, symbol in enumerate(self._finished.code):
                tile.moveCenter(QPointF(middle + (place - 1) * side * 0.62, top + side * 1.45))
                draw_tile(painter, tile, symbol, Mark(Shows.HERE), theme)


class TrickCard(Button):
    """It shows the last row of the trick's example, once the trick is learnt."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(SMALL_TEXT)
        assert lesson.trick
        self.lesson = lesson
        self._new = False
        example = trick_example(lesson.trick, lesson.examples[0])
        marks = Marks(example.game.with_notes([*example.step.marks, *filter(None, [example.own])]))
        guess = example.game.turns[-1].guess
        self._tiles = [(symbol, marks.on(symbol, place)) for place, symbol in enumerate(guess)]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_trick(self, learnt: bool, new: bool) -> None:
        self._new = new
        self.setText(lesson_name(self.lesson))
        self.setToolTip(tr("See its example again") if learnt else "")
        self.setEnabled(learnt)
        self.update()

    def colours(self, theme: Theme) -> tuple[str, str]:
        return (theme.accent_soft, theme.text) if self.isEnabled() else (theme.card, theme.muted)

    def paint_ground(self, painter: QPainter, radius: float, theme: Theme) -> QRectF:
        rect = QRectF(self.rect())
        if self.isEnabled():
            edge = theme.accent if self._new else outline(theme)
            draw_box(painter, rect, radius, theme.accent_soft, edge, 3 if self._new else 1)
        else:
            draw_dashed_box(painter, rect, radius, theme.line)
        return rect

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        side = min(rect.width() / 3.8, rect.height() * 0.42)
        tile = QRectF(0, 0, side, side)
        for place, (symbol, mark) in enumerate(self._tiles):
            tile.moveCenter(rect.center() + QPointF((place - 1) * side * 1.1, -rect.height() * 0.2))
            if self.isEnabled():
                draw_box(painter, tile, side * ROUNDING, theme.card)
                draw_tile(painter, tile, symbol, mark, theme)
            else:
                draw_tile(painter, tile, "?", Mark(), theme, dimmed=True)
        super().paint_face(painter, rect.adjusted(0, rect.height() / 2, 0, -2), ink, theme)
