"""Where the game stands, and the tally."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bagels.app.view_state import ViewState
from bagels.ui.style.painting import unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.text.figures import tally_figures
from bagels.ui.text.status import headline, subheading
from bagels.ui.text.symbols import spoken, written
from bagels.ui.widgets.label import SizedLabel, muted
from bagels.ui.widgets.part import Part
from bagels.ui.widgets.tallies import Tallies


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

    def show_view(self, view: ViewState) -> None:
        self._headline.setText(headline(view, written))
        self._headline.setAccessibleName(headline(view, spoken))
        self._subheading.setText(subheading(view))
        self._tallies.show_figures({} if view.elsewhere else tally_figures(view.slot, view.tally))

    def show_widget(self, widget: QWidget | None) -> None:
        """A page's own widget, in the tally's place."""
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
        return QSize(1, round(unit(self) * (4.3 if self._narrow else 3.9)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
