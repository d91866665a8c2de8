"""Paints a row's tiles and chips, as large as the room allows."""

import math
from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from bagels.app.rows import Row
from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Note
from bagels.core.rules import Rules
from bagels.ui.style.painting import (
    CHIP_HEIGHT,
    chip_width,
    draw_box,
    draw_chip,
    draw_symbol,
    draw_text,
    sized_font,
    stroke,
)
from bagels.ui.style.theme import Theme, clue_colours, outline
from bagels.ui.text.symbols import called, clue_word, shows_emoji, written

GUTTER = 2.6  # for the row number, in units
_TILE_STEP = 1.13  # from one tile to the next, in tiles
_CHIP_GAP = 0.42  # in sizes of the chip's text


class Sizes(NamedTuple):
    unit: float
    tile: QSizeF
    chip: float  # the size of a chip's text
    roomy: bool  # whether every clue can have a chip with its word
    guess_width: int

    @classmethod
    def fitting(cls, rules: Rules, unit: float, width: float, row_height: float) -> "Sizes":
        gutter, places = unit * GUTTER, rules.length
        widest = max((width - gutter) * 0.4 / (places * _TILE_STEP), unit * 1.8)
        height = int(min(row_height * 0.86, widest))
        # Low rows get tiles wider than they are high, to leave room for the brackets.
        tile = QSizeF(int(max(height, min(unit * 2.5, widest))), height)
        tiles = max(places * round(tile.width() * _TILE_STEP), unit * 4.5)  # or the heading's width
        guess_width = round(gutter + tiles + unit * 0.7)
        room = (width - guess_width) / places
        wanted = min(max(height * 0.28, unit * 0.92), row_height * 0.9 / CHIP_HEIGHT)
        # Text is drawn in whole pixels, so step down through them.
        for chip in range(round(wanted), round(min(wanted, unit * 0.78)) - 1, -1):
            if _chip_step(chip) <= room:
                return cls(unit, tile, chip, True, guess_width)
        # Short of room: two chips with counts, or a wordless one for each place.
        needed = 16 / places if rules.clues == "counted" else CHIP_HEIGHT + _CHIP_GAP
        return cls(unit, tile, min(wanted, room / needed), False, guess_width)

    def tile_rect(self, cell: QRectF, place: int) -> QRectF:
        left = (
            cell.left() + round(self.unit * GUTTER) + place * round(self.tile.width() * _TILE_STEP)
        )
        return QRectF(QPointF(left, round(cell.center().y() - self.tile.height() / 2)), self.tile)


def _chip_step(size: float) -> float:
    """The room that the widest of a row's several chips takes."""
    return chip_width("Fermi", size) + size * _CHIP_GAP


def paint_guess(
    painter: QPainter, cell: QRectF, row: Row, sizes: Sizes, theme: Theme, reveal: float = 1
) -> None:
    _paint_number(painter, cell, row, sizes.unit, theme)
    for place in range(row.rules.length):
        rect = sizes.tile_rect(cell, place)
        if row.won:  # the tiles swell in turn
            swell = (
                math.sin(math.pi * _turn(reveal, place, row.rules.length)) * rect.height() * 0.06
            )
            rect.adjust(-swell, -swell, swell, swell)
        _paint_tile(painter, rect, row, place, theme)


def _paint_number(painter: QPainter, cell: QRectF, row: Row, unit: float, theme: Theme) -> None:
    rect = QRectF(cell.left() + unit * 0.3, cell.center().y() - unit * 0.9, unit * 1.8, unit * 1.8)
    if row.marked:
        draw_box(painter, rect, unit * 0.9, theme.accent)
        draw_text(painter, rect, f"{row.number}!", sized_font(unit * 0.9, True), theme.on_accent)
    elif row.number:
        draw_text(painter, rect, str(row.number), sized_font(unit * 0.92), theme.muted)


def _paint_tile(painter: QPainter, rect: QRectF, row: Row, place: int, theme: Theme) -> None:
    side = rect.height()
    radius, size = side * 0.18, max(side * 0.52, min(side * 0.7, 16))
    if not row.symbols:
        draw_box(painter, rect, radius, None, theme.line)
        return
    symbol, ink = row.symbols[place], theme.text
    if row.cursor == place:
        draw_box(painter, rect, radius, None, theme.accent, max(2, side / 23))
        _paint_brackets(painter, rect, theme)
        size *= 0.8 if symbol != BLANK and shows_emoji(row.rules) else 0.9
    elif row.cursor is not None:
        draw_box(painter, rect, radius, None, theme.muted)
    elif row.won:
        fill, ink = clue_colours(theme, Clue.FERMI)
        draw_box(painter, rect, radius, fill, outline(theme))
    elif row.answering:
        draw_box(painter, rect, radius, theme.tile, theme.accent, max(2, side / 23))
    else:
        draw_box(painter, rect, radius, theme.tile, outline(theme))
    if symbol == BLANK:
        draw_text(painter, rect, BLANK, sized_font(size), theme.muted)
    else:
        note = row.notes[place] if row.notes else Note.UNMARKED
        draw_symbol(painter, rect, written(row.rules, symbol), size, ink, note, theme)


def _paint_brackets(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    stroke(painter, theme.accent, max(rect.height() / 18, 1.5))
    corners = ((0.25, -0.25), (0.34, -0.25), (0.34, 0.25), (0.25, 0.25))
    for width in (-rect.width(), rect.width()):
        offsets = [QPointF(x * width, y * rect.height()) for x, y in corners]
        painter.drawPolyline([rect.center() + offset for offset in offsets])


def paint_clues(
    painter: QPainter, cell: QRectF, row: Row, sizes: Sizes, theme: Theme, reveal: float = 1
) -> None:
    chips, size = _chips(row, sizes.roomy), sizes.chip
    left = QPointF(cell.left(), cell.center().y())
    for order, (clue, word) in enumerate(chips):
        shown = _turn(reveal, order, len(chips))
        painter.setOpacity(shown)
        width = draw_chip(
            painter, left - QPointF((1 - shown) * size / 2, 0), clue, word, size, theme
        )
        in_columns = sizes.roomy and row.rules.clues == "by-position"
        left += QPointF(_chip_step(size) if in_columns else width + size * _CHIP_GAP, 0)
    painter.setOpacity(1)
    if row.answering and not chips:
        height = size * CHIP_HEIGHT
        slot = QRectF(left.x(), left.y() - height / 2, height * 2, height)
        draw_box(painter, slot, height / 2, None, theme.muted)
        draw_text(painter, slot, "?", sized_font(size, bold=True), theme.muted)


def _chips(row: Row, roomy: bool) -> list[tuple[Clue, str]]:
    clues = called(row.rules, row.clues)
    if roomy:
        return [(clue, clue_word(row.rules, clue)) for clue in clues]
    if row.rules.clues == "by-position":
        return [(clue, "") for clue in clues]
    return [
        (clue, clue_word(row.rules, clue) + (f" ×{count}" if count > 1 else ""))
        for clue, count in Counter(clues).items()
    ]


def _turn(reveal: float, order: int, count: int) -> float:
    """How far one of `count` things has come, when they set off one after another."""
    return min(max(reveal * 2 - order / count, 0), 1)
