"""Choosing any rules."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from bagels.app.controller import Controller
from bagels.core.rules import CLUE_STYLES, GUESSES, LENGTHS, SYMBOLS, Rules
from bagels.ui.text.language import tr

Button = QDialogButtonBox.StandardButton


class CustomRules(QDialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Custom Rules"))
        rules = controller.record.slot.rules
        self._length, self._guesses = _spin(LENGTHS, rules.length), _spin(GUESSES, rules.guesses)
        self._repeats = QCheckBox(tr("Symbols may &repeat"))
        self._repeats.setChecked(rules.repeats)
        # Fusion edges the box with a darker window colour, which is lost in the dark theme.
        palette = self._repeats.palette()
        palette.setBrush(palette.ColorRole.Window, palette.placeholderText())
        self._repeats.setPalette(palette)
        self._clues = _combo(
            [tr("Counted, as in Classic"), tr("One for each place, in order")],
            CLUE_STYLES.index(rules.clues),
        )
        self._symbols = _combo([tr("Digits"), tr("Emoji")], SYMBOLS.index(rules.symbols))
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)

        form = QFormLayout(self)
        form.addRow(tr("&Length:"), self._length)
        form.addRow("", self._repeats)
        form.addRow(tr("&Clues:"), self._clues)
        form.addRow(tr("&Symbols:"), self._symbols)
        form.addRow(tr("&Guesses:"), self._guesses)
        form.addRow(buttons)

        self._length.valueChanged.connect(self._suggest_guesses)
        self._repeats.toggled.connect(self._suggest_guesses)
        self._clues.currentIndexChanged.connect(self._suggest_guesses)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: controller.choose_rules(self._rules(self._guesses.value())))

    def _rules(self, guesses: int | None) -> Rules:
        return Rules(
            self._length.value(),
            self._repeats.isChecked(),
            CLUE_STYLES[self._clues.currentIndex()],
            SYMBOLS[self._symbols.currentIndex()],
            guesses,
        )

    def _suggest_guesses(self) -> None:
        self._guesses.setValue(self._rules(None).guesses)


def _spin(allowed: range, value: int) -> QSpinBox:
    spin = QSpinBox()
    spin.setRange(allowed[0], allowed[-1])
    spin.setValue(value)
    return spin


def _combo(texts: list[str], index: int) -> QComboBox:
    combo = QComboBox()
    combo.addItems(texts)
    combo.setCurrentIndex(index)
    return combo
