"""The pips of a lesson, and the answers that stand beside its board."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from bagels.core.lessons import Kind
from bagels.core.marks import Mark
from bagels.core.rules import CLASSIC
from bagels.learn.lesson import Learning, Purpose
from bagels.text.symbols import spoken
from bagels.widgets.actions import Action
from bagels.widgets.board_page import SidePanel
from bagels.widgets.buttons import Button
from bagels.widgets.painting import (
    draw_box,
    draw_cross,
    draw_tick,
    mirrored,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.theme import Theme, outline, theme_of
from bagels.widgets.tiles import ROUNDING, draw_tile

_PITCH = 1.6  # in units


class Pips(QWidget):
    """There is one for each exercise: a tick when it is done, and a cross for a miss."""

    def show_lesson(self, learning: Learning) -> None:
        self._learning = learning
        tasks = learning.run.tasks
        self._numbers = [
            n for n, task in enumerate(tasks) if task.kind not in (Kind.WATCH, Kind.WATCH_TWIN)
        ]
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(len(self._numbers) * _PITCH * unit(self)), round(_PITCH * unit(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        learning = self._learning
        pip = QRectF(0, 0, size, size)
        with smooth_painter(self) as painter:
            for order, number in enumerate(self._numbers):
                pip.moveTo((order * _PITCH + 0.3) * size, (self.height() - size) / 2)
                pip = mirrored(pip, self)
                if number == learning.number and learning.why:  # not for Show Me
                    stroke(painter, theme.bad, size / 4)
                    draw_cross(painter, pip.center(), size * 0.4)
                elif number < learning.run.done and learning.run.purpose is Purpose.PRACTICE:
                    draw_box(painter, pip, size / 2, theme.muted)
                elif number < learning.run.done:
                    stroke(painter, theme.good, size / 4)
                    draw_tick(painter, pip.center(), size / 2)
                elif number == learning.number:
                    draw_box(painter, pip, size / 2, None, theme.accent, size / 4)
                else:
                    draw_box(painter, pip, size / 2, theme.bagel, outline(theme))


class Choice(NamedTuple):
    action: Action
    symbol: str  # on a tile beside its name, with this mark
    mark: Mark
    right: bool | None  # None unless it has been chosen
    wanted: bool  # it was the answer


class Choices(SidePanel):
    compact = True

    def __init__(self) -> None:
        super().__init__()
        self._buttons = [ChoiceButton() for _ in range(3)]
        for button in self._buttons:
            self.column.addWidget(button, 1)

    def show_choices(self, choices: Sequence[Choice]) -> None:
        for button, choice in zip(self._buttons, choices, strict=True):
            button.show_choice(choice)

    def arrange(self, narrow: bool) -> None:
        self.spaced(self.column, gap=0.5, margin=0.5)
        directions = QBoxLayout.Direction
        self.column.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)

    def tab_stops(self) -> list[QWidget]:
        return [*self._buttons]


class ChoiceButton(Button):
    def __init__(self) -> None:
        super().__init__(scale=1.3, soft=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: self.choice.action.trigger())

    def show_choice(self, choice: Choice) -> None:
        self.choice = choice
        text = choice.action.text
        self.setText(text)
        self.setAccessibleName(text if choice.symbol else spoken(CLASSIC, text))
        self.setEnabled(choice.action.run is not None)
        self.update()

    def text_size(self) -> float:
        return super().text_size() * (1 if self.choice.symbol else 2)

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.choice.right is None:
            return (theme.coach_soft, theme.coach) if self.choice.wanted else super().colours(theme)
        return (theme.good_soft, theme.good) if self.choice.right else (theme.bad_soft, theme.bad)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = unit(self)
        if self.choice.symbol:
            side = min(size * 3.2, rect.height() * 0.42)
            tile = QRectF(rect.center().x() - side / 2, rect.center().y() - side, side, side)
            draw_box(painter, tile, side * ROUNDING, theme.card)
            draw_tile(painter, tile, self.choice.symbol, self.choice.mark, theme)
        if self.choice.right is not None:
            stroke(painter, ink, size / 4)
            sign = draw_tick if self.choice.right else draw_cross
            sign(painter, rect.topRight() + QPointF(-size, size) * 1.2, size / 2)
        words = rect.adjusted(0, rect.height() / 2 if self.choice.symbol else 0, 0, 0)
        super().paint_face(painter, words, ink, theme)
