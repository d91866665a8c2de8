"""What stands above a page: the heading, the tally, a warning and the player's name."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from bagels.text.language import labelled
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import IconButton
from bagels.widgets.painting import unit
from bagels.widgets.parts import Card, FittedLabel, Label, Part, Scroller, SizedLabel, headroom
from bagels.widgets.style import set_tone
from bagels.widgets.theme import SMALL_TEXT

_MOST_LINES = 5  # of a warning


class Header(Part):
    def __init__(self) -> None:
        super().__init__()
        self._narrow = False
        self._headline = FittedLabel(1, bold=True)
        self._subheading = FittedLabel(1, muted=True)
        self._tallies = Tallies()
        self._widget: QWidget | None = None
        self._grid = self.spaced(QGridLayout(self), gap=0)
        self._grid.addWidget(self._headline, 0, 0)
        self._grid.setColumnStretch(0, 1)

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
        """Lay the heading out. When narrow, the subheading runs on under the tally."""
        self._narrow = narrow
        rows = 1 if narrow else 2
        self._headline.set_scale(1.3 if narrow else 1.75)
        self._subheading.set_scale(SMALL_TEXT if narrow else 1.05)
        self._tallies.arrange(narrow)
        self._grid.addWidget(self._tallies, 0, 1, rows, 1)
        self._grid.addWidget(self._subheading, 1, 0, 1, 3 - rows)
        self._grid.setRowStretch(0, 7 if narrow else 5)
        self._grid.setRowStretch(1, 3)
        if self._widget:
            self._widget.setMaximumWidth(unit(self) * (13 if narrow else 26))
            self._grid.addWidget(self._widget, 0, 1, rows, 1, Qt.AlignmentFlag.AlignVCenter)
        self.setFixedHeight(round(unit(self) * (4.4 if narrow else 4)) + 3 * headroom(self))


class Tallies(Part):
    """Figures side by side, each above its caption."""

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[tuple[SizedLabel, SizedLabel]] = []
        self._narrow = False
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(0)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def show_figures(self, figures: Mapping[str, object]) -> None:
        for column in range(len(self._entries), len(figures)):
            self._entries.append((SizedLabel(1, bold=True), SizedLabel(1, muted=True)))
            for row, label in enumerate(self._entries[-1]):
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                self._grid.addWidget(label, row, column)
            self._entries[-1][1].setBuddy(self._entries[-1][0])
            self.arrange(self._narrow)
        for column, labels in enumerate(self._entries):
            for label in labels:
                label.setVisible(column < len(figures))
        for (figure, caption), (name, value) in zip(self._entries, figures.items(), strict=False):
            figure.setText(str(value))
            figure.setAccessibleName(labelled(name, value))
            caption.setText(name)

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow
        self._grid.setHorizontalSpacing(round(unit(self) * (0.6 if narrow else 1.5)))
        for figure, caption in self._entries:
            figure.set_scale(1.3 if narrow else 1.6)
            caption.set_scale(0.8 if narrow else SMALL_TEXT)


class Banner(Card):
    """A warning above the game, with a button to dismiss it."""

    def __init__(self) -> None:
        super().__init__()
        set_tone(self, "warning")
        self._label = Label()
        self._label.make_selectable()
        self._scroller = Scroller(self._label)
        self._dismiss = IconButton("close", height=2)
        row = self.spaced(QHBoxLayout(self), margin=0.55)
        row.addWidget(self._scroller, 1)
        row.addWidget(self._dismiss)

    def show_text(self, text: str, dismiss: Action) -> None:
        self.setVisible(bool(text))
        self._label.setText(text)
        self._dismiss.show_action(dismiss)
        describe(self._dismiss, text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        needed = self._label.heightForWidth(self._scroller.width())
        height = min(needed, self.fontMetrics().height() * _MOST_LINES)
        self.setFixedHeight(max(unit(self) * 2, height) + round(unit(self) * 1.2))
