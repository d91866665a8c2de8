"""The grid of digits and arrows, and the pad of clues that takes its place when you lead."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from bagels.app.controller import Controller
from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.phases import Typing
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_meaning, clue_word
from bagels.ui.widgets.buttons import ArrowButton, Button, ClueButton, DigitButton


class Keypad(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._shown: object = None
        self._digits = {digit: DigitButton(digit) for digit in "1234567890"}
        self._left, self._right = ArrowButton(-1), ArrowButton(+1)
        *others, zero = self._digits.values()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for order, key in enumerate((*others, self._left, zero, self._right)):
            grid.addWidget(key, *divmod(order, 3))
        for digit, digit_key in self._digits.items():
            digit_key.clicked.connect(partial(controller.type_digit, digit))
            digit_key.noted.connect(partial(controller.note, digit))
        self._left.clicked.connect(partial(controller.move, -1))
        self._right.clicked.connect(partial(controller.move, +1))

    def refresh(self) -> None:
        phase = self._controller.phase
        game = phase.game
        self.setEnabled(isinstance(phase, Typing))
        shown = (game.rules, game.ruled_out, game.in_code, self._controller.record.preferences)
        if shown != self._shown:  # spares twelve repaints on every key press
            self._shown = shown
            for digit, key in self._digits.items():
                key.show_symbol(game.rules, game.note(digit))
            for arrow, name in ((self._left, tr("Move left")), (self._right, tr("Move right"))):
                arrow.setAccessibleName(name)
                arrow.setToolTip(name)


class CluePad(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._keys = {clue: ClueButton(clue) for clue in Clue}
        self._erase = Button(soft=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for clue, key in self._keys.items():
            column.addWidget(key)
            key.clicked.connect(partial(controller.answer, clue))
        column.addWidget(self._erase)
        self._erase.clicked.connect(partial(controller.erase, Draft.backspaced))

    def refresh(self) -> None:
        rules = self._controller.phase.game.rules
        for clue, key in self._keys.items():
            key.setText(clue_word(rules, clue))
            key.setToolTip(f"{clue_meaning(rules, clue)} ({clue.value[0]})")
        self._erase.setText(tr("Erase"))
