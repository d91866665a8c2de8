"""The rounded panel that the board, the panels and the coach's words sit on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent

from bagels.ui.style.painting import draw_box, draw_raised, smooth_painter, unit
from bagels.ui.style.theme import Theme, theme_of
from bagels.ui.widgets.part import Part


class Card(Part):
    def colours(self, theme: Theme) -> tuple[str, str | None]:
        """Its fill, and its edge if it has one."""
        return theme.card, None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        fill, edge = self.colours(theme)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self.hasFocus() and by_keyboard:
            edge = theme.text
        radius = unit(self)
        with smooth_painter(self) as painter:
            top = draw_raised(painter, QRectF(self.rect()), radius, fill, theme)
            if edge:
                draw_box(painter, top, radius, None, edge, 2)
