"""A tile and its marks, as the rows, the secret, the keys and the tools all draw them."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from bagels.core.marks import Look, Shows
from bagels.widgets.painting import (
    draw_box,
    draw_dashed_box,
    draw_text,
    draw_tick,
    sized_font,
    stroke,
)
from bagels.widgets.theme import Theme, outline

ROUNDING = 0.2  # of a tile's height

_RINGED = (Shows.IN, Shows.IN_ELSEWHERE, Shows.HERE)


def symbol_size(rect: QRectF) -> float:
    side = rect.height()
    return min(max(side * 0.54, min(side * 0.66, 16)), rect.width() * 0.8)


def draw_tile(
    painter: QPainter,
    rect: QRectF,
    label: str,
    mark: Look,
    theme: Theme,
    lit: bool = False,
    dimmed: bool = False,
) -> None:
    """Draw a tile with at most one ring: the circle of In, or an edge. Pretending dashes it."""
    radius = rect.height() * ROUNDING
    thick = max(2, rect.height() / 20)
    colour = theme.pretend if mark.pretend else theme.good
    ink = theme.coach if lit else theme.muted if dimmed else theme.text
    if mark.shows is Shows.HERE:
        draw_box(painter, rect, radius, colour)
        ink = theme.on_colour
    elif lit:
        draw_box(painter, rect, radius, theme.coach_soft)
    elif mark.pretend:
        draw_box(painter, rect, radius, theme.pretend_soft)
        ink = colour
    elif mark.shows is Shows.OUT:
        draw_dashed_box(painter, rect, radius, theme.line)
        ink = theme.muted
    elif dimmed:
        draw_box(painter, rect, radius, None, None if outline(theme) else theme.line)
    else:
        draw_box(painter, rect, radius, theme.tile, outline(theme))
    if mark.shows is Shows.HERE and (lit or mark.pretend):  # an outer edge would be lost on it
        draw = draw_dashed_box if mark.pretend else _draw_edge
        draw(painter, _within(rect, thick), radius - thick, ink, thick * (1.3 if lit else 0.8))
    elif mark.pretend and mark.shows not in _RINGED:
        draw_dashed_box(painter, rect, radius, ink, thick * (1.3 if lit else 0.8))
    elif lit and mark.shows not in _RINGED:
        _draw_edge(painter, rect, radius, ink, thick * 1.3)
    shown = Look() if mark.shows is Shows.HERE else mark
    draw_symbol(painter, rect, label, symbol_size(rect), ink, shown, theme, one_ink=dimmed or lit)


def _draw_edge(painter: QPainter, rect: QRectF, radius: float, ink: str, width: float) -> None:
    draw_box(painter, rect, radius, None, ink, width)


def draw_spot(painter: QPainter, tile: QRectF, theme: Theme) -> None:
    """Ring the tile that the keyboard is on."""
    radius = tile.height() * ROUNDING
    draw_box(painter, _within(tile, 1), radius, None, theme.card, 2)  # for a dark tile
    draw_box(painter, _within(tile, -2), radius + 2, None, theme.text, 3)


def _within(rect: QRectF, inset: float) -> QRectF:
    return rect.adjusted(inset, inset, -inset, -inset)


def draw_symbol(
    painter: QPainter,
    rect: QRectF,
    label: str,
    size: float,
    ink: str,
    mark: Look,
    theme: Theme,
    one_ink: bool = False,
) -> None:
    """Draw a symbol with its marks. With `one_ink`, as on a coloured tile, all are in `ink`."""
    out = mark.shows is Shows.OUT
    centre = rect.center()
    pencil = theme.pretend if mark.pretend else theme.muted if out else theme.good
    arrows = theme.pretend if mark.pretend else theme.accent
    if one_ink and not mark.pretend:
        pencil = ink
        arrows = ink
    stroke(painter, pencil, max(size / 11, 1.5))
    if out:  # faint and behind the digit, which has still to be read
        reach = min(size * 0.72, rect.height() * 0.4)
        opacity = painter.opacity()
        painter.setOpacity(opacity * (0.5 if label.isdecimal() else 1))
        painter.drawLine(QLineF(-reach, reach, reach, -reach).translated(centre))
        painter.setOpacity(opacity)
    elif mark.shows in _RINGED:
        pen = painter.pen()
        pen.setStyle(Qt.PenStyle.DotLine if mark.pretend else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        radius = min(size * 0.76, rect.height() * 0.44)
        painter.drawEllipse(centre, radius, radius)
    font = sized_font(size if label.isascii() else size * 1.1, bold=not out)
    draw_text(painter, rect, label, font, ink)
    badge = max(size * 0.3, 5)
    corner = centre + QPointF(size, size) * 0.62
    if mark.shows is Shows.HERE:
        _draw_badge(painter, corner, badge, pencil, theme)
        draw_tick(painter, corner, badge * 0.5)
    elif mark.shows in (Shows.IN_ELSEWHERE, Shows.NOT_HERE):
        _draw_badge(painter, corner, badge, arrows, theme)
        _draw_double_arrow(painter, corner, badge * 0.66)


def _draw_badge(painter: QPainter, centre: QPointF, radius: float, fill: str, theme: Theme) -> None:
    """Draw a small disc, and leave the pen ready for the sign that goes on it."""
    disc = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre)
    draw_box(painter, disc, radius, fill)
    stroke(painter, theme.text if fill == theme.on_colour else theme.on_colour, radius / 4)


def _draw_double_arrow(painter: QPainter, centre: QPointF, reach: float) -> None:
    for side in (-reach, reach):
        tip = centre + QPointF(side, 0)
        painter.drawLine(centre, tip)
        painter.drawPolyline([tip - QPointF(side, reach) / 2, tip, tip - QPointF(side, -reach) / 2])
