"""The secret code. It lies face down above the guesses, and turns over when the game ends."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from bagels.core.marks import Look, Shows
from bagels.core.rows import Fill
from bagels.core.rules import CLASSIC, Rules
from bagels.text.symbols import written
from bagels.widgets.board_table import BoardTable
from bagels.widgets.painting import (
    AT_LEFT,
    CHIP_HEIGHT,
    Motion,
    draw_box,
    draw_chip,
    draw_dashed_box,
    draw_text,
    fitted_font,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Label
from bagels.widgets.row_painter import LOWEST_ROW, in_turn, paint_brackets
from bagels.widgets.theme import Theme, current_theme
from bagels.widgets.tiles import ROUNDING, draw_spot, draw_tile, symbol_size

_UNDERLINE = 0.5  # the room that the line beneath takes, in units


class SecretPlace(NamedTuple):
    """What the marks and the coach show in one place."""

    symbol: str = ""
    pretend: bool = False
    barred: str = ""  # marked Not Here, with no other tile to show it
    ghost: str = ""  # it would be here, were it in the code
    lit: bool = False


class SecretView(NamedTuple):
    rules: Rules
    symbols: str = ""  # none while it is face down
    places: tuple[SecretPlace, ...] = ()
    won: bool = False
    caption: str = ""
    heard: str = ""
    fills: tuple[Fill | None, ...] = ()  # what Count Up has counted; it takes the caption's place
    column: int | None = None  # the place that Space would mark
    brackets: int | None = None  # the place in which a typed digit would be marked


class Secret(Label):
    place_chosen = Signal(int)

    def __init__(self, table: BoardTable) -> None:
        super().__init__()
        self.view = SecretView(CLASSIC)
        self._table = table
        self._turning = Motion(self, self.update)
        self.setWordWrap(False)
        table.fitted.connect(self.update)

    def show_secret(self, view: SecretView | None, turning: bool) -> None:
        self.setVisible(view is not None)
        if view and view != self.view:
            self.view = view
            self.setText(view.caption)
            self.setAccessibleName(view.heard)
            self._turning.finish()
            self.update()
        if view and view.symbols and turning:
            self._turning.start(600)

    def sizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * (LOWEST_ROW + _UNDERLINE)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def tile_rect(self, place: int) -> QRectF:
        tile = self._table.sizes.tile_rect(self._row(), place)
        return tile.intersected(self._row())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        size = unit(self)
        words = self._row().adjusted(self._table.sizes.guess_width, 0, 0, 0)
        line = QRectF(size / 2, self.height() - size / 4, self.width() - size, 1)
        with smooth_painter(self) as painter:
            for place in range(len(self.view.places)):
                self._paint_tile(painter, place, theme)
            if self.view.fills:
                words.setLeft(self._paint_fills(painter, words, theme))
            painter.setPen(QColor(theme.muted))
            painter.setFont(fitted_font(words, self.text(), sized_font(size)))
            flags = AT_LEFT | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.text())
            painter.fillRect(line.toRect(), QColor(theme.line))

    def _row(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, 0, 0, -unit(self) * _UNDERLINE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in range(len(self.view.places)):
            if self.tile_rect(place).contains(event.position()):
                self.place_chosen.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # a doubled click acts once

    def _paint_tile(self, painter: QPainter, place: int, theme: Theme) -> None:
        view = self.view
        turned = in_turn(self._turning.done, place, view.rules.length)
        tile = self.tile_rect(place)
        painter.save()
        painter.translate(tile.center())
        painter.scale(abs(math.cos(turned * math.pi)), 1)
        tile.translate(-tile.center())
        shown = view.places[place]
        if view.symbols and turned > 0.5:
            self._paint_plain(painter, tile, view.symbols[place], shown.lit, theme)
        elif place == view.brackets:
            draw_box(painter, tile, tile.height() * ROUNDING, None, theme.accent, 2)
            paint_brackets(painter, tile, theme)
            font = sized_font(symbol_size(tile) * 0.9, bold=True)
            draw_text(painter, tile, written(view.rules, shown.symbol) or "?", font, theme.text)
        elif shown.symbol:
            label = written(view.rules, shown.symbol)
            draw_tile(painter, tile, label, Look(Shows.HERE, shown.pretend), theme, shown.lit)
        elif shown.ghost:
            draw_dashed_box(painter, tile, tile.height() * ROUNDING, theme.coach, 2)
            font = sized_font(symbol_size(tile), bold=True)
            draw_text(painter, tile, written(view.rules, shown.ghost), font, theme.coach)
        else:
            ink = self._paint_plain(painter, tile, "" if shown.barred else "?", shown.lit, theme)
            self._paint_barred(painter, tile, shown.barred, ink)
        if place == view.column:
            draw_spot(painter, tile.adjusted(2, 2, -2, -2), theme)
        painter.restore()

    def _paint_plain(
        self, painter: QPainter, tile: QRectF, symbol: str, lit: bool, theme: Theme
    ) -> str:
        """Return its ink."""
        radius = tile.height() * ROUNDING
        ink = theme.coach if lit else theme.on_colour
        if lit:
            draw_box(painter, tile, radius, theme.coach_soft, ink, tile.height() / 13)
        else:
            won = self.view.won and symbol in self.view.symbols
            draw_box(painter, tile, radius, theme.good if won else theme.secret)
        font = sized_font(min(tile.height() * 0.58, tile.width() * 0.8), bold=True)
        draw_text(painter, tile, written(self.view.rules, symbol), font, ink)
        return ink

    def _paint_barred(self, painter: QPainter, tile: QRectF, symbols: str, ink: str) -> None:
        if symbols:
            text = " ".join(written(self.view.rules, symbol) for symbol in symbols)
            font = fitted_font(tile, text, sized_font(tile.height() * 0.42))
            draw_text(painter, tile, text, font, ink, wrap=True)
            stroke(painter, ink, tile.height() / 22)
            reach = QPointF(tile.width(), -tile.height()) * 0.32
            painter.drawLine(tile.center() - reach, tile.center() + reach)

    def _paint_fills(self, painter: QPainter, room: QRectF, theme: Theme) -> float:
        """Paint the symbols that Count Up has counted.

        Return their right edge.
        """
        fills = self.view.fills
        side = min(self.tile_rect(0).height(), room.width() * 0.45 / len(fills))
        slot = QRectF(room.left(), room.center().y() - side / 2, side, side)
        draw_box(
            painter,
            slot.adjusted(0, 0, side * (len(fills) - 1), 0),
            side / 2,
            theme.coach_soft,
            theme.coach,
        )
        for fill in fills:
            disc = slot.adjusted(side * 0.1, side * 0.1, -side * 0.1, -side * 0.1)
            if not fill:
                draw_dashed_box(painter, disc, side * 0.4, theme.coach)
            elif fill.clue:
                left = QPointF(disc.left(), disc.center().y())
                draw_chip(painter, left, fill.clue, "", disc.height() / CHIP_HEIGHT, theme)
            else:
                draw_box(painter, disc, side * 0.4, theme.coach)
                label = written(self.view.rules, fill.symbols) if len(fill.symbols) == 1 else "?"
                draw_text(painter, disc, label, sized_font(side / 2, bold=True), theme.on_colour)
            slot.translate(side, 0)
        return slot.left() + side / 4
