"""The codes that were left, as a guess and a better one would sort them into groups."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.coach.splits import Comparison, Group, Split
from bagels.core.clues import Clues
from bagels.core.rules import Rules, called, judge
from bagels.text.language import figure, listed, sentences, tr, with_full_stop
from bagels.text.symbols import CodeFormatter, spoken, written
from bagels.widgets.actions import Action
from bagels.widgets.board_page import SidePanel
from bagels.widgets.buttons import ButtonRow
from bagels.widgets.painting import (
    draw_box,
    draw_clue_shape,
    draw_dashed_box,
    draw_text,
    fitted_font,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.widgets.parts import Part, SizedLabel, muted
from bagels.widgets.theme import SMALL_TEXT, Theme, outline, theme_of

_TALL_ENOUGH = 19  # units


class Opening(NamedTuple):
    """In a review the groups can be opened, and the one that held the code is marked."""

    secret: str
    group: tuple[int, int] | None  # which guess, and which of its groups
    choose: Callable[[tuple[int, int]], None]
    actions: Sequence[Action]


class GroupsPanel(SidePanel):
    wanted_width = 24

    def __init__(self) -> None:
        super().__init__()
        self._opening: Opening | None = None
        self._narrow = False
        self._title = SizedLabel(1.2, bold=True)
        self._key = SizedLabel(SMALL_TEXT, ink=muted, wraps=True)
        self._halves = (_Half(), _Half())
        self._both = self.spaced(QBoxLayout(QBoxLayout.Direction.TopToBottom))
        for half in self._halves:
            self._both.addWidget(half, 1)
        self.column.addWidget(self._title)
        self.column.addWidget(self._key)
        self.column.addLayout(self._both, 1)
        self._buttons = ButtonRow(soft=True, height=2.4)
        self.column.addWidget(self._buttons)
        for order, half in enumerate(self._halves):
            half.picture.chosen.connect(partial(self._open, order))

    def show_comparison(
        self, comparison: Comparison | None, rules: Rules, opening: Opening | None = None
    ) -> None:
        self._opening = opening
        splits = comparison.splits if comparison else ()
        self._title.setText(codes_left_text(comparison.possible) if comparison else "")
        for order, half in enumerate(self._halves):
            half.setVisible(order < len(splits))
        several = comparison and comparison.possible > 1
        key = key_text(comparison, rules, written) if comparison and several else ""
        outlined = (
            tr("The outlined one held the secret.") if opening and opening.secret and key else ""
        )
        self._key.setText(sentences(key, "" if comparison and comparison.codes else outlined))
        for order, (split, rival) in enumerate(zip(splits, reversed(splits), strict=True)):
            half = self._halves[order]
            good = comparison is not None and split is comparison.better
            half.caption.setText(split_text(split, rules, written))
            half.caption.setAccessibleName(split_text(split, rules, spoken))
            half.picture.show_groups(rules, split, rival, good)
            real = judge(rules, opening.secret, split.guess) if opening and opening.secret else ()
            opened = (
                opening.group[1]
                if opening and opening.group and opening.group[0] == order
                else None
            )
            half.picture.show_marks(real, opened)
        self._buttons.show_actions(opening.actions if opening else [])

    def _open(self, half: int, group: int) -> None:
        if self._opening:
            self._opening.choose((half, group))

    def arrange(self, narrow: bool) -> None:
        super().arrange(narrow)
        directions = QBoxLayout.Direction
        self._both.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)
        self._narrow = narrow
        self._fit_key()
        self._title.set_scale(1 if narrow else 1.2)
        for half in self._halves:
            half.arrange(narrow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_key()

    def _fit_key(self) -> None:
        """In a small panel the dots need all the room."""
        self._key.setVisible(not self._narrow and self.height() > unit(self) * _TALL_ENOUGH)

    def tab_stops(self) -> list[QWidget]:
        return [*self._buttons.buttons]


class _Half(Part):
    """Its caption has two lines whatever it says, so that both pictures have the same room."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = SizedLabel(1, wraps=True)
        self.picture = Groups()
        self._column = self.spaced(QVBoxLayout(self), gap=0.1)
        self._column.addWidget(self.caption)
        self._column.addWidget(self.picture)
        self.caption.ignore_size()

    def arrange(self, narrow: bool) -> None:
        self.caption.set_scale(SMALL_TEXT if narrow else 1)
        self._column.setStretchFactor(self.caption, 2 if narrow else 1)
        self._column.setStretchFactor(self.picture, 4 if narrow else 3)


MOST_DOTS = 60
_LEAST_PITCH = 5  # pixels from one dot to the next


class Groups(QWidget):
    """Of two that stand together, each is told the other's groups, so that both have one scale."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[Group] = ()
        self._compared: Sequence[Sequence[Group]] = ()
        self._rules = Rules()
        self._good = False
        self.real: int | None = None
        self._opened: int | None = None
        self._more = False  # groups than are drawn
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_groups(self, rules: Rules, split: Split, rival: Split, good: bool) -> None:
        self._rules = rules
        self.groups = split.groups
        self._more = split.group_count > len(split.groups)
        self._compared = (split.groups, rival.groups)
        self._good = good
        self.update()

    def show_marks(self, real: Clues, opened: int | None) -> None:
        self.real = next((n for n, group in enumerate(self.groups) if group.clues == real), None)
        self._opened = opened

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def group_rects(self) -> list[QRectF]:
        if pitch := self.dot_pitch():
            return self._boxes(self.groups, pitch)
        width = self._bar_pitch()
        return [QRectF(order * width, 0, width, self.height()) for order in range(len(self.groups))]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for order, rect in enumerate(self.group_rects()):
            if rect.contains(event.position()):
                self.chosen.emit(order)

    def _bar_pitch(self) -> float:
        return min(self.width() / (max(map(len, self._compared)) + self._more), unit(self) * 3)

    def dot_pitch(self) -> int | None:
        """Return the largest at which the dots have room. None means bars."""
        if sum(group.size for group in self.groups) <= MOST_DOTS:
            for pitch in range(round(unit(self) * 1.15), _LEAST_PITCH - 1, -1):
                boxes = [box for groups in self._compared for box in self._boxes(groups, pitch)]
                if all(QRectF(self.rect()).contains(box) for box in boxes):
                    return pitch
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        ink = theme.good if self._good else theme.accent
        with smooth_painter(self) as painter:
            if pitch := self.dot_pitch():
                self._paint_dots(painter, pitch, ink, theme)
            elif self.groups:
                self._paint_bars(painter, ink, theme)
            for order, rect in enumerate(self.group_rects() if self.groups else ()):
                if order == self.real:
                    draw_box(painter, rect, unit(self) * 0.4, None, theme.text, 2)
                if order == self._opened:
                    draw_dashed_box(painter, rect, unit(self) * 0.4, theme.coach, 3)

    def _boxes(self, groups: Sequence[Group], pitch: int) -> list[QRectF]:
        """Set them one after another, as words are set. The clues take a line at the top."""
        boxes: list[QRectF] = []
        gap = pitch * 0.4
        for group in groups:
            columns = self._columns(group)
            lines = math.ceil(group.size / columns) + 1
            box = QRectF(QPointF(), QSizeF(columns + 0.5, lines + 0.6) * pitch)
            if boxes and boxes[-1].right() + gap + box.width() <= self.width():
                box.moveTopLeft(boxes[-1].topRight() + QPointF(gap, 0))
            elif boxes:
                box.moveTop(max(each.bottom() for each in boxes) + gap)
            boxes.append(box)
        return boxes

    def _columns(self, group: Group) -> int:
        return max(math.ceil(math.sqrt(group.size * 2)) - 1, len(self._called(group)))

    def _called(self, group: Group) -> Clues:
        return called(self._rules, group.clues)

    def _paint_dots(self, painter: QPainter, pitch: int, ink: str, theme: Theme) -> None:
        for group, box in zip(self.groups, self._boxes(self.groups, pitch), strict=True):
            draw_box(painter, box, pitch * 0.4, theme.tile, outline(theme))
            first = box.topLeft() + QPointF(0.75, 0.7) * pitch
            for order, clue in enumerate(self._called(group)):
                centre = first + QPointF(order * pitch, 0)
                draw_clue_shape(painter, centre, pitch * 0.33, clue, theme.muted)
            dot = QRectF(0, 0, pitch * 0.66, pitch * 0.66)
            for code in range(group.size):
                line, column = divmod(code, self._columns(group))
                dot.moveCenter(first + QPointF(column, line + 1.15) * pitch)
                draw_box(painter, dot, pitch * 0.2, ink)

    def _paint_bars(self, painter: QPainter, ink: str, theme: Theme) -> None:
        """Each has its size above it and, where there is room, its clues below."""
        size = unit(self)
        most = max(group.size for groups in self._compared for group in groups)
        pitch = self._bar_pitch()
        shape = min(pitch / (self._rules.length + 0.4), size * 0.8)
        floor = self.height() - (shape * 1.6 if shape >= _LEAST_PITCH else 0)
        label = QRectF(0, 0, pitch, size * 1.3)
        font = fitted_font(label, figure(most), sized_font(size * 0.9))
        if self._more:
            label.moveBottomLeft(QPointF(len(self.groups) * pitch, floor))
            draw_text(painter, label, "…", sized_font(size), theme.text)
        for order, group in enumerate(self.groups):
            height = max((floor - label.height()) * group.size / most, 2)
            bar = QRectF((order + 0.1) * pitch, floor - height, pitch * 0.8, height)
            draw_box(painter, bar, min(size * 0.25, height / 2), ink)
            label.moveBottomLeft(QPointF(order * pitch, bar.top()))
            if font.pixelSize() > size / 2:
                draw_text(painter, label, figure(group.size), font, theme.text)
            clues = self._called(group) if floor < self.height() else ()
            for place, clue in enumerate(clues):
                across = (place - (len(clues) - 1) / 2) * shape
                centre = QPointF(bar.center().x() + across, floor + shape * 0.9)
                draw_clue_shape(painter, centre, shape * 0.38, clue, theme.muted)


def codes_left_text(possible: int) -> str:
    return tr("{count} code(s) fitted the clues", "", possible).format(count=figure(possible))


def key_text(comparison: Comparison, rules: Rules, format_code: CodeFormatter) -> str:
    if comparison.codes:
        codes = listed(format_code(rules, code) for code in comparison.codes)
        return tr("They were {codes}.", "as in: 075 and 095").format(codes=codes)
    return tr("Codes that would give the same clue are a group.")


def split_text(split: Split, rules: Rules, format_code: CodeFormatter) -> str:
    if split.useless and split.largest == 1:
        text = tr("{guess} is not that code.", "as in: 462")
    elif split.useless:
        text = tr("{guess} tells none of them apart.", "as in: 462")
    elif split.group_count == 1:
        text = tr("{guess} is that code.", "as in: 462")
    elif split.largest == 1:
        text = tr("{guess} tells them all apart.", "as in: 462")
    else:
        n = split.group_count
        text = tr("{guess} makes {count} groups of up to {largest}.", "as in: 462; 9; 6", n)
    return text.format(
        guess=format_code(rules, split.guess),
        count=figure(split.group_count),
        largest=figure(split.largest),
    )


def comparison_spoken(comparison: Comparison, rules: Rules) -> str:
    splits = [split_text(split, rules, spoken) for split in comparison.splits]
    named = [key_text(comparison, rules, spoken)] if comparison.codes else []
    return " ".join([with_full_stop(codes_left_text(comparison.possible)), *named, *splits])
