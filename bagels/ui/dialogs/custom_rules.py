"""Choosing any rules. There is one field for each entry of RULES."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from bagels.core.rules import RULES, SWITCH, Rule, Rules
from bagels.ui.text.language import tr
from bagels.ui.text.names import rule_labels

Standard = QDialogButtonBox.StandardButton


class CustomRules(QDialog):
    def __init__(self, parent: QWidget, rules: Rules, then: Callable[[Rules], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Custom Rules"))
        self._values: dict[str, Any] = dict(vars(rules))
        self._form = QFormLayout(self)
        self._fields = {rule.name: self._add_field(rule) for rule in RULES}
        buttons = QDialogButtonBox(Standard.Ok | Standard.Cancel)
        self._form.addRow(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: then(Rules(**self._values)))

    def _add_field(self, rule: Rule) -> QWidget:
        (label, *choices), value = rule_labels(rule), self._values[rule.name]
        field: QSpinBox | QCheckBox | QComboBox
        if isinstance(rule.values, range):
            field = QSpinBox(minimum=rule.values[0], maximum=rule.values[-1], value=value)
            field.valueChanged.connect(lambda number: self._choose(rule, number))
        elif rule.values == SWITCH:
            field, label = QCheckBox(label), ""
            field.setChecked(value)
            field.toggled.connect(lambda on: self._choose(rule, on))
            # Fusion edges the box with a darker window colour, which is lost in the dark theme.
            palette = field.palette()
            palette.setBrush(palette.ColorRole.Window, palette.placeholderText())
            field.setPalette(palette)
        else:
            field = QComboBox()
            field.addItems(choices)
            field.setCurrentIndex(rule.values.index(value))
            field.currentIndexChanged.connect(lambda index: self._choose(rule, rule.values[index]))
        self._form.addRow(label, field)
        return field

    def _choose(self, rule: Rule, value: object) -> None:
        self._values[rule.name] = value
        if rule.name not in ("guesses", "symbols"):  # the others change how many are needed
            others = {name: value for name, value in self._values.items() if name != "guesses"}
            self._fields["guesses"].setProperty("value", Rules(**others).guesses)
