"""How many guesses were given away, over the latest games played without help."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.notices import Refusal
from bagels.core.rules import can_coach
from bagels.progress.cards import ProgressCard
from bagels.progress.categories import Category
from bagels.progress.words import Tallies, Trend, trend_badge, trend_heard, trend_note
from bagels.shell.controller import Controller
from bagels.text.language import decimal, tr, with_full_stop
from bagels.widgets.painting import draw_text, sized_font, smooth_painter, stroke, unit
from bagels.widgets.parts import Badge
from bagels.widgets.theme import SMALL_TEXT, current_theme

_GAMES = 40
_GAMES_IN_A_POINT = 10


class TrendCard(ProgressCard):
    def __init__(self) -> None:
        super().__init__()
        self.trend = Trend()
        self._badge = Badge()
        self._line = TrendLine()
        self.add_row(self.title, self._badge)
        self.column.addWidget(self._line, 1)
        self.column.addWidget(self.note)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_trend(self, trend: Trend) -> None:
        self.trend = trend
        self.title.setText(tr("Guesses given away"))
        self._badge.setText(trend_badge(trend))
        self._badge.setVisible(bool(trend.costs))
        self._line.show_costs(trend.costs)
        self.note.setText(trend_note(trend))
        heard = [with_full_stop(self.title.text()), trend_heard(trend), self.note.text()]
        self.setAccessibleName(" ".join(filter(None, heard)))


class TrendLine(QWidget):
    """A line whose scale runs from 0 to a whole number, so that a small change looks small."""

    def __init__(self) -> None:
        super().__init__()
        self._costs: Sequence[float] = ()
        self._top = 1

    def show_costs(self, costs: Sequence[float]) -> None:
        self._costs = costs
        self._top = ceil(max([1, *costs]))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * 4.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self)
        theme = current_theme()
        font = sized_font(size * SMALL_TEXT)
        scale = QFontMetricsF(font).horizontalAdvance(decimal(self._top))
        plot = QRectF(self.rect()).adjusted(scale + size * 0.6, size * 0.6, -size / 2, -size * 0.6)
        with smooth_painter(self) as painter:
            for cost in (0, self._top / 2, self._top):
                level = round(self._level(cost, plot))
                painter.fillRect(QRectF(plot.left(), level, plot.width(), 1), QColor(theme.line))
                draw_text(painter, QRectF(0, level, scale, 0), decimal(cost), font, theme.muted)
            if points := self._points(plot):
                stroke(painter, theme.accent, size / 4.5)
                painter.drawPolyline(points)
                painter.setBrush(QColor(theme.accent))
                painter.drawEllipse(points[-1], size / 4.5, size / 4.5)

    def _level(self, cost: float, plot: QRectF) -> float:
        return plot.bottom() - plot.height() * cost / self._top

    def _points(self, plot: QRectF) -> list[QPointF]:
        last = len(self._costs) - 1
        pitch = plot.width() / max(1, last)
        return [
            QPointF(plot.right() - (last - order) * pitch, self._level(cost, plot))
            for order, cost in enumerate(self._costs)
        ]


def has_trend(category: Category) -> bool:
    return category.mode.tally == "player" and can_coach(category.rules)


def find_trend(controller: Controller, category: Category, tallies: Tallies) -> Trend:
    """Read the latest games' verdicts. Ask the coach for the first that is missing, if any."""
    try:
        games = sorted(
            filed
            for kind, tally in zip(category.kinds, category.parts(tallies), strict=True)
            for filed in controller.history.unhelped(kind, tally, _GAMES)
            if filed.past.gets_verdict
        )[-_GAMES:]
    except Refusal as refusal:
        return Trend(trouble=refusal.notice)
    costs = []
    for _, past, stored in games:
        verdict = stored or controller.state.verdicts.get((past.game.rules, past.game.turns))
        if not verdict:
            if not controller.coach.waiting:
                controller.judge(past)
            return Trend(len(games))
        costs.append(verdict.given_away)
    # Each point is the mean of a run of games. The first run and the last share no game.
    run = max(1, min(_GAMES_IN_A_POINT, len(costs) // 2))
    means = (sum(costs[start : start + run]) / run for start in range(len(costs) - run + 1))
    return Trend(len(games), tuple(means))
