"""Questions asked before something is given up."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from bagels.app.controller import Controller
from bagels.ui.text.language import tr
from bagels.ui.text.status import giving_up_cost


def confirm(parent: QWidget, text: str, verb: str, then: Callable[[], None]) -> QMessageBox:
    """Cancel is the default, so that a key still held down does no harm."""
    box = QMessageBox(QMessageBox.Icon.Question, "Bagels", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(then)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    return box


def confirm_giving_up(parent: QWidget, controller: Controller) -> QMessageBox:
    slot = controller.record.slot

    def give_up() -> None:
        if controller.record.slot == slot:  # a second launch may have switched it meanwhile
            controller.new_game()

    question = tr("Give up this game?") + " " + giving_up_cost(controller.phase.game)
    return confirm(parent, question, tr("Give Up"), give_up)
