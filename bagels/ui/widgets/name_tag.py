"""Who is playing, in the corner of the menu bar."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence
from PySide6.QtWidgets import QWidget

from bagels.ui.commands.command import Command
from bagels.ui.style.painting import sized_font, unit
from bagels.ui.style.proportions import SMALL_TEXT, SMALLEST_TARGET
from bagels.ui.text.language import tr
from bagels.ui.text.rows import labelled
from bagels.ui.widgets.buttons import Button

_WIDEST = 8  # in units


class NameTag(Button):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(1, soft=True, height=1.4)
        self.setParent(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Game menu has the same command
        self.clicked.connect(lambda: self._choose.run())

    def show_name(self, name: str, choose: Command) -> None:
        self._choose = choose
        metrics = QFontMetrics(sized_font(self.text_size(), bold=True))
        self.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, unit(self) * _WIDEST))
        self.setShortcut(QKeySequence())  # an ampersand in the name would make one
        self.setAccessibleName(labelled(tr("Player"), name))
        self.setVisible(bool(name))

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(SMALLEST_TARGET, SMALLEST_TARGET))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()  # lower than other buttons, so that the board keeps its room

    def text_size(self) -> float:
        return unit(self) * SMALL_TEXT
