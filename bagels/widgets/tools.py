"""The marking tools beside the board, and the Not Tried tiles under it.

Both keep their room while they are empty, so that the board does not move when they appear.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from bagels.core.marks import Mark, Shows
from bagels.core.rules import Rules
from bagels.text.language import labelled, tr
from bagels.text.marks import mark_spoken
from bagels.text.symbols import spoken, written
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button
from bagels.widgets.painting import (
    draw_box,
    draw_dashed_box,
    draw_text,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.widgets.parts import Part, SizedLabel, muted
from bagels.widgets.theme import SMALL_TEXT, SMALLEST_TARGET, Theme, outline, theme_of
from bagels.widgets.tiles import ROUNDING, draw_spot, draw_tile

# In units:
TOOLS_WIDTH = 5.4
_NARROW_TOOLS = 4.4
_SMALL_TILE = 2.3

_SHOWN = (Shows.OUT, Shows.IN, Shows.HERE, Shows.IN_ELSEWHERE, None)  # by each tool, and What If
_SMALLEST_SAMPLE = 14  # pixels; with less room, a tool shows only its name


class ToolsView(NamedTuple):
    rules: Rules
    tools: Sequence[Action]  # the four and perhaps What If, or none
    lit_tool: Command | None
    not_tried: Mapping[str, Mark]
    lit: str  # symbols
    column: int | None  # the tile that Space would mark
    choose: Callable[[int], None]  # one of the Not Tried tiles


class Tools(Part):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[ToolButton] = []
        self._width = TOOLS_WIDTH
        self._column = self.spaced(QVBoxLayout(self), gap=0.25)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def show_view(self, view: ToolsView) -> None:
        self._actions = view.tools
        for order in range(len(self.buttons), len(view.tools)):
            button = ToolButton(_SHOWN[order])
            button.clicked.connect(partial(self._run, order))
            self.buttons.append(button)
            self._column.addWidget(button, 1)
        for order, button in enumerate(self.buttons):
            button.setVisible(order < len(view.tools))
        pretend = any(action.ticked for action in view.tools)
        for button, action in zip(self.buttons, view.tools, strict=False):
            button.show_tool(action, action.command is view.lit_tool, pretend)

    def arrange(self, narrow: bool) -> None:
        self._width = _NARROW_TOOLS if narrow else TOOLS_WIDTH
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(round(self._width * unit(self)), 1)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _run(self, order: int) -> None:
        self._actions[order].trigger()


class ToolButton(Button):
    """It shows the mark that it makes, above its name."""

    def __init__(self, shows: Shows | None) -> None:
        super().__init__(SMALL_TEXT, soft=True)
        self._shows = shows
        self._look = (False, False)  # whether it is lit, and whether it pretends
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def lit(self) -> bool:
        return self._look[0] and not self.isChecked()

    def show_tool(self, action: Action, lit: bool, pretend: bool) -> None:
        self.setText(action.text)
        self.setChecked(bool(action.checked))
        tip = tr("{meaning} ({key})", "as in: Right digit, right place (F)")
        self.setToolTip(tip.format(meaning=action.tip, key=action.command.keys[0]))
        look = (lit, pretend)
        if look != self._look:
            self._look = look
            self.update()

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.lit:
            return theme.coach_soft, theme.coach
        if not self._shows:
            return theme.pretend_soft, theme.pretend
        return theme.card if self.isChecked() else theme.tile, theme.text

    def paint_ground(self, painter: QPainter, radius: float, theme: Theme) -> QRectF:
        rect = QRectF(self.rect())
        fill, ink = self.colours(theme)
        if self.isChecked():
            draw_box(painter, rect, radius, fill, ink, 3)
        else:
            draw_box(painter, rect, radius, fill, outline(theme))
        if self.lit:
            draw_dashed_box(painter, rect, radius, ink, 2)
        return rect

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        _, pretend = self._look
        name = self._room_for_text(rect)
        side = min(name.top() - rect.height() * 0.1, unit(self) * 2.5)
        tile = QRectF(rect.center().x() - side / 2, name.top() - side, side, side)
        if side < _SMALLEST_SAMPLE:
            draw_text(painter, rect, self.text(), self.shown_font(rect), ink, wrap=True)
            return
        if self._shows:
            draw_box(painter, tile, side * ROUNDING, theme.card)
            draw_tile(painter, tile, "", Mark(self._shows, pretend), theme)
        else:
            draw_text(painter, tile, "?", sized_font(side * 0.8, bold=True), ink)
        super().paint_face(painter, rect, ink, theme)

    def _room_for_text(self, rect: QRectF) -> QRectF:
        height = max(rect.height() * 0.4, min(unit(self) * 1.5, rect.height() / 2))
        return QRectF(rect.left() + 2, rect.bottom() - height - 2, rect.width() - 4, height)


class NotTried(Part):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[SmallTile] = []
        self._label = SizedLabel(SMALL_TEXT, ink=muted)
        self._line = self.spaced(QHBoxLayout(self), gap=0)
        self._line.addWidget(self._label)
        self._line.addStretch()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_view(self, view: ToolsView) -> None:
        self._choose = view.choose
        self._label.setText(tr("Not tried"))
        self._label.setVisible(bool(view.not_tried))
        self._line.setContentsMargins(unit(self) // 2, 0, 0, 0)
        for order in range(len(self.tiles), len(view.not_tried)):
            tile = SmallTile()
            tile.clicked.connect(partial(self._press, order))
            self.tiles.append(tile)
            self._line.insertWidget(order + 1, tile)
        for order, tile in enumerate(self.tiles):
            tile.setVisible(order < len(view.not_tried))
        for order, (symbol, mark) in enumerate(view.not_tried.items()):
            look = (mark, symbol in view.lit, order == view.column)
            self.tiles[order].show_symbol(view.rules, symbol, look)

    def sizeHint(self) -> QSize:
        return QSize(1, max(round(_SMALL_TILE * unit(self)), SMALLEST_TARGET))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _press(self, order: int) -> None:
        self._choose(order)


class SmallTile(Button):
    """The arrow keys lead to it, as to any other tile, so Tab does not."""

    def __init__(self) -> None:
        super().__init__()
        self.look = (
            Mark(),
            False,
            False,
        )  # its mark, whether it is lit, and whether Space is on it
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Ignored)

    def show_symbol(self, rules: Rules, symbol: str, look: tuple[Mark, bool, bool]) -> None:
        self.setText(written(rules, symbol))
        self.setAccessibleName(labelled(tr("Not tried"), spoken(rules, symbol)))
        if look != self.look:
            self.look = look
            self.setAccessibleDescription(mark_spoken(look[0]))
            self.update()

    def sizeHint(self) -> QSize:
        side = max(round(_SMALL_TILE * unit(self)), SMALLEST_TARGET)
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return QSize(SMALLEST_TARGET, SMALLEST_TARGET)

    def paintEvent(self, event: QPaintEvent) -> None:
        mark, lit, has_spot = self.look
        theme = theme_of(self.palette())
        tile = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with smooth_painter(self) as painter:
            draw_tile(painter, tile, self.text(), mark, theme, lit)
            if has_spot:
                draw_spot(painter, tile, theme)
