"""Choosing any rules. There is one field for each entry of RULES."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bagels.core.rules import GUESSES, RULES, SWITCH, Rule, Rules
from bagels.ui.dialogs.common import Standard
from bagels.ui.dialogs.form import Form
from bagels.ui.text.language import tr
from bagels.ui.text.names import rule_labels
from bagels.ui.widgets.chooser import Chooser


class CustomRules(Form):
    def __init__(self, parent: QWidget, rules: Rules, then: Callable[[Rules], None]) -> None:
        super().__init__(parent, tr("Custom Rules"), Standard.Ok | Standard.Cancel)
        self._values: dict[str, Any] = dict(vars(rules))
        # The limit of guesses comes last, because the other rules change it.
        in_order = sorted(RULES, key=lambda rule: (rule.name == "guesses", rule.values == SWITCH))
        self._choosers: dict[str, Chooser] = {}
        fields = [self._add_field(rule) for rule in in_order]
        fields[0].setFocus()
        self.accepted.connect(lambda: then(Rules(**self._values)))

    def _add_field(self, rule: Rule) -> QWidget:
        label, *choices = rule_labels(rule)
        value = self._values[rule.name]
        choose = partial(self._choose, rule)
        if rule.values == SWITCH:
            switch = self.add_switch(label, value)
            switch.toggled.connect(choose)
            return switch
        choice = self.add_choice(label, choices or rule.values, rule.values.index(value))
        choice.chosen.connect(lambda index: choose(rule.values[index]))
        self._choosers[rule.name] = choice
        return choice

    def _choose(self, rule: Rule, value: object) -> None:
        before = self._usual_guesses()
        self._values[rule.name] = value
        if self._usual_guesses() != before:
            self._values["guesses"] = self._usual_guesses()
            self._choosers["guesses"].show_index(GUESSES.index(self._usual_guesses()))

    def _usual_guesses(self) -> int:
        others = {name: value for name, value in self._values.items() if name != "guesses"}
        return Rules(**others).guesses
