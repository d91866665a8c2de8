"""The grid of digits, with the arrows, Erase and Go."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy

from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can
from bagels.ui.commands.table import Commands
from bagels.ui.widgets.buttons import Button
from bagels.ui.widgets.keys import ArrowButton, DigitButton, EraseButton
from bagels.ui.widgets.part import Part

# Each character is a key, and Go is as wide as its letters.
_TALL = ("123", "456", "789", "<0>", "EGG")
_COMPACT = ("12345", "67890", "<>EGG")
_WITHOUT_DIGITS = ("EGG",)


class Keypad(Part):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._plan: tuple[str, ...] = ()
        self._digits = {digit: DigitButton(digit) for digit in "1234567890"}
        left = ArrowButton(-1)
        right = ArrowButton(+1)
        erase = EraseButton()
        go = Button(1.55)
        self._keys: dict[str, Button] = {**self._digits, "<": left, ">": right, "E": erase, "G": go}
        self._grid = self.spaced(QGridLayout(self))
        for widget in (self, *self._keys.values()):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for digit, key in self._digits.items():
            key.clicked.connect(partial(self._type, digit))
            key.noted.connect(partial(self._note, digit))
        left.clicked.connect(lambda: self._commands.typing.left.run())
        right.clicked.connect(lambda: self._commands.typing.right.run())
        erase.clicked.connect(lambda: self._commands.typing.erase.run())
        go.clicked.connect(lambda: self._commands.play.go.run())
        go.set_primary(True)

    @property
    def keys(self) -> list[Button]:
        """In the order of reading."""
        return [self._keys[name] for name in dict.fromkeys("".join(self._plan))]

    @property
    def rows(self) -> int:
        return len(self._plan)

    def arrange(self, compact: bool, with_digits: bool) -> None:
        plan = _WITHOUT_DIGITS if not with_digits else _COMPACT if compact else _TALL
        if plan == self._plan:
            return
        self._plan = plan
        for name, key in self._keys.items():
            self._grid.removeWidget(key)
            row = next((row for row, names in enumerate(plan) if name in names), None)
            if row is not None:
                self._grid.addWidget(key, row, plan[row].index(name), 1, plan[row].count(name))
            if key.parent():
                key.setVisible(row is not None)
        for line in range(len(_TALL)):
            self._grid.setRowStretch(line, line < len(plan))
            self._grid.setColumnStretch(line, line < len(plan[0]))

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        looks = [
            (view.marks.on(digit), view.told.get(digit), digit in view.emphasis.keys)
            for digit in self._digits
        ]
        edits = Can.CHOOSE_DIGIT not in view.can
        goes = edits or Can.GO in view.can
        shown = (view.slot.rules, looks, commands, edits, goes)
        if shown == self._shown:  # spares fourteen repaints on every key press
            return
        self._shown = shown
        for key, look in zip(self._digits.values(), looks, strict=True):
            key.show_symbol(view.slot.rules, *look)
        self._keys["G"].setText(commands.play.go.text)
        self._keys["G"].setEnabled(goes)
        for name, command in (
            ("<", commands.typing.left),
            (">", commands.typing.right),
            ("E", commands.typing.erase),
        ):
            self._keys[name].setAccessibleName(command.text)
            self._keys[name].setToolTip(command.text)
            self._keys[name].setEnabled(edits)

    def _type(self, digit: str) -> None:
        self._commands.typing.digits[digit].run()

    def _note(self, digit: str) -> None:
        self._commands.typing.notes[digit].run()
