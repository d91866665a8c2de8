"""The leader's buttons: Fermi, Pico and Bagels."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.core.clues import Clue
from bagels.ui.commands import Commands
from bagels.ui.style.painting import draw_clue_shape
from bagels.ui.style.theme import Theme, clue_colours
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_meaning, clue_word
from bagels.ui.widgets.buttons import Button


class CluePad(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keys = [_ClueButton(clue) for clue in Clue]
        self._line = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._line.setContentsMargins(0, 0, 0, 0)
        for key in self.keys:
            self._line.addWidget(key)
            key.clicked.connect(partial(self._give, key.clue))

    def arrange(self, gap: int, across: bool) -> None:
        directions = QBoxLayout.Direction
        self._line.setDirection(directions.LeftToRight if across else directions.TopToBottom)
        self._line.setSpacing(gap)

    def _give(self, clue: Clue) -> None:
        self._commands.clues[clue].run()

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        rules = view.slot.rules
        for key in self.keys:
            key.setText(clue_word(rules, key.clue))
            tip = tr("{meaning} ({key})", "as in: Right digit, right place (F)")
            key.setToolTip(tip.format(meaning=clue_meaning(rules, key.clue), key=key.clue.value[0]))


class _ClueButton(Button):
    def __init__(self, clue: Clue) -> None:
        super().__init__(scale=1.35)
        self.clue = clue

    def colours(self, theme: Theme) -> tuple[str, str]:
        return clue_colours(theme, self.clue)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = self.text_size()
        draw_clue_shape(
            painter, QPointF(size * 1.1, rect.center().y()), size * 0.42, self.clue, ink
        )
        super().paint_face(painter, rect.adjusted(size * 1.3, 0, 0, 0), ink, theme)
