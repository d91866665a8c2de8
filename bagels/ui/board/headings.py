"""The headings of the board's columns: Guess and Clues, or the place values."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QHeaderView, QWidget

from bagels.core.rules import Rules
from bagels.ui.board.model import GUESS
from bagels.ui.board.sizes import GUTTER, Sizes
from bagels.ui.style.painting import draw_box, draw_text, sized_font, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.style.theme import theme_of
from bagels.ui.text.places import place_name, place_numeral


class Headings(QHeaderView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._places: tuple[Rules, Sizes] | None = None

    def show_places(self, rules: Rules | None, sizes: Sizes) -> None:
        self._places = (rules, sizes) if rules else None
        self.headerDataChanged(self.orientation(), GUESS, GUESS)

    def place_names(self) -> list[str]:
        """In words if they all fit, and otherwise as numbers."""
        if not self._places:
            return []
        rules, sizes = self._places
        names = [place_name(index, rules, place_values=True) for index in range(rules.length)]
        width = QFontMetricsF(sized_font(unit(self) * SMALL_TEXT)).horizontalAdvance
        if all(width(name) <= sizes.pitch for name in names):
            return names
        return [place_numeral(index, rules) for index in range(rules.length)]

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        size = unit(self)
        theme = theme_of(self.palette())
        draw_box(painter, QRectF(rect), 0, theme.card)
        if section == GUESS and self._places:
            for place, name in enumerate(self.place_names()):
                tile = self._places[1].tile_rect(QRectF(rect), place)
                draw_text(painter, tile, name, sized_font(size * SMALL_TEXT), theme.muted)
            return
        painter.setPen(QColor(theme.muted))
        painter.setFont(sized_font(size * SMALL_TEXT, bold=True))
        indent = round(size * GUTTER) if section == GUESS else 0
        text = self.model().headerData(section, self.orientation())
        painter.drawText(rect.adjusted(indent, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
