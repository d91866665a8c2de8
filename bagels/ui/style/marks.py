"""A digit or emoji, with the pencil mark that the player or the coach has put on it."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from bagels.core.marks import Mark, Shows
from bagels.ui.style.painting import (
    draw_box,
    draw_text,
    draw_tick,
    line_through,
    sized_font,
    stroke,
)
from bagels.ui.style.theme import Theme

_RINGED = (Shows.IN, Shows.HERE, Shows.IN_ELSEWHERE)


def draw_symbol(
    painter: QPainter,
    rect: QRectF,
    label: str,
    size: float,
    ink: str,
    mark: Mark,
    theme: Theme,
    one_ink: bool = False,
) -> None:
    """`one_ink` is for a dimmed tile, and for one in a clue's colour, on which no other shows."""
    out = mark.shows is Shows.OUT
    centre = rect.center()
    font = sized_font(size if label.isascii() else size * 1.1, bold=not out)
    draw_text(painter, rect, label, font, ink)
    pencil = theme.coach if mark.by_coach else theme.muted if out else theme.good
    arrows = theme.coach if mark.by_coach else theme.accent
    if one_ink:
        pencil = ink
        arrows = ink
    stroke(painter, pencil, max(size / 11, 1.5))
    if out:
        reach = size * 0.6
        painter.drawLine(QLineF(-reach, reach, reach, -reach).translated(centre))
    elif mark.shows in _RINGED:
        radius = min(size * 0.76, rect.height() * 0.44)
        painter.drawEllipse(centre, radius, radius)
    badge = max(size * 0.3, 5)
    corner = centre + QPointF(size, size) * 0.62
    if mark.shows is Shows.HERE:
        _draw_badge(painter, corner, badge, pencil, theme)
        draw_tick(painter, corner, badge * 0.5)
    elif mark.shows in (Shows.IN_ELSEWHERE, Shows.NOT_HERE):
        _draw_badge(painter, corner, badge, arrows, theme)
        _draw_double_arrow(painter, corner, badge * 0.66)
    if mark.by_coach:
        draw_coachs_sign(painter, centre - QPointF(size, size) * 0.66, size * 0.12, pencil)


def draw_coachs_sign(painter: QPainter, centre: QPointF, radius: float, ink: str) -> None:
    """A tiny bagel, so that the coach's marks differ by more than their colour."""
    stroke(painter, ink, max(radius * 0.8, 1.2))
    painter.drawEllipse(centre, radius, radius)


def _draw_badge(painter: QPainter, centre: QPointF, radius: float, fill: str, theme: Theme) -> None:
    """Leaves the pen ready for the sign that goes on it."""
    disc = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre)
    draw_box(painter, disc, radius, fill)
    stroke(painter, theme.text if fill == theme.on_colour else theme.on_colour, radius / 4)


def _draw_double_arrow(painter: QPainter, centre: QPointF, reach: float) -> None:
    for side in (-reach, reach):
        tip = centre + QPointF(side, 0)
        painter.drawLine(centre, tip)
        painter.drawPath(
            line_through([tip - QPointF(side, reach) / 2, tip, tip - QPointF(side, -reach) / 2])
        )
