"""The grid of digits and arrows, and the pad of clues that takes its place when you lead."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from bagels.core.clues import Clue
from bagels.core.game import Note
from bagels.core.rules import Rules
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_meaning, clue_word
from bagels.ui.widgets.buttons import ArrowButton, Button, ClueButton, DigitButton


class Keypad(QWidget):
    typed = Signal(str)
    noted = Signal(str)
    moved = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._digits = {digit: DigitButton(digit) for digit in "1234567890"}
        self._left, self._right = ArrowButton(-1), ArrowButton(+1)
        *others, zero = self._digits.values()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for order, key in enumerate((*others, self._left, zero, self._right)):
            grid.addWidget(key, *divmod(order, 3))
        for digit, digit_key in self._digits.items():
            digit_key.clicked.connect(partial(self.typed.emit, digit))
            digit_key.noted.connect(partial(self.noted.emit, digit))
        self._left.clicked.connect(partial(self.moved.emit, -1))
        self._right.clicked.connect(partial(self.moved.emit, +1))

    def show_notes(self, rules: Rules, notes: dict[str, Note]) -> None:
        shown = (rules, notes, tr("Move left"))
        if shown != self._shown:  # spares twelve repaints on every key press
            self._shown = shown
            for digit, key in self._digits.items():
                key.show_symbol(rules, notes[digit])
            for arrow, name in ((self._left, tr("Move left")), (self._right, tr("Move right"))):
                arrow.setAccessibleName(name)
                arrow.setToolTip(name)


class CluePad(QWidget):
    answered = Signal(Clue)
    erased = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._keys = {clue: ClueButton(clue) for clue in Clue}
        self._erase = Button(soft=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for clue, key in self._keys.items():
            column.addWidget(key)
            key.clicked.connect(partial(self.answered.emit, clue))
        column.addWidget(self._erase)
        self._erase.clicked.connect(self.erased)

    def show_rules(self, rules: Rules) -> None:
        for clue, key in self._keys.items():
            key.setText(clue_word(rules, clue))
            key.setToolTip(f"{clue_meaning(rules, clue)} ({clue.value[0]})")
        self._erase.setText(tr("Erase"))
