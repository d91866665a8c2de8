"""The dialogs that lead to a game: custom rules, and a friend's challenge."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from bagels.core.challenge import read_challenge
from bagels.core.modes import GameSlot
from bagels.core.notices import Refusal
from bagels.core.rules import GUESSES, RULES, SWITCH, Rule, Rules
from bagels.model import games
from bagels.shell.screen import App
from bagels.text.language import tr
from bagels.text.names import rule_labels
from bagels.widgets.dialog import LineDialog, Standard
from bagels.widgets.fields import Chooser
from bagels.widgets.forms import Form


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
        choice.activated.connect(lambda index: choose(rule.values[index]))
        self._choosers[rule.name] = choice
        return choice

    def _choose(self, rule: Rule, value: object) -> None:
        before = self._usual_guesses()
        self._values[rule.name] = value
        if self._usual_guesses() != before:
            self._values["guesses"] = self._usual_guesses()
            self._choosers["guesses"].setCurrentIndex(GUESSES.index(self._usual_guesses()))

    def _usual_guesses(self) -> int:
        others = {name: value for name, value in self._values.items() if name != "guesses"}
        return Rules(**others).guesses


def choose_custom_rules(app: App) -> None:
    def choose(rules: Rules) -> None:
        app.controller.run(partial(games.choose_rules, rules=rules))

    CustomRules(app.window, app.controller.state.record.rules, choose).present(32)


def paste_challenge(app: App) -> None:
    prompt = tr("Paste the challenge code, or the whole message:")
    dialog = LineDialog(app.window, tr("Play a Challenge"), prompt, read_challenge)
    line = dialog.line
    line.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    line.setPlaceholderText("BGL-····-····-····")
    with suppress(Refusal):
        line.setText(str(read_challenge(QApplication.clipboard().text())))
        line.selectAll()
    dialog.accepted.connect(
        lambda: app.open_slot(GameSlot.of_challenge(read_challenge(line.text())))
    )
    dialog.present(36)
