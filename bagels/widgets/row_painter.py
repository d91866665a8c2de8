"""Measures and paints one row of the board: its tiles, clues, caption and grade."""

import math
from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.marks import Look, Shows
from bagels.core.rows import Comment, Grade, Row
from bagels.core.rules import Rules, called
from bagels.text.language import translated
from bagels.text.rows import comment_lines
from bagels.text.symbols import clue_word, shows_emoji, written
from bagels.widgets.painting import (
    AT_LEFT,
    CHIP_HEIGHT,
    chip_width,
    draw_box,
    draw_chip,
    draw_clue_shape,
    draw_cross,
    draw_dashed_box,
    draw_text,
    fitted_font,
    sized_font,
    stroke,
)
from bagels.widgets.theme import SMALL_TEXT, Theme, clue_colours, outline
from bagels.widgets.tiles import ROUNDING, draw_symbol, draw_tile, symbol_size

# In units:
GUTTER = 2.3  # for the row number
LOWEST_ROW = 2  # past this the board scrolls
TALLEST_ROW = 5.2
_LEAST_CLUES = 8  # room for two chips without their words
_PLACE_NAME = 5.2  # room for "Thousands"
_TILE_HEIGHT = 0.88  # as a share of the row
_TILE_PITCH = 1.13  # from one tile to the next, in tiles
_WITHOUT_BADGE = {Shows.IN_ELSEWHERE: Shows.IN, Shows.NOT_HERE: Shows.NOTHING}
CHIP_GAP = 0.42  # in sizes of the chip's text


class Caption(NamedTuple):
    """A few words that stand beside a row."""

    text: str
    prompts: bool = False  # it asks for something, rather than saying how a code fits


class Sizes(NamedTuple):
    unit: float
    tile: QSizeF
    pitch: int  # from one tile to the next
    chip: float  # the size of a chip's text
    roomy: bool  # whether every clue can have a chip with its word
    guess_width: int

    @classmethod
    def fitting(
        cls, rules: Rules, unit: float, width: float, row_height: float, spread: bool = False
    ) -> "Sizes":
        """Return the sizes that fit a row. `spread` leaves room for words above the tiles."""
        gutter = unit * GUTTER
        places = rules.length
        shares = places * _TILE_PITCH
        least = min(unit * 1.5, (width - gutter - unit * _LEAST_CLUES) / shares)
        widest = max((width - gutter) * 0.46 / shares, least)
        height = int(min(min(row_height, unit * TALLEST_ROW) * _TILE_HEIGHT, widest * 1.15))
        # Low rows get tiles wider than they are high, to leave room for the brackets.
        tile = QSizeF(int(min(max(height, unit * 2.4), widest)), height)
        pitch = round(tile.width() * _TILE_PITCH)
        if spread and places * unit * _PLACE_NAME < (width - gutter) * 0.68:
            pitch = round(unit * _PLACE_NAME)
        guess_width = round(gutter + max(places * pitch, unit * 4.5) + unit * 0.6)
        room = (width - guess_width) / places
        wanted = min(max(height * 0.38, unit * SMALL_TEXT), row_height * 0.92 / CHIP_HEIGHT)
        # Text is drawn in whole pixels, so step down through them.
        for chip in range(round(wanted), round(min(wanted, unit * SMALL_TEXT)) - 1, -1):
            if chip_pitch(chip) <= room:
                return cls(unit, tile, pitch, chip, True, guess_width)
        return cls(unit, tile, pitch, min(wanted, unit * SMALL_TEXT), False, guess_width)

    def tile_rect(self, cell: QRectF, place: int) -> QRectF:
        spare = max(0, self.pitch - self.tile.width() * _TILE_PITCH) // 2
        left = cell.left() + round(self.unit * GUTTER) + place * self.pitch + spare
        return QRectF(QPointF(left, round(cell.center().y() - self.tile.height() / 2)), self.tile)


def chip_pitch(size: float) -> float:
    """Return the room that the widest of a row's several chips takes."""
    return chip_width("Fermi", size) + size * CHIP_GAP


def paint_guess(
    painter: QPainter, cell: QRectF, row: Row, sizes: Sizes, theme: Theme, reveal: float = 1
) -> None:
    _paint_number(painter, cell, row, sizes.unit, theme)
    for place in range(row.rules.length):
        rect = sizes.tile_rect(cell, place)
        if row.won:  # the tiles swell in turn
            swell = (
                math.sin(math.pi * in_turn(reveal, place, row.rules.length)) * rect.height() * 0.06
            )
            rect.adjust(-swell, -swell, swell, swell)
        _paint_tile(painter, rect, row, place, theme)


def _paint_number(painter: QPainter, cell: QRectF, row: Row, unit: float, theme: Theme) -> None:
    rect = QRectF(cell.left() + unit * 0.2, cell.center().y() - unit * 0.9, unit * 1.8, unit * 1.8)
    if row.in_question:
        draw_box(painter, rect, unit * 0.9, theme.accent)
        draw_text(
            painter, rect, f"{row.number}!", sized_font(unit * SMALL_TEXT, True), theme.on_colour
        )
    elif row.number:
        ink = theme.coach if row.lit else theme.muted
        draw_text(painter, rect, str(row.number), sized_font(unit * SMALL_TEXT, row.lit), ink)


def _paint_tile(painter: QPainter, rect: QRectF, row: Row, place: int, theme: Theme) -> None:
    side = rect.height()
    if not row.symbols:
        draw_box(painter, rect, side * ROUNDING, None, theme.line)
        return
    label = written(row.rules, row.symbols[place])
    mark = row.looks[place] if row.looks else Look()
    lit = place in row.lit_places
    clue = _own_clue(row, place)
    if clue:  # its shape is the tile's one badge, and says more than Not Here would
        mark = mark._replace(shows=_WITHOUT_BADGE.get(mark.shows, mark.shows))
    if row.dashed or row.cursor is not None or row.answering:
        ink = _paint_open_tile(painter, rect, row, place, theme)
    elif clue and not (lit or row.dimmed or mark.pretend or mark.shows is Shows.OUT):
        fill, ink = clue_colours(theme, clue)
        draw_box(painter, rect, side * ROUNDING, fill, outline(theme))
        ringed = Look(Shows.IN) if mark.shows is Shows.HERE else mark
        draw_symbol(painter, rect, label, symbol_size(rect), ink, ringed, theme, one_ink=True)
    else:
        draw_tile(painter, rect, label, mark, theme, lit, row.dimmed)
        ink = theme.on_colour if mark.shows is Shows.HERE else theme.muted
    if clue and not row.won:
        corner = rect.topRight() + QPointF(-side * 0.17, side * 0.17)
        draw_clue_shape(painter, corner, side * 0.1, clue, ink)


def _own_clue(row: Row, place: int) -> Clue | None:
    """Return what the tile itself has earned, where the rules tell that."""
    told = row.won or (row.rules.clues == "by-position" and row.cursor is None)
    return row.clues[place] if told and place < len(row.clues) else None


def _paint_open_tile(painter: QPainter, rect: QRectF, row: Row, place: int, theme: Theme) -> str:
    """Paint a tile that is being typed, answered or tried. Return its ink."""
    radius = rect.height() * ROUNDING
    thick = max(2, rect.height() / 20)
    size = symbol_size(rect)
    symbol = row.symbols[place]
    ink = theme.text
    if row.dashed:
        ink = theme.coach if row.lit else theme.muted
        draw_dashed_box(painter, rect, radius, ink, thick if row.lit else 1)
    elif place in row.lit_places:
        ink = theme.coach
        draw_box(painter, rect, radius, theme.coach_soft, ink, thick * 1.3)
    elif row.cursor == place and not row.waits:
        draw_box(painter, rect, radius, None, theme.accent, thick)
    elif row.cursor is not None:
        draw_box(painter, rect, radius, None, theme.muted, 1.3)
    elif clue := _own_clue(row, place):
        fill, ink = clue_colours(theme, clue)
        draw_box(painter, rect, radius, fill, outline(theme))
    else:
        draw_box(painter, rect, radius, theme.tile, theme.accent, thick)
    if row.cursor == place and not row.waits:
        paint_brackets(painter, rect, theme)
        size *= 0.8 if symbol != BLANK and shows_emoji(row.rules) else 0.9
    if symbol == BLANK:
        draw_text(painter, rect, BLANK, sized_font(size), theme.muted)
    else:
        draw_symbol(painter, rect, written(row.rules, symbol), size, ink, Look(), theme)
    return ink


def paint_brackets(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    stroke(painter, theme.accent, max(rect.height() / 18, 1.5))
    corners = ((0.25, -0.25), (0.34, -0.25), (0.34, 0.25), (0.25, 0.25))
    for width in (-rect.width(), rect.width()):
        offsets = [QPointF(x * width, y * rect.height()) for x, y in corners]
        painter.drawPolyline([rect.center() + offset for offset in offsets])


def paint_clues(
    painter: QPainter, cell: QRectF, row: Row, sizes: Sizes, theme: Theme, reveal: float = 1
) -> None:
    room = cell.width()
    if any(row.comment):
        room -= _paint_comment(painter, cell, row.comment, sizes.unit * SMALL_TEXT, theme)
    chips = _chips(row, sizes, room)
    size = sizes.chip
    left = QPointF(cell.left(), cell.center().y())
    for order, (clue, word) in enumerate(chips):
        shown = in_turn(reveal, order, len(chips))
        painter.setOpacity(shown)
        start = left - QPointF((1 - shown) * size / 2, 0)
        width = draw_chip(painter, start, clue, word, size, theme, dimmed=row.dimmed)
        in_columns = sizes.roomy and row.rules.clues == "by-position"
        left += QPointF(chip_pitch(size) if in_columns else width + size * CHIP_GAP, 0)
    painter.setOpacity(1)
    if row.answering and not chips:
        height = size * CHIP_HEIGHT
        slot = QRectF(left.x(), left.y() - height / 2, height * 2, height)
        draw_box(painter, slot, height / 2, None, theme.muted)
        draw_text(painter, slot, "?", sized_font(size, bold=True), theme.muted)


def paint_caption(
    painter: QPainter, cell: QRectF, caption: Caption, sizes: Sizes, theme: Theme
) -> None:
    size = sizes.unit
    ink = theme.accent if caption.prompts else theme.coach
    font = sized_font(size, bold=not caption.prompts)
    painter.setPen(QColor(ink))
    painter.setFont(fitted_font(cell, caption.text, font))
    painter.drawText(cell, AT_LEFT | Qt.TextFlag.TextWordWrap, caption.text)


def paint_instead(painter: QPainter, cell: QRectF, row: Row, sizes: Sizes, theme: Theme) -> None:
    """Paint the clues that a broken row would earn, under its own. `cell` spans the board."""
    assert row.broken
    words = cell.adjusted(sizes.unit * GUTTER, 0, -sizes.unit * 0.6, 0)
    if row.broken.clues:
        words.setRight(sizes.guess_width - sizes.unit * 0.6)
        chips = cell.adjusted(sizes.guess_width, 0, 0, 0)
        paint_clues(painter, chips, Row(row.rules, None, clues=row.broken.clues), sizes, theme)
    stroke(painter, theme.bad, sizes.unit / 6)
    draw_cross(painter, QPointF(sizes.unit * 1.1, cell.center().y()), sizes.unit / 3)
    text = translated(row.broken.instead)
    painter.setFont(fitted_font(words, text, sized_font(sizes.unit * 1.1, bold=True)))
    painter.drawText(words, AT_LEFT | Qt.TextFlag.TextWordWrap, text)


def _chips(row: Row, sizes: Sizes, room: float) -> list[tuple[Clue, str]]:
    """Return the fullest chips that fit. By position, the tiles carry the clues as well."""
    clues = called(row.rules, row.clues)
    choices = [[(clue, clue_word(row.rules, clue)) for clue in clues]] if sizes.roomy else []
    if row.rules.clues == "by-position":
        choices += [[(clue, "") for clue in clues], []]
    else:
        counts = Counter(clues).items()
        times = {clue: f"×{n}" if n > 1 else "" for clue, n in counts}
        choices.append([(c, f"{clue_word(row.rules, c)} {times[c]}".strip()) for c in times])
        choices.append(list(times.items()))

    def width(chips: list[tuple[Clue, str]]) -> float:
        gaps = sizes.chip * CHIP_GAP * (len(chips) - 1)
        return sum(chip_width(word, sizes.chip) for _, word in chips) + gaps

    return next((chips for chips in choices if width(chips) <= room), choices[-1])


def in_turn(reveal: float, order: int, count: int) -> float:
    """Return how far one of `count` things has come, when they set off one after another."""
    return min(max(reveal * 2 - order / count, 0), 1)


def _paint_comment(
    painter: QPainter, cell: QRectF, comment: Comment, size: float, theme: Theme
) -> float:
    """Write a review's words at the right of a row, line above line. Return their width."""
    inks = {Grade.GOOD: theme.muted, Grade.WEAK: theme.accent, Grade.SLIP: theme.bad}
    lines = comment_lines(comment)
    line = QRectF(0, 0, 0, min(size * 1.3, cell.height() / len(lines)))
    line.moveTop(cell.center().y() - line.height() * len(lines) / 2)
    width = 0.0
    for order, text in enumerate(lines):
        grade = None if order else comment.grade
        font = sized_font(size, bold=bool(grade))
        line.setWidth(QFontMetricsF(font).horizontalAdvance(text) + size)
        line.moveRight(cell.right())
        draw_text(painter, line, text, font, inks.get(grade, theme.good) if grade else theme.muted)
        width = max(width, line.width())
        line.translate(0, line.height())
    return width
