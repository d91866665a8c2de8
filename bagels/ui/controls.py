"""The column beside the board: a pad of keys, Go, New Game, and one button that suits the phase."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from bagels.app.controller import Controller
from bagels.core.leading import Answering, Checking, Thinking
from bagels.core.phases import Guessing, Hiding, Over
from bagels.ui.text.language import tr
from bagels.ui.text.status import new_game_cost
from bagels.ui.widgets.buttons import Button
from bagels.ui.widgets.keypad import CluePad, Keypad

if TYPE_CHECKING:
    from bagels.ui.panels.review import Review


class Controls(QWidget):
    new_game_pressed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._keypad, self._clue_pad = Keypad(controller), CluePad(controller)
        self._review: Review | None = None
        self._go, self._new_game, self._extra = Button(scale=1.55, soft=True), Button(), Button()
        self._go.clicked.connect(controller.go)
        self._new_game.clicked.connect(self.new_game_pressed)
        self._extra.clicked.connect(self.press_extra)

        row = QHBoxLayout()
        row.addWidget(self._new_game, 4)
        row.addWidget(self._extra, 3)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._keypad, 250)
        self._column.addWidget(self._clue_pad, 250)
        self._column.addWidget(self._go, 56)
        self._column.addLayout(row, 48)

    def refresh(self) -> None:
        controller, phase = self._controller, self._controller.phase
        over, leading = isinstance(phase, Over), isinstance(phase, Thinking | Answering)
        reviewing = controller.counsel.reviewing
        self._keypad.refresh()
        self._keypad.setVisible(not leading and not reviewing)
        self._clue_pad.setVisible(leading)
        if leading:
            self._clue_pad.refresh()
        self._go.setText(tr("Go"))
        self._go.setEnabled(not over)
        self._go.set_primary(not over)
        self._go.setVisible(not reviewing)
        self._new_game.setText(tr("New Game"))
        self._new_game.setToolTip(new_game_cost(controller.record.slot, phase))
        self._new_game.set_primary(over)
        text, tip, command = self._extra_button()
        self._extra.setText(text)
        self._extra.setToolTip(tip)
        self._extra.setEnabled(command is not None)
        self._refresh_review(reviewing)

    def scale_to(self, unit: int) -> None:
        self._column.setSpacing(unit)
        self._new_game.setMinimumHeight(round(unit * 2.6))
        for layout in self.findChildren(QLayout):
            if layout is not self._column:
                layout.setSpacing(round(unit * 0.45))

    def press_extra(self) -> None:
        _, _, command = self._extra_button()
        if command:
            command()

    def _extra_button(self) -> tuple[str, str, Callable[[], None] | None]:
        controller = self._controller
        match phase := controller.phase:
            case Guessing():
                tip = tr(
                    "Put the coach's guess in the row. The game is marked as helped: "
                    "a win still counts, but does not add to your streak."
                )
                return tr("Hint"), tip, controller.hint
            case Hiding():
                text = tr("Mask") if phase.peeking else tr("Peek")
                return text, tr("Show or mask the code"), controller.peek
            case Checking():
                return tr("Back"), tr("Correct a row yourself"), controller.check_code
            case Over() if controller.counsel.reviewing:
                return tr("Back"), tr("Close the review"), controller.review
            case Over():
                return tr("Review"), tr("See what each guess achieved"), controller.review
        conflict = isinstance(phase, Answering) and phase.conflict
        tip = tr("When answers conflict, type your code to see which was wrong")
        return tr("My Code"), tip, controller.check_code if conflict else None

    def _refresh_review(self, reviewing: bool) -> None:
        if reviewing and not self._review:
            from bagels.ui.panels.review import Review

            self._review = Review(self._controller)
            self._column.insertWidget(0, self._review, 318)
            self.setTabOrder(self._go, self._review)
        if self._review:
            self._review.setVisible(reviewing)
            self._review.refresh()
