"""Every key of the table of commands, as keycaps on a card for each group."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeySequence, QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from bagels.ui.commands.command import Command
from bagels.ui.style.painting import draw_raised, draw_text, sized_font, unit
from bagels.ui.style.theme import Theme
from bagels.ui.text.language import tr
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.part import Part
from bagels.ui.widgets.reading import Paragraph, Reading

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
# In units:
_CAP_HEIGHT = 1.6
_CAP_GAP = 0.25
_WIDEST_BESIDE = 11  # keycaps that need more go under the words
_MEASURED_AT = 100  # pixels


class KeysPage(Reading):
    def __init__(self, groups: Mapping[str, Sequence[Command]], columns: int) -> None:
        super().__init__()
        cards = Part()
        across = cards.spaced(QHBoxLayout(cards))
        stacks = [cards.spaced(QVBoxLayout()) for _ in range(columns)]
        for stack in stacks:
            across.addLayout(stack, 1)
        self.add_part(cards, stretch=1)
        for order, (title, commands) in enumerate(groups.items()):
            card = Card()
            lines = card.spaced(QVBoxLayout(card), gap=0.05, margin=0.45)
            stacks[order % columns].addWidget(card)
            self.add(Paragraph(title, bold=True), lines)
            for text, keys in _keys_by_text(commands).items():
                self.add(_Line(text, keys), lines)
            lines.addStretch()
        tab = tr(
            "Tab moves between the board, the notebook and the buttons. In the notebook, the "
            "arrows move and Space marks."
        )
        self.add(Paragraph(tab))


class _Line(Paragraph):
    def __init__(self, text: str, keys: list[str]) -> None:
        names = [_native(key) for key in keys]
        self._caps = [_ARROWS.get(key, _native(key)) for key in keys]
        if len(keys) == 10:
            names = self._caps = [f"{names[0]}–9"]
        super().__init__(text, tr("{command}: {keys}").format(command=text, keys=", ".join(names)))
        width = sum(_cap_width(cap) + _CAP_GAP for cap in self._caps)
        self._beside = width <= _WIDEST_BESIDE
        if self._beside:
            self.leave_room(right=width, height=_CAP_HEIGHT + 0.1)
        else:
            self.leave_room(bottom=_CAP_HEIGHT)
            self.setAlignment(Qt.AlignmentFlag.AlignBottom)

    def paint_picture(self, painter: QPainter, theme: Theme) -> None:
        size = unit(self)
        height = size * _CAP_HEIGHT
        spare = self.height() - height
        right = self.width() - 2.0
        for cap in reversed(self._caps):
            rect = QRectF(0, spare / 2 if self._beside else spare, size * _cap_width(cap), height)
            rect.moveRight(right)
            top = draw_raised(painter, rect, size * 0.35, theme.tile, theme)
            draw_text(painter, top, cap, sized_font(size), theme.text)
            right = rect.left() - size * _CAP_GAP


def _cap_width(cap: str) -> float:
    """In units."""
    words = QFontMetricsF(sized_font(_MEASURED_AT)).horizontalAdvance(cap) / _MEASURED_AT
    return max(_CAP_HEIGHT, words + 0.7)


def _keys_by_text(commands: Sequence[Command]) -> dict[str, list[str]]:
    """The keypad's Enter goes without saying."""
    keys: dict[str, list[str]] = {}
    for command in commands:
        listed = keys.setdefault(command.text.rstrip("…"), [])
        listed += [key for key in command.keys if key != "Enter"]
    return keys


def _native(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
