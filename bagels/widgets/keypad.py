"""The keys: a grid of digits with the arrows, Erase and Go, and the leader's three clues."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy

from bagels.core.clues import Clue
from bagels.core.marks import Mark, Shows
from bagels.core.rules import Rules
from bagels.text.language import tr
from bagels.text.marks import mark_spoken
from bagels.text.symbols import clue_meaning, clue_word, in_series, shows_emoji, spoken, written
from bagels.widgets.actions import Action
from bagels.widgets.announcer import describe
from bagels.widgets.buttons import Button
from bagels.widgets.painting import (
    draw_chevron,
    draw_clue_shape,
    draw_cross,
    draw_dashed_box,
    draw_text,
    polygon,
    sized_font,
    stroke,
    unit,
)
from bagels.widgets.parts import Part
from bagels.widgets.theme import SMALL_TEXT, Theme, clue_colours
from bagels.widgets.tiles import draw_symbol

# Each character is a key, and Go is as wide as its letters.
_TALL = ("123", "456", "789", "<0>", "EGG")
_COMPACT = ("12345", "67890", "<>EGG")
_WITHOUT_DIGITS = ("EGG",)


class KeyLook(NamedTuple):
    mark: Mark
    clue: Clue | None  # the best that its tiles have earned, if the rules tell that


class KeysView(NamedTuple):
    rules: Rules
    looks: Mapping[str, KeyLook]  # by digit
    has_keys: bool = True
    has_clues: bool = False
    has_digits: bool = True


class KeyActions(NamedTuple):
    keys: Mapping[str, Action]  # by the characters of the plans above
    clues: Mapping[Clue, Action]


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
        for name, button in self._keys.items():
            button.clicked.connect(partial(self._press, name))
        go.set_primary(True)

    @property
    def keys(self) -> list[Button]:
        """List them in the order of reading."""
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

    def show_keys(self, view: KeysView, actions: KeyActions) -> None:
        self._actions = actions
        others = {name: actions.keys[name] for name in "<>EG"}
        shown = (view.rules, view.looks, [(each.text, not each.run) for each in others.values()])
        if shown == self._shown:  # spares fourteen repaints on every key press
            return
        self._shown = shown
        for digit, key in self._digits.items():
            key.show_symbol(view.rules, view.looks[digit])
        for name, action in others.items():
            self._keys[name].setEnabled(action.run is not None)
            if name == "G":
                self._keys[name].setText(action.text)
            else:
                self._keys[name].setAccessibleName(action.text)
                self._keys[name].setToolTip(action.text)

    def _press(self, name: str) -> None:
        self._actions.keys[name].trigger()


class DigitButton(Button):
    def __init__(self, digit: str) -> None:
        super().__init__(scale=1.85)
        self._digit = digit
        self.mark = Mark()
        self.clue: Clue | None = None

    def show_symbol(self, rules: Rules, look: KeyLook) -> None:
        mark, clue = look
        self.repeats = rules.repeats
        self.mark = mark
        self.clue = clue
        self.setText(written(rules, self._digit))
        self.setAccessibleName(spoken(rules, self._digit))
        details = [clue_word(rules, clue)] if clue else []
        if mark.shows is not Shows.NOTHING:
            details.append(mark_spoken(mark))
        if rules.symbols == "emoji":
            details.append(tr("key {digit}").format(digit=self._digit))
        describe(self, in_series(details))
        self.setToolTip(self.accessibleName() if shows_emoji(rules) else "")
        self.update()

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.mark.pretend:
            return theme.pretend_soft, theme.pretend
        if self.mark.shows is Shows.OUT:
            return theme.window, theme.muted
        return clue_colours(theme, self.clue) if self.clue else super().colours(theme)

    def paint_ground(self, painter: QPainter, radius: float, theme: Theme) -> QRectF:
        if self.mark.pretend and self.mark.shows is Shows.OUT:  # any other has its circle
            top = super().paint_ground(painter, radius, theme)
            draw_dashed_box(painter, top, radius, theme.pretend, 2)
            return top
        if self.mark.shows is not Shows.OUT:
            return super().paint_ground(painter, radius, theme)
        draw_dashed_box(painter, QRectF(self.rect()), radius, theme.line)
        return QRectF(self.rect())

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        on_colour = self.clue is not None and self.mark.shows is not Shows.OUT
        draw_symbol(painter, rect, self.text(), self.text_size(), ink, self.mark, theme, on_colour)
        if self.clue:
            reach = unit(self) * 0.65
            centre = rect.topRight() + QPointF(-reach, reach)
            draw_clue_shape(painter, centre, reach / 2, self.clue, ink)
        if self.text() != self._digit:  # the key to press for this emoji
            size = unit(self) * SMALL_TEXT
            corner = QRectF(size * 0.2, size * 0.2, size, size)
            draw_text(painter, corner, self._digit, sized_font(size), ink)


class ArrowButton(Button):
    repeats = True

    def __init__(self, direction: int) -> None:
        super().__init__(scale=1.85, soft=True)
        self._direction = direction

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = self.text_size() * 0.36
        along = QPointF(self._direction * reach, 0)
        stroke(painter, ink, reach / 3.4)
        painter.drawLine(rect.center() - along, rect.center() + along)
        draw_chevron(painter, rect.center() + along * 0.68, along * 0.64)


class EraseButton(Button):
    repeats = True

    def __init__(self) -> None:
        super().__init__(scale=1.85, soft=True)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = self.text_size() * 0.5
        centre = rect.center()
        stroke(painter, ink, reach / 5.5)
        corners = ((-1.1, 0), (-0.5, -0.7), (1, -0.7), (1, 0.7), (-0.5, 0.7))
        painter.drawPath(polygon([centre + QPointF(x, y) * reach for x, y in corners]))
        draw_cross(painter, centre + QPointF(reach * 0.2, 0), reach * 0.27)


class CluePad(Part):
    def __init__(self) -> None:
        super().__init__()
        self.keys = [_ClueButton(clue) for clue in Clue]
        self._line = self.spaced(QBoxLayout(QBoxLayout.Direction.TopToBottom, self))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for key in self.keys:
            self._line.addWidget(key, 1)
            key.clicked.connect(partial(self._give, key.clue))

    def arrange(self, across: bool) -> None:
        directions = QBoxLayout.Direction
        self._line.setDirection(directions.LeftToRight if across else directions.TopToBottom)

    def _give(self, clue: Clue) -> None:
        self._actions[clue].trigger()

    def show_clues(self, rules: Rules, actions: Mapping[Clue, Action]) -> None:
        self._actions = actions
        for key in self.keys:
            key.setText(clue_word(rules, key.clue))
            key.setEnabled(actions[key.clue].run is not None)
            tip = tr("{meaning} ({key})", "as in: Right digit, right place (F)")
            key.setToolTip(tip.format(meaning=clue_meaning(rules, key.clue), key=key.clue.value[0]))


class _ClueButton(Button):
    repeats = True

    def __init__(self, clue: Clue) -> None:
        super().__init__(scale=1.2)
        self.clue = clue

    def colours(self, theme: Theme) -> tuple[str, str]:
        return clue_colours(theme, self.clue) if self.isEnabled() else super().colours(theme)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = self.text_size()
        if rect.width() < size * 5:  # the shape goes above the word
            shape = rect.center() - QPointF(0, size * 0.6)
            word = rect.adjusted(0, size * 1.2, 0, 0)
        else:
            shape = QPointF(size * 1.1, rect.center().y())
            word = rect.adjusted(size * 1.3, 0, 0, 0)
        draw_clue_shape(painter, shape, size * 0.42, self.clue, ink)
        super().paint_face(painter, word, ink, theme)
