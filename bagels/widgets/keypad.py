"""The keys: a grid of digits with the arrows, Erase and Go, and the leader's three clues."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QStyleOptionButton

from bagels.core.clues import Clue
from bagels.core.marks import Look, Shows
from bagels.core.rules import Rules
from bagels.text.language import tr
from bagels.text.marks import mark_spoken
from bagels.text.symbols import clue_meaning, clue_word, in_series, shows_emoji, spoken, written
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button, IconButton
from bagels.widgets.painting import draw_clue_shape, draw_text, sized_font, unit
from bagels.widgets.parts import Part, Policy
from bagels.widgets.style import set_tone
from bagels.widgets.theme import SMALL_TEXT, clue_colours, current_theme
from bagels.widgets.tiles import draw_symbol


class KeyLook(NamedTuple):
    mark: Look
    clue: Clue | None  # the best that its tiles have earned, if the rules tell that


class KeysView(NamedTuple):
    rules: Rules
    looks: Mapping[str, KeyLook]  # by digit
    has_keys: bool = True
    has_clues: bool = False
    has_digits: bool = True

    def plan(self, compact: bool) -> list[str]:
        """Return the rows of keys. A key spans as many columns as its character is repeated."""
        if not self.has_digits:
            return ["FPB", "EGG"] if compact else ["FFF", "PPP", "BBB", "EGG"]
        rows = ["12345", "67890", "<>EGG"] if compact else ["123", "456", "789", "<0>", "EGG"]
        rows = ["".join(key * 3 for key in row) for row in rows]
        return ["".join(key * (len(rows[0]) // 3) for key in "FPB")] * self.has_clues + rows


class Keypad(Part):
    def __init__(self) -> None:
        super().__init__()
        self.plan: list[str] = []
        self._digits = {digit: DigitButton(digit) for digit in "1234567890"}
        self._clues = {clue.value[0]: ClueButton(clue) for clue in Clue}
        icons = {"<": "left", ">": "right", "E": "erase"}
        self._others: dict[str, Button] = {
            key: IconButton(name, 1.7) for key, name in icons.items()
        }
        for key in self._others.values():
            key.repeats = True
            set_tone(key, "soft")
        self._others["G"] = Button(1.55)
        self._keys = {**self._digits, **self._clues, **self._others}
        self._grid = self.spaced(QGridLayout(self))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as a code runs
        for widget in (self, *self._keys.values()):
            widget.setSizePolicy(Policy.Ignored, Policy.Ignored)

    @property
    def keys(self) -> list[Button]:
        """The keys that are showing, in the order of reading."""
        return [self._keys[name] for name in dict.fromkeys("".join(self.plan))]

    def arrange(self, plan: list[str]) -> None:
        if plan == self.plan:
            return
        self.plan = plan
        for name, key in self._keys.items():
            row = next((row for row, names in enumerate(plan) if name in names), None)
            self._grid.removeWidget(key)  # or a hidden key would keep the gaps of its columns
            if row is not None:
                self._grid.addWidget(key, row, plan[row].index(name), 1, plan[row].count(name))
            if key.parent():
                key.setVisible(row is not None)
        for line in range(max(self._grid.rowCount(), self._grid.columnCount())):
            self._grid.setRowStretch(line, line < len(plan))
            self._grid.setColumnStretch(line, line < len(plan[0]))

    def show_keys(self, view: KeysView, actions: Mapping[str, Action]) -> None:
        """Show the keys, with their actions by the characters of the plan."""
        for digit, key in self._digits.items():
            key.show_symbol(view.rules, view.looks[digit], actions[digit])
        for name, button in self._others.items():
            button.show_action(actions[name], actions["G"].command)
        for letter, giving in self._clues.items() if view.has_clues else ():
            tip = tr("{meaning} ({key})", "as in: Right digit, right place (F)")
            tip = tip.format(meaning=clue_meaning(view.rules, giving.clue), key=letter)
            giving.show_action(
                actions[letter].renamed(clue_word(view.rules, giving.clue))._replace(tip=tip)
            )


class DigitButton(Button):
    """A key that shows the marks on its symbol, as a tile does."""

    def __init__(self, digit: str) -> None:
        super().__init__(scale=1.85)
        self._digit = digit
        self._shown: object = None

    def show_symbol(self, rules: Rules, look: KeyLook, action: Action) -> None:
        self._action = action
        self.setEnabled(action.run is not None)
        if (rules, look, action.text) == self._shown:  # spares ten repaints on every key press
            return
        self._shown = rules, look, action.text
        self.mark, self.clue = mark, clue = look
        self.repeats = rules.repeats
        self.setText(written(rules, self._digit))
        self.setAccessibleName(spoken(rules, self._digit))
        details = [clue_word(rules, clue)] if clue else []
        details += [mark_spoken(mark)] * (mark.shows is not Shows.NOTHING)
        details += [tr("key {digit}").format(digit=self._digit)] * (rules.symbols == "emoji")
        describe(self, in_series(details))
        self.setToolTip(self.accessibleName() if shows_emoji(rules) else "")
        tone = "out" if mark.shows is Shows.OUT else clue.name.lower() if clue else ""
        set_tone(self, "pretend" if mark.pretend else tone)
        self.update()

    def paint_face(self, painter: QPainter, option: QStyleOptionButton) -> None:
        theme = current_theme()
        rect = QRectF(option.rect)
        out = self.mark.shows is Shows.OUT
        ink = clue_colours(theme, self.clue)[1] if self.clue else theme.text
        ink = theme.pretend if self.mark.pretend else theme.muted if out else ink
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        on_colour = self.clue is not None and not out
        draw_symbol(painter, rect, self.text(), self.text_size(), ink, self.mark, theme, on_colour)
        if self.clue:
            reach = unit(self) * 0.65
            centre = rect.topRight() + QPointF(-reach, reach)
            draw_clue_shape(painter, centre, reach / 2, self.clue, ink)
        if self.text() != self._digit:  # the key to press for this emoji
            size = unit(self) * SMALL_TEXT
            corner = QRectF(size * 0.2, size * 0.2, size, size)
            draw_text(painter, corner, self._digit, sized_font(size), ink)


class ClueButton(Button):
    repeats = True

    def __init__(self, clue: Clue) -> None:
        super().__init__(scale=1.2)
        self.clue = clue
        set_tone(self, clue.name.lower())

    def paint_face(self, painter: QPainter, option: QStyleOptionButton) -> None:
        """Draw the clue's shape before its word, or above it on a narrow key."""
        size = self.text_size()
        narrow = option.rect.width() < size * 5
        shape = QRectF(option.rect).center() - QPointF(0, size * 0.6 * narrow)
        shape.setX(shape.x() if narrow else size * 1.1)
        draw_clue_shape(
            painter, shape, size * 0.42, self.clue, clue_colours(current_theme(), self.clue)[1]
        )
        option.rect = option.rect.adjusted(
            round(size * 1.3 * (not narrow)), round(size * 1.2 * narrow), 0, 0
        )
        super().paint_face(painter, option)
