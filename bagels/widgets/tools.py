"""The marking tools beside the board, and the Not Tried tiles under it.

Both keep their room while they are empty, so that the board does not move when they appear.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStyleOptionButton, QVBoxLayout

from bagels.core.marks import Look, Shows
from bagels.core.rules import Rules
from bagels.text.language import labelled, tr
from bagels.text.marks import mark_spoken
from bagels.text.symbols import spoken, written
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button
from bagels.widgets.painting import draw_box, draw_text, sized_font, smooth_painter, unit
from bagels.widgets.parts import Part, Policy, SizedLabel
from bagels.widgets.style import set_tone
from bagels.widgets.theme import SMALL_TEXT, SMALLEST_TARGET, current_theme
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
    not_tried: Mapping[str, Look]
    lit: str  # symbols
    column: int | None  # the tile that Space would mark
    choose: Callable[[int], None]  # one of the Not Tried tiles


class Tools(Part):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[ToolButton] = []
        self._column = self.spaced(QVBoxLayout(self), gap=0.25)

    def show_view(self, view: ToolsView) -> None:
        for shows in _SHOWN[len(self.buttons) : len(view.tools)]:
            self.buttons.append(ToolButton(shows))
            self._column.addWidget(self.buttons[-1], 1)
        for order, button in enumerate(self.buttons):
            button.setVisible(order < len(view.tools))
        pretend = any(action.ticked for action in view.tools)
        for button, action in zip(self.buttons, view.tools, strict=False):
            button.show_tool(action, action.command is view.lit_tool, pretend)

    def arrange(self, narrow: bool) -> None:
        self.setFixedWidth(round(unit(self) * (_NARROW_TOOLS if narrow else TOOLS_WIDTH)))


class ToolButton(Button):
    """A tool's name, under the mark that it makes."""

    def __init__(self, shows: Shows | None) -> None:
        super().__init__(SMALL_TEXT)
        self._shows = shows
        self._pretend = False
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def show_tool(self, action: Action, lit: bool, pretend: bool) -> None:
        tip = tr("{meaning} ({key})", "as in: Right digit, right place (F)")
        self.show_action(
            action._replace(tip=tip.format(meaning=action.tip, key=action.command.keys[0]))
        )
        set_tone(self, "lit" if lit and not action.checked else "" if self._shows else "pretend")
        if pretend != self._pretend:
            self._pretend = pretend
            self.update()

    def paint_face(self, painter: QPainter, option: QStyleOptionButton) -> None:
        theme, rect = current_theme(), option.rect
        top = rect.height() - max(rect.height() * 0.42, min(unit(self) * 1.6, rect.height() / 2))
        side = min(top - rect.height() * 0.1, unit(self) * 2.5)
        tile = QRectF((rect.width() - side) / 2, top - side, side, side)
        if side >= _SMALLEST_SAMPLE:
            option.rect = rect.adjusted(-2, round(top), 2, -2)
            if self._shows:
                draw_box(painter, tile, side * ROUNDING, theme.card)
                draw_tile(painter, tile, "", Look(self._shows, self._pretend), theme)
            else:
                draw_text(painter, tile, "?", sized_font(side * 0.8, bold=True), theme.pretend)
        super().paint_face(painter, option)


class NotTried(Part):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[SmallTile] = []
        self._label = SizedLabel(SMALL_TEXT, muted=True)
        self._line = self.spaced(QHBoxLayout(self), gap=0)
        padded = self.spaced(QHBoxLayout(), margin=0.3)
        padded.addWidget(self._label)
        self._line.addLayout(padded)
        self._line.addStretch()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_view(self, view: ToolsView) -> None:
        self._choose = view.choose
        self._label.setText(tr("Not tried"))
        self._label.setVisible(bool(view.not_tried))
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

    def _press(self, order: int) -> None:
        self._choose(order)


class SmallTile(Button):
    """The arrow keys lead to it, as to any other tile, so Tab does not."""

    def __init__(self) -> None:
        super().__init__()
        self.look = (Look(), False, False)  # its mark, whether it is lit, whether Space is on it
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Ignored)

    def show_symbol(self, rules: Rules, symbol: str, look: tuple[Look, bool, bool]) -> None:
        self.setText(written(rules, symbol))
        self.setAccessibleName(labelled(tr("Not tried"), spoken(rules, symbol)))
        if look != self.look:
            self.look = look
            self.setAccessibleDescription(mark_spoken(look[0]))
            self.update()

    def sizeHint(self) -> QSize:
        side = max(round(_SMALL_TILE * unit(self)), SMALLEST_TARGET)
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        mark, lit, has_spot = self.look
        theme = current_theme()
        tile = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with smooth_painter(self) as painter:
            draw_tile(painter, tile, self.text(), mark, theme, lit)
            if has_spot:
                draw_spot(painter, tile, theme)
