"""The secret, face down above the guesses. It turns over when the game ends."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from bagels.app.view_state import ViewState
from bagels.ui.board.row_painter import in_turn
from bagels.ui.board.sizes import LOWEST_ROW
from bagels.ui.board.view import Board
from bagels.ui.style.appearance import animates
from bagels.ui.style.motion import Motion
from bagels.ui.style.painting import (
    draw_box,
    draw_text,
    fitted_font,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.ui.style.theme import Theme, theme_of
from bagels.ui.text.status import secret_caption, secret_spoken
from bagels.ui.text.symbols import written
from bagels.ui.widgets.label import Label

_UNDERLINE = 0.5  # the room that the line beneath takes, in units


class Secret(Label):
    def __init__(self, view: ViewState, table: Board) -> None:
        super().__init__()
        self._view = view
        self._table = table
        self._turning = Motion(self, self.update)
        self.setWordWrap(False)
        table.fitted.connect(self.update)

    def show_view(self, view: ViewState) -> None:
        before = self._view
        self._view = view
        self.setVisible(view.secret is not None)
        self.setText(secret_caption(view))
        self.setAccessibleName(secret_spoken(view))
        if _look(view) != _look(before):
            self._turning.finish()
            self.update()
        ended = view.secret and before.secret == "" and view.same_game_as(before)
        if ended and animates(view.preferences):
            self._turning.start(600)

    def sizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * (LOWEST_ROW + _UNDERLINE)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def tile_rect(self, place: int) -> QRectF:
        tile = self._table.sizes.tile_rect(self._row(), place)
        return tile.intersected(self._row())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        size = unit(self)
        words = self._row().adjusted(self._table.sizes.guess_width, 0, 0, 0)
        line = QRectF(size / 2, self.height() - size / 4, self.width() - size, 1)
        with smooth_painter(self) as painter:
            for place in range(self._view.slot.rules.length):
                self._paint_tile(painter, place, theme)
            painter.setPen(QColor(theme.muted))
            painter.setFont(fitted_font(words, self.text(), sized_font(size)))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.text())
            painter.fillRect(line.toRect(), QColor(theme.line))

    def _row(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, 0, 0, -unit(self) * _UNDERLINE)

    def _paint_tile(self, painter: QPainter, place: int, theme: Theme) -> None:
        view = self._view
        rules = view.slot.rules
        turned = in_turn(self._turning.done, place, rules.length)
        symbol = written(rules, view.secret[place]) if view.secret and turned > 0.5 else ""
        fill = theme.good if symbol and view.game.won else theme.secret
        ink = theme.on_colour
        pencilled = written(rules, view.marks.placed(place))
        tile = self.tile_rect(place)
        painter.save()
        painter.translate(tile.center())
        painter.scale(abs(math.cos(turned * math.pi)), 1)
        tile.translate(-tile.center())
        font = sized_font(min(tile.height() * 0.58, tile.width() * 0.8), bold=True)
        radius = tile.height() * 0.2
        lit = place in view.emphasis.places
        if lit or (pencilled and not symbol):
            edge = theme.coach if lit else theme.secret
            fill = theme.coach_soft if lit else theme.card
            draw_box(painter, tile, radius, fill, edge, tile.height() / 13)
            ink = theme.coach if lit else theme.text
        else:
            draw_box(painter, tile, radius, fill)
        draw_text(painter, tile, symbol or pencilled or "?", font, ink)
        painter.restore()


def _look(view: ViewState) -> object:
    return view.secret, view.slot, view.game.won, view.marks.notes, view.emphasis.places
