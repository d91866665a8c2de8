"""What the cards of Progress share, and those of the tally and its wins."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bagels.core.modes import GameSlot
from bagels.core.tally import Tally
from bagels.progress.categories import Category
from bagels.progress.words import category_figures, category_title, spread_of, tally_note
from bagels.text.language import figure, labelled, tr, with_full_stop
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button
from bagels.widgets.header import Tallies
from bagels.widgets.painting import draw_box, draw_text, sized_font, smooth_painter, unit
from bagels.widgets.parts import Card, SizedLabel
from bagels.widgets.theme import SMALL_TEXT, current_theme

LOW_BUTTON = 2.1  # in units


class ProgressCard(Card):
    """A card puts its `title` and its `note` where it wants them."""

    def __init__(self) -> None:
        super().__init__()
        self.title = SizedLabel(1.05, bold=True, wraps=True)
        self.note = SizedLabel(SMALL_TEXT, muted=True, wraps=True)
        self.column = self.spaced(QVBoxLayout(self), gap=0.35, margin=0.8)

    def add_row(self, stretched: QWidget, *others: QWidget) -> QHBoxLayout:
        row = self.spaced(QHBoxLayout(), gap=0.35)
        row.addWidget(stretched, 1)
        for widget in others:
            row.addWidget(widget)
        self.column.addLayout(row)
        return row

    def tab_stops(self) -> list[QWidget]:
        return [self]


# From one bar to the next, in units.
_LEAST_PITCH = 1.25
_MOST_PITCH = 3


class TallyCard(ProgressCard):
    def __init__(self) -> None:
        super().__init__()
        self.figures = Tallies()
        self.column.addWidget(self.figures)
        self.column.addWidget(self.note)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_tally(self, category: Category, tallies: Mapping[GameSlot, Tally]) -> None:
        figures = category_figures(category, category.total(tallies))
        self.figures.show_figures(figures)
        self.note.setText(tally_note(category, tallies))
        self.note.setVisible(bool(self.note.text()))
        heard = [with_full_stop(category_title(category))]
        heard += [f"{labelled(name, value)}." for name, value in figures.items()]
        self.setAccessibleName(" ".join([*heard, self.note.text()]).strip())


class WinsCard(ProgressCard):
    def __init__(self) -> None:
        super().__init__()
        self._bars = Bars()
        self._reset = Button(SMALL_TEXT, LOW_BUTTON)
        self._undo = Button(SMALL_TEXT, LOW_BUTTON)
        self.add_row(self.title, self._reset)
        self.column.addWidget(self._bars, 1)
        self.column.addWidget(self.note)
        self.column.addWidget(self._undo)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_wins(
        self,
        category: Category,
        tallies: Mapping[GameSlot, Tally],
        reset: Callable[[], None],
        undo: Callable[[], None] | None,
    ) -> None:
        spread = spread_of(category, tallies)
        self._reset.show_action(Action.named(tr("Reset…"), reset))
        self._reset.setAccessibleName(tr("Reset this tally"))
        self._reset.setEnabled(bool(category.total(tallies).played))
        self._undo.show_action(Action(Command(lambda: tr("Undo Reset")), undo))
        self._undo.setVisible(bool(undo))
        self.title.setText(spread.title)
        self._bars.show_counts(spread.bars)
        self.note.setText(spread.note)
        self.setAccessibleName(" ".join([with_full_stop(spread.title), *spread.heard, spread.note]))

    def tab_stops(self) -> list[QWidget]:
        return [self, self._reset, self._undo]


class Bars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: Mapping[str, int] = {}

    def show_counts(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * _LEAST_PITCH * len(self.counts)))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self)
        theme = current_theme()
        font = sized_font(size * SMALL_TEXT)
        width_of = QFontMetricsF(font).horizontalAdvance
        most = max(1, *self.counts.values())
        names = max(map(width_of, self.counts))
        gap = size * 0.6
        longest = self.width() - names - width_of(figure(most)) - 2 * gap
        pitch = min(self.height() / len(self.counts), size * _MOST_PITCH)
        with smooth_painter(self) as painter:
            for order, (name, count) in enumerate(self.counts.items()):
                top = (self.height() - len(self.counts) * pitch) / 2 + order * pitch
                length = max(size / 5, longest * count / most)
                bar = QRectF(names + gap, top + pitch * 0.14, length, pitch * 0.72)
                radius = min(size * 0.3, length / 2)
                draw_box(painter, bar, radius, theme.accent if count else theme.line)
                draw_text(painter, QRectF(0, top, width_of(name), pitch), name, font, theme.muted)
                after = QRectF(bar.right() + gap, top, width_of(figure(count)), pitch)
                draw_text(painter, after, figure(count), font, theme.text)
