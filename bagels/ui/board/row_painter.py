"""Paints a row's tiles and chips, as large as the room allows."""

import math
from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from bagels import deferred
from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.marks import Mark, Shows
from bagels.core.rows import Row
from bagels.ui.board.sizes import CHIP_GAP, Sizes, chip_pitch
from bagels.ui.style.marks import draw_symbol
from bagels.ui.style.painting import (
    CHIP_HEIGHT,
    chip_width,
    draw_box,
    draw_chip,
    draw_clue_shape,
    draw_cross,
    draw_dashed_box,
    draw_text,
    draw_tick,
    fitted_font,
    line_through,
    sized_font,
    stroke,
)
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import Theme, clue_colours, outline
from bagels.ui.text.captions import Caption, Tone
from bagels.ui.text.symbols import called, clue_word, shows_emoji, written

_ROUNDING = 0.2  # of a tile's height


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
        draw_text(
            painter,
            rect,
            str(row.number),
            sized_font(unit * SMALL_TEXT, row.lit),
            theme.coach if row.lit else theme.muted,
        )


def _paint_tile(painter: QPainter, rect: QRectF, row: Row, place: int, theme: Theme) -> None:
    side = rect.height()
    size = min(max(side * 0.54, min(side * 0.66, 16)), rect.width() * 0.8)
    if not row.symbols:
        draw_box(painter, rect, side * _ROUNDING, None, theme.line)
        return
    symbol = row.symbols[place]
    mark = row.marks[place] if row.marks else Mark()
    fill, ink = _paint_ground(painter, rect, row, place, mark, theme)
    if row.cursor == place:
        _paint_brackets(painter, rect, theme)
        size *= 0.8 if symbol != BLANK and shows_emoji(row.rules) else 0.9
    if symbol == BLANK:
        draw_text(painter, rect, "" if row.dashed else BLANK, sized_font(size), theme.muted)
        return
    clue = _own_clue(row, place)
    on_colour = clue is not None and fill == clue_colours(theme, clue)[0]
    draw_symbol(
        painter, rect, written(row.rules, symbol), size, ink, mark, theme, on_colour or row.dimmed
    )
    if clue and not row.won:
        corner = rect.topRight() + QPointF(-side * 0.17, side * 0.17)
        draw_clue_shape(painter, corner, side * 0.1, clue, ink)


def _own_clue(row: Row, place: int) -> Clue | None:
    """What the tile itself has earned, where the rules tell that."""
    told = row.won or (row.rules.clues == "by-position" and row.cursor is None)
    return row.clues[place] if told and place < len(row.clues) else None


def _paint_ground(
    painter: QPainter, rect: QRectF, row: Row, place: int, mark: Mark, theme: Theme
) -> tuple[str | None, str]:
    """Return its fill, and the ink for what goes on it."""
    radius = rect.height() * _ROUNDING
    thick = max(2, rect.height() / 20)
    clue = _own_clue(row, place)
    fill: str | None = theme.tile
    ink = theme.text
    edge = outline(theme)
    width = 1.0
    if row.dashed:
        ink = theme.coach if row.lit else theme.muted
        draw_dashed_box(painter, rect, radius, ink, thick if row.lit else 1)
        return None, ink
    if place in row.lit_places:
        fill = theme.coach_soft
        ink = theme.coach
        edge = theme.coach
        width = thick * 1.3
    elif row.cursor is not None:
        fill = None
        edge = theme.accent if row.cursor == place else theme.muted
        width = thick if row.cursor == place else 1.3
    elif mark.shows is Shows.OUT:
        draw_dashed_box(painter, rect, radius, theme.line)
        return None, theme.muted
    elif row.dimmed:
        fill = None
        ink = theme.muted
        edge = None if outline(theme) else theme.line
    elif clue:
        fill, ink = clue_colours(theme, clue)
    elif row.answering:
        edge = theme.accent
        width = thick
    draw_box(painter, rect, radius, fill, edge, width)
    return fill, ink


def _paint_brackets(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    stroke(painter, theme.accent, max(rect.height() / 18, 1.5))
    corners = ((0.25, -0.25), (0.34, -0.25), (0.34, 0.25), (0.25, 0.25))
    for width in (-rect.width(), rect.width()):
        offsets = [QPointF(x * width, y * rect.height()) for x, y in corners]
        painter.drawPath(line_through([rect.center() + offset for offset in offsets]))


def paint_clues(
    painter: QPainter, cell: QRectF, row: Row, sizes: Sizes, theme: Theme, reveal: float = 1
) -> None:
    room = cell.width()
    if row.grade:
        room -= deferred.grades.paint_grade(
            painter, cell, row.grade, sizes.unit * SMALL_TEXT, theme
        )
    chips = _chips(row, sizes, room)
    size = sizes.chip
    left = QPointF(cell.left(), cell.center().y())
    for order, (clue, word) in enumerate(chips):
        shown = in_turn(reveal, order, len(chips))
        painter.setOpacity(shown)
        width = draw_chip(
            painter,
            left - QPointF((1 - shown) * size / 2, 0),
            clue,
            word,
            size,
            theme,
            dimmed=row.dimmed,
        )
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
    ink = {Tone.PROMPT: theme.accent, Tone.FITS: theme.coach, Tone.FAILS: theme.bad}[caption.tone]
    words = cell
    if caption.tone is not Tone.PROMPT:
        sign = draw_tick if caption.tone is Tone.FITS else draw_cross
        stroke(painter, ink, size / 7)
        sign(painter, QPointF(cell.left() + size / 2, cell.center().y()), size / 3)
        words = cell.adjusted(size * 1.3, 0, 0, 0)
    font = sized_font(size, bold=caption.tone is not Tone.PROMPT)
    painter.setPen(QColor(ink))
    painter.setFont(fitted_font(words, caption.text, font))
    painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, caption.text)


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
    """How far one of `count` things has come, when they set off one after another."""
    return min(max(reveal * 2 - order / count, 0), 1)
