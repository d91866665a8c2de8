"""The headline, the message and the tally. The board stays still under all but the longest text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.style.proportions import SMALL_TEXT, Scale
from bagels.ui.text.figures import tally_figures
from bagels.ui.text.status import headline, message
from bagels.ui.text.symbols import spoken, written
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.scroller import Scroller
from bagels.ui.widgets.tallies import Tallies

_HEADLINE = 1.65
_HEADLINE_HEIGHT = 2.2
_MESSAGE = 1.12
_HEIGHT = 6
_STACKED_HEIGHT = 7.2  # a headline, and three or four lines
_CHOOSING_HEIGHT = 4.7  # among the ways to play, there is no board to keep still
_SMALLEST_STACKED = 0.8
_MOST_GROWTH = 3.4  # three more lines, for a supposition


class Header(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._scale = Scale(1, False)
        self._choosing = False
        self._headline = Label(bold=True)
        self._message = Label()
        self._tallies = Tallies()
        self._headline.setWordWrap(False)
        self._headline.setMinimumWidth(1)
        self._message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._message.make_selectable()
        self._scroller = Scroller(self._message)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self._headline)
        words.addWidget(self._scroller, 1)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(2, 0, 0, 0)
        self._row.addLayout(words, 1)
        self._row.addWidget(self._tallies, 0, Qt.AlignmentFlag.AlignTop)

    def show_view(self, view: ViewState) -> None:
        for label, words in ((self._headline, headline), (self._message, message)):
            label.setText(words(view, written))
            label.setAccessibleName(words(view, spoken))
        self._choosing = view.choosing
        self._tallies.show_figures(tally_figures(view.slot, view.tally))
        self._fit_words()

    def scale_to(self, scale: Scale) -> None:
        self._scale = scale
        unit = scale.unit
        self._headline.setFixedHeight(round(unit * _HEADLINE_HEIGHT))
        self._row.setSpacing(unit)
        self._tallies.scale_to(unit)
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        """A long text is written smaller, then takes the tally's room, then more, then scrolls."""
        unit, stacked = self._scale
        if unit == 1:  # not scaled yet
            return
        usual = _CHOOSING_HEIGHT if self._choosing else _STACKED_HEIGHT if stacked else _HEIGHT
        most = unit * (1 if stacked else _MESSAGE)
        least = unit * (_SMALLEST_STACKED if stacked else SMALL_TEXT)
        tally = 0 if stacked else self._tallies.sizeHint().width() + unit
        title = self._headline
        for beside, growth in ((tally, 0), (0, 0), (0, _MOST_GROWTH / 2), (0, _MOST_GROWTH)):
            width = self.width() - 2 - beside
            height = round(unit * (usual + growth))
            if fits := self._message.shrink_to_fit(most, least, width, height - title.height()):
                break
        self.setFixedHeight(height)
        self._tallies.setVisible(bool(beside))
        title.shrink_to_fit(unit * _HEADLINE, least, width, title.height())
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)
