"""The leader's buttons: Fermi, Pico and Bagels."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from bagels.app.view_state import ViewState
from bagels.core.clues import Clue
from bagels.ui.commands.table import Commands
from bagels.ui.style.painting import draw_clue_shape
from bagels.ui.style.theme import Theme, clue_colours
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_meaning, clue_word
from bagels.ui.widgets.buttons import Button
from bagels.ui.widgets.part import Part


class CluePad(Part):
    def __init__(self) -> None:
        super().__init__()
        self.keys = [_ClueButton(clue) for clue in Clue]
        self._line = self.spaced(QBoxLayout(QBoxLayout.Direction.TopToBottom, self))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for key in self.keys:
            self._line.addWidget(key, 1)
            key.clicked.connect(partial(self._give, key.clue))

    def arrange(self, across: bool) -> None:
        directions = QBoxLayout.Direction
        self._line.setDirection(directions.LeftToRight if across else directions.TopToBottom)

    def _give(self, clue: Clue) -> None:
        self._commands.typing.clues[clue].run()

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        rules = view.slot.rules
        for key in self.keys:
            key.setText(clue_word(rules, key.clue))
            key.setEnabled(not view.lesson or view.lesson.awaits_answer)
            tip = tr("{meaning} ({key})", "as in: Right digit, right place (F)")
            key.setToolTip(tip.format(meaning=clue_meaning(rules, key.clue), key=key.clue.value[0]))


class _ClueButton(Button):
    def __init__(self, clue: Clue) -> None:
        super().__init__(scale=1.2)
        self.clue = clue

    def colours(self, theme: Theme) -> tuple[str, str]:
        return clue_colours(theme, self.clue) if self.isEnabled() else super().colours(theme)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = self.text_size()
        if rect.width() < size * 5:  # the shape goes above the word
            shape = rect.center() - QPointF(0, size * 0.6)
            word = rect.adjusted(0, size * 1.2, 0, 0)
        else:
            shape = QPointF(size * 1.1, rect.center().y())
            word = rect.adjusted(size * 1.3, 0, 0, 0)
        draw_clue_shape(painter, shape, size * 0.42, self.clue, ink)
        super().paint_face(painter, word, ink, theme)
