"""How the share of good guesses has moved, over the latest games played without help."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.rows import Grade
from bagels.core.rules import can_coach
from bagels.core.tally import Tally
from bagels.progress.cards import ProgressCard
from bagels.progress.categories import Category
from bagels.progress.words import Trend, trend_badge, trend_heard, trend_note
from bagels.shell.coach_service import CoachService
from bagels.storage.history import Filed
from bagels.storage.history_keeper import HistoryKeeper
from bagels.text.language import percent, tr, with_full_stop
from bagels.widgets.painting import draw_text, sized_font, smooth_painter, stroke, unit
from bagels.widgets.parts import Badge
from bagels.widgets.theme import SMALL_TEXT, Theme, current_theme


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
        self.title.setText(tr("Good guesses"))
        self._badge.setText(trend_badge(trend))
        self._badge.setVisible(bool(trend.shares))
        self._line.show_shares(trend.shares)
        self.note.setText(trend_note(trend))
        heard = [with_full_stop(self.title.text()), trend_heard(trend), self.note.text()]
        self.setAccessibleName(" ".join(filter(None, heard)))


class TrendLine(QWidget):
    """Its scale is never less than half of the whole, so that a small change looks small."""

    def __init__(self) -> None:
        super().__init__()
        self._shares: Sequence[float] = ()
        self._floor = 0.0

    def show_shares(self, shares: Sequence[float]) -> None:
        self._shares = shares
        self._floor = 0.5 if min(shares, default=0) >= 0.5 else 0
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * 4.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self)
        theme = current_theme()
        font = sized_font(size * SMALL_TEXT)
        scale = QFontMetricsF(font).horizontalAdvance(percent(1))
        plot = QRectF(self.rect()).adjusted(scale + size * 0.6, size * 0.6, -size / 2, -size * 0.6)
        with smooth_painter(self) as painter:
            if self._shares:
                self._paint_ground(painter, plot, theme)
            for share in (self._floor, (self._floor + 1) / 2, 1):
                level = round(self._level(share, plot))
                painter.fillRect(QRectF(plot.left(), level, plot.width(), 1), QColor(theme.line))
                draw_text(painter, QRectF(0, level, scale, 0), percent(share), font, theme.muted)
            if points := self._points(plot):
                stroke(painter, theme.good, size / 4.5)
                painter.drawPolyline(points)
                painter.setBrush(QColor(theme.good))
                painter.drawEllipse(points[-1], size / 4.5, size / 4.5)

    def _paint_ground(self, painter: QPainter, plot: QRectF, theme: Theme) -> None:
        points = self._points(plot)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.good_soft))
        painter.drawPolygon([*points, plot.bottomRight(), QPointF(points[0].x(), plot.bottom())])

    def _level(self, share: float, plot: QRectF) -> float:
        return plot.bottom() - plot.height() * (share - self._floor) / (1 - self._floor)

    def _points(self, plot: QRectF) -> list[QPointF]:
        last = len(self._shares) - 1
        pitch = plot.width() / max(1, last)
        return [
            QPointF(plot.right() - (last - order) * pitch, self._level(share, plot))
            for order, share in enumerate(self._shares)
        ]


_GAMES_IN_A_POINT = 10
_PAUSE_MS = 100  # the page is painted before the coach is loaded
TREND_GAMES = 40


def has_trend(category: Category) -> bool:
    return category.mode.tally == "player" and can_coach(category.rules)


class TrendFinder(QObject):
    """It has a coach of its own, so that no hint or review ever waits behind it."""

    found = Signal(Trend)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._coach = CoachService(self)
        self._games: list[Filed] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._rate_next)

    def find(
        self, history: HistoryKeeper, category: Category, tallies: Mapping[GameSlot, Tally]
    ) -> None:
        self.history = history
        self.stop()
        try:
            games = [
                filed
                for kind, tally in zip(category.kinds, category.parts(tallies), strict=True)
                for filed in self.history.unhelped(kind, tally, TREND_GAMES)
            ]
        except Refusal as refusal:
            self._finish(Trend(trouble=refusal.notice))
            return
        games.sort(key=lambda filed: filed.number)
        self._games = games[-TREND_GAMES:]
        if self._unrated() is None:
            self._rate_next()
        else:
            self.found.emit(Trend(len(self._games)))
            self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        self._coach.stop()

    def _unrated(self) -> int | None:
        ratings = [filed.grades for filed in self._games]
        return ratings.index(None) if None in ratings else None

    def _rate_next(self) -> None:
        order = self._unrated()
        if order is None:
            self._finish(Trend(len(self._games), _shares(self._games)))
            return
        from bagels.coach import queries  # most visits have nothing to rate

        game = self._games[order].past.game
        query = partial(queries.grades, game.rules, game.turns)
        failed = partial(self._finish, Trend(trouble=Notice(Topic.COACH_FAILED)))
        self._coach.ask(self, query, partial(self._take_rating, order), failed, len(game.turns))

    def _take_rating(self, order: int, grades: tuple[Grade, ...]) -> None:
        self._games[order] = self._games[order]._replace(grades=grades)
        self.history.rate(self._games[order].past.id, grades)
        self._rate_next()

    def _finish(self, trend: Trend) -> None:
        self.stop()
        self.found.emit(trend)


def _shares(games: Sequence[Filed]) -> tuple[float, ...]:
    """Return a point for each run of games. The first run and the last have no game in common."""
    run = max(1, min(_GAMES_IN_A_POINT, len(games) // 2))
    return tuple(_share(games[start : start + run]) for start in range(len(games) - run + 1))


def _share(games: Sequence[Filed]) -> float:
    grades = [grade for filed in games for grade in filed.grades or ()]
    return sum(grade.good for grade in grades) / max(len(grades), 1)
