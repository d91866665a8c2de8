"""What stands above a page: the heading, the tally, a warning and the player's name."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.text.language import labelled, tr
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button, CloseButton
from bagels.widgets.painting import sized_font, unit
from bagels.widgets.parts import Card, Label, Part, Scroller, SizedLabel, headroom, muted, plain_tip
from bagels.widgets.theme import SMALL_TEXT, SMALLEST_TARGET, Theme


class Header(Part):
    def __init__(self) -> None:
        super().__init__()
        self._narrow = False
        self._headline = SizedLabel(1, bold=True)
        self._subheading = SizedLabel(1, ink=muted)
        self._tallies = Tallies()
        self._widget: QWidget | None = None
        self._headline.ignore_width()
        self._subheading.ignore_width()
        self._grid = self.spaced(QGridLayout(self), gap=0)
        self._grid.setColumnStretch(0, 1)
        self._grid.setRowStretch(0, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_words(
        self, seen: str, heard: str, subheading: str, figures: Mapping[str, object]
    ) -> None:
        self._headline.setText(seen)
        self._headline.setAccessibleName(heard)
        self._subheading.setText(subheading)
        self._tallies.show_figures(figures)

    def show_widget(self, widget: QWidget | None) -> None:
        """Put a page's own widget in the tally's place."""
        if widget is self._widget:
            return
        if self._widget:
            self._widget.hide()
        self._widget = widget
        if widget:
            self.arrange(self._narrow)
            widget.show()

    def arrange(self, narrow: bool) -> None:
        """When narrow, the subheading runs on under the tally."""
        self._narrow = narrow
        self._headline.set_scale(1.3 if narrow else 1.75)
        self._subheading.set_scale(SMALL_TEXT if narrow else 1.05)
        self._tallies.arrange(narrow)
        self._grid.addWidget(self._headline, 0, 0)
        self._grid.addWidget(self._tallies, 0, 1, 1 if narrow else 2, 1)
        self._grid.addWidget(self._subheading, 1, 0, 1, 2 if narrow else 1)
        if self._widget:
            self._widget.setMaximumWidth(unit(self) * (13 if narrow else 26))
            rows = 1 if narrow else 2
            self._grid.addWidget(self._widget, 0, 1, rows, 1, Qt.AlignmentFlag.AlignVCenter)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(1, round(unit(self) * (4.3 if self._narrow else 3.9)) + 3 * headroom(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Tallies(Part):
    def __init__(self) -> None:
        super().__init__()
        self._entries: list[_Entry] = []
        self._narrow = False
        self._line = QHBoxLayout(self)
        self.arrange(narrow=False)

    def show_figures(self, figures: Mapping[str, object]) -> None:
        for _ in range(len(self._entries), len(figures)):
            self._entries.append(_Entry())
            self._line.addWidget(self._entries[-1])
            self._entries[-1].arrange(self._narrow)
        for order, entry in enumerate(self._entries):
            entry.setVisible(order < len(figures))
        for entry, (name, value) in zip(self._entries, figures.items(), strict=False):
            entry.show_figure(name, value)

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow
        self.spaced(self._line, gap=0.6 if narrow else 1.5)
        for entry in self._entries:
            entry.arrange(narrow)


class _Entry(Part):
    def __init__(self) -> None:
        super().__init__()
        self._figure = SizedLabel(1, bold=True)
        self._caption = SizedLabel(1, ink=muted)
        self._caption.setBuddy(self._figure)
        column = self.spaced(QVBoxLayout(self), gap=0)
        column.addStretch()
        for label in (self._figure, self._caption):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addStretch()

    def show_figure(self, name: str, value: object) -> None:
        self._figure.setText(str(value))
        self._figure.setAccessibleName(labelled(name, value))
        self._caption.setText(name)

    def arrange(self, narrow: bool) -> None:
        self._figure.set_scale(1.3 if narrow else 1.6)
        self._caption.set_scale(0.8 if narrow else SMALL_TEXT)

    def minimumSizeHint(self) -> QSize:
        """Qt would take as many pixels from a short caption as from a long one."""
        return QSize(round(self.sizeHint().width() * 0.8), super().minimumSizeHint().height())


_MOST_LINES = 5


class Banner(Card):
    """This is a warning above the game, with a button to dismiss it."""

    def __init__(self) -> None:
        super().__init__()
        self._label = Label()
        self._dismiss = CloseButton()
        self._label.make_selectable()
        self._scroller = Scroller(self._label)
        self._dismiss.clicked.connect(lambda: self._on_dismiss())
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 10, 8)
        row.addWidget(self._scroller, 1)
        row.addWidget(self._dismiss)

    def colours(self, theme: Theme) -> tuple[str, str | None]:
        return theme.card, theme.accent

    def show_text(self, text: str, dismiss: Callable[[], None]) -> None:
        self._on_dismiss = dismiss
        self.setVisible(bool(text))
        self._label.setText(text)
        self._dismiss.set_name(tr("Dismiss"))
        describe(self._dismiss, text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        side = unit(self) * 2
        line = self.fontMetrics().height()
        needed = self._label.heightForWidth(self._scroller.width())
        self.setFixedHeight(max(side, min(needed, line * _MOST_LINES)) + 16)


_WIDEST = 8  # in units


class NameTag(Button):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(1, soft=True, height=1.4)
        self.setParent(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Game menu has the same command
        self.clicked.connect(lambda: self._choose.trigger())

    def show_name(self, name: str, choose: Action) -> None:
        self._choose = choose
        metrics = QFontMetrics(sized_font(self.text_size(), bold=True))
        self.setText(metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, unit(self) * _WIDEST))
        self.setShortcut(QKeySequence())  # an ampersand in the name would make one
        self.setToolTip(plain_tip(name))
        self.setAccessibleName(labelled(tr("Player"), name))
        self.setVisible(bool(name))

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(SMALLEST_TARGET, SMALLEST_TARGET))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()  # lower than other buttons, so that the board keeps its room

    def text_size(self) -> float:
        return unit(self) * SMALL_TEXT
