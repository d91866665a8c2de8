"""The notebook: a grid of symbols against places, for the player's marks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bagels.core.game import Fact, Note
from bagels.core.marks import Marks
from bagels.core.rules import DIGITS, Rules
from bagels.text.language import tr
from bagels.text.marks import mark_name, mark_state
from bagels.text.symbols import place_heading, written
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.board_page import SidePanel
from bagels.widgets.buttons import Button, ButtonRow
from bagels.widgets.painting import (
    draw_box,
    draw_cross,
    draw_dashed_box,
    draw_tick,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Label, Scroller, SizedLabel, muted
from bagels.widgets.theme import SMALL_TEXT, SMALLEST_TARGET, outline, theme_of

_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_LEAST_HEADING = 6.6  # in units, with the margins and a scroll bar


class NotebookView(NamedTuple):
    rules: Rules
    marks: Marks
    lit: frozenset[Fact]
    place_values: bool


class Notebook(SidePanel):
    wanted_width = 36

    def __init__(self) -> None:
        super().__init__()
        self._buttons = ButtonRow(soft=True, height=2.2)
        content = QWidget()
        content.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the keys run
        self._scroller = Scroller(content)
        self._grid = QGridLayout(content)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)  # the gaps are painted, so that a finger cannot miss
        self._symbols = [Label(bold=True) for _ in DIGITS]
        self._headings: list[Label] = []
        self._lines: list[list[_Box]] = []  # "in the code", and then each place
        self._length = 0
        self._stop: _Box | None = None
        for column, label in enumerate(self._symbols, start=1):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            label.setWordWrap(False)
            self._grid.addWidget(label, 0, column)
            self._grid.setColumnStretch(column, 1)
        self.column.addWidget(self._scroller, 1)
        self.column.addWidget(self._buttons)

    def show_notes(
        self, view: NotebookView, choose: Callable[[str, int | None], None], actions: list[Action]
    ) -> None:
        self._choose_mark = choose
        rules = view.rules
        self._length = rules.length
        self._buttons.show_actions(actions)
        while len(self._lines) <= rules.length:
            self._add_line()
        for digit, label in zip(DIGITS, self._symbols, strict=True):
            label.setText(written(rules, digit))
        for line, (heading, boxes) in enumerate(zip(self._headings, self._lines, strict=True)):
            used = line <= rules.length
            index = line - 1 if line else None
            self._grid.setRowStretch(line + 1, used)
            for widget in (heading, *boxes):
                widget.setVisible(used)
            if used:
                place = "" if index is None else place_heading(index, rules, view.place_values)
                heading.setText(place or tr("In it?"))
                for digit, box in zip(DIGITS, boxes, strict=True):
                    box.show_mark(view, digit, index)
        if not self._stop or self._stop.isHidden():
            self._make_tab_stop(self._lines[0][0])

    def arrange(self, narrow: bool) -> None:
        super().arrange(narrow)
        boxes = len(DIGITS) * SMALLEST_TARGET
        self.setMinimumWidth(0 if narrow else boxes + round(_LEAST_HEADING * unit(self)))

    def tab_stops(self) -> list[QWidget]:
        return [self._stop or self, *self._buttons.buttons]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The grid is one stop for Tab, and the arrows move about in it."""
        focus = self.focusWidget()
        move = _MOVES.get(event.key())
        if not move or not isinstance(focus, _Box):
            event.ignore()
            return
        line, column = divmod(self._boxes.index(focus), len(DIGITS))
        box = self._lines[(line + move[0]) % (self._length + 1)][(column + move[1]) % len(DIGITS)]
        self._make_tab_stop(box)
        box.setFocus()
        self._scroller.ensureWidgetVisible(box, 0, 0)

    @property
    def _boxes(self) -> list["_Box"]:
        return [box for line in self._lines for box in line]

    def _make_tab_stop(self, stop: "_Box") -> None:
        old = self._stop
        self._stop = stop
        stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if old and old is not stop:
            self.setTabOrder(old, stop)
            old.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _choose(self, symbol: str, index: int | None) -> None:
        self._choose_mark(symbol, index)

    def _add_line(self) -> None:
        line = len(self._lines)
        heading = SizedLabel(SMALL_TEXT, ink=muted)
        boxes = [_Box() for _ in DIGITS]
        heading.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self._grid.addWidget(heading, line + 1, 0)
        for column, (digit, box) in enumerate(zip(DIGITS, boxes, strict=True), start=1):
            box.clicked.connect(partial(self._choose, digit, line - 1 if line else None))
            self._grid.addWidget(box, line + 1, column)
        self._headings.append(heading)
        self._lines.append(boxes)


class _Box(Button):
    def __init__(self) -> None:
        super().__init__()
        self._look = (Note.UNMARKED, False, False, False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(SMALLEST_TARGET, SMALLEST_TARGET)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_mark(self, view: NotebookView, symbol: str, index: int | None) -> None:
        note = Note.among(view.marks.facts, symbol, index)
        fact = Fact(symbol, index, note is Note.IN_CODE)
        self.setAccessibleName(mark_name(view.rules, symbol, index, view.place_values))
        describe(self, mark_state(view.marks, symbol, index))
        look = (
            note,
            fact in view.marks.made,
            fact in view.marks.pretend,
            fact in view.lit,
        )
        if look != self._look:
            self._look = look
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        note, own, pretend, lit = self._look
        theme = theme_of(self.palette())
        side = min(self.width(), self.height())
        rect = QRectF(0, 0, self.width(), min(self.height(), side * 1.25))
        rect.moveCenter(QRectF(self.rect()).center())
        rect -= QMarginsF(*[side / 20] * 4)
        # A mark that only follows from another has no ground, and is drawn more lightly.
        fill = theme.tile if own or note is Note.UNMARKED else None
        ink = theme.text if own else theme.muted
        if note is Note.IN_CODE:
            fill = theme.good_soft
            ink = theme.good
        if pretend:
            fill = theme.pretend_soft if fill else None
            ink = theme.pretend
        edge = theme.text if self.hasFocus() else theme.coach if lit else None
        with smooth_painter(self) as painter:
            draw_box(painter, rect, side / 5, fill, edge or outline(theme), 2 if edge else 1)
            stroke(painter, ink, side / (11 if own else 18))
            if note is Note.RULED_OUT:
                draw_cross(painter, rect.center(), side * (0.17 if own else 0.11))
            elif note is Note.IN_CODE:
                draw_tick(painter, rect.center(), side * 0.2)
            if pretend:
                draw_dashed_box(painter, rect, side / 5, ink)
