"""Choosing any rules. There is one field for each entry of RULES."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bagels.core.rules import RULES, SWITCH, Rule, Rules
from bagels.ui.dialogs.common import Standard
from bagels.ui.dialogs.form import Form
from bagels.ui.text.language import tr
from bagels.ui.text.names import rule_labels


class CustomRules(Form):
    def __init__(self, parent: QWidget, rules: Rules, then: Callable[[Rules], None]) -> None:
        super().__init__(parent, tr("Custom Rules"), Standard.Ok | Standard.Cancel)
        self._values: dict[str, Any] = dict(vars(rules))
        # The limit of guesses comes last, because the other rules change it.
        in_order = sorted(RULES, key=lambda rule: (rule.name == "guesses", rule.values == SWITCH))
        self._fields = {rule.name: self._add_field(rule) for rule in in_order}
        self.accepted.connect(lambda: then(Rules(**self._values)))

    def _add_field(self, rule: Rule) -> QWidget:
        label, *choices = rule_labels(rule)
        value = self._values[rule.name]
        choose = partial(self._choose, rule)
        if isinstance(rule.values, range):
            number = self.add_number(label, rule.values, value)
            number.valueChanged.connect(choose)
            return number
        if rule.values == SWITCH:
            switch = self.add_switch(label, value)
            switch.toggled.connect(choose)
            return switch
        choice = self.add_choice(label, choices, rule.values.index(value))
        choice.currentIndexChanged.connect(lambda index: choose(rule.values[index]))
        return choice

    def _choose(self, rule: Rule, value: object) -> None:
        before = self._usual_guesses()
        self._values[rule.name] = value
        if self._usual_guesses() != before:
            self._fields["guesses"].setProperty("value", self._usual_guesses())

    def _usual_guesses(self) -> int:
        others = {name: value for name, value in self._values.items() if name != "guesses"}
        return Rules(**others).guesses
