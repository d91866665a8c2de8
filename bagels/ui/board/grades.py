"""Paints a row's grade, as a shape and a word."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from bagels.core.grades import Grade
from bagels.ui.style.painting import draw_cross, draw_star, draw_text, draw_tick, sized_font, stroke
from bagels.ui.style.theme import Theme
from bagels.ui.text.rows import grade_name


def paint_grade(painter: QPainter, cell: QRectF, grade: Grade, size: float, theme: Theme) -> float:
    """At the right of the cell. Return the width that it takes."""
    inks = {Grade.GOOD: theme.muted, Grade.WEAK: theme.accent, Grade.SLIP: theme.bad}
    ink = inks.get(grade, theme.good)
    font = sized_font(size, bold=True)
    word = QRectF(cell).adjusted(0, 0, -size * 0.3, 0)
    word.setLeft(word.right() - QFontMetricsF(font).horizontalAdvance(grade_name(grade)))
    centre = QPointF(word.left() - size * 0.8, word.center().y())
    draw_text(painter, word, grade_name(grade), font, ink)
    stroke(painter, ink, size / 7)
    match grade:
        case Grade.BEST:
            draw_star(painter, centre, size * 0.52, ink)
        case Grade.GOOD:
            draw_tick(painter, centre, size * 0.36)
        case Grade.WEAK:
            draw_text(painter, word.translated(centre - word.center()), "?", font, ink)
        case Grade.SLIP:
            draw_cross(painter, centre, size * 0.3)
        case Grade.CRACKED:
            painter.drawEllipse(centre, size * 0.5, size * 0.5)
            draw_tick(painter, centre, size * 0.24)
    return cell.right() - centre.x() + size * 0.8
