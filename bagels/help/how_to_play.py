"""How to Play: the rules on one page, and the keys on another."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeySequence, QPainter
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from bagels.help.rules_page import RulesPage
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import isolated, tr
from bagels.widgets.actions import Command
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.painting import draw_raised, draw_text, sized_font, unit
from bagels.widgets.parts import Card, Part
from bagels.widgets.reading import Paragraph, Reading
from bagels.widgets.theme import SMALL_TEXT, Theme

_WIDE = 50  # units, from which things stand side by side
_IN_FULL_SCREEN = 0.85


def show_how_to_play(app: App) -> None:
    HowToPlay(app.window, keys_by_title(app)).present(64)


def keys_by_title(app: App) -> dict[str, list[Command]]:
    titles = {
        cmd.KeyGroup.TYPING: tr("Typing"),
        cmd.KeyGroup.PLAYING: tr("Playing"),
        cmd.KeyGroup.MARKING: tr("Marking"),
        cmd.KeyGroup.LOOKING_BACK: tr("Looking back"),
        cmd.KeyGroup.HELP: tr("Getting help"),
        cmd.KeyGroup.ELSEWHERE: tr("Going elsewhere"),
        cmd.KeyGroup.WINDOW: tr("The window"),
    }
    tables = [cmd.WITH_KEYS, *(screen.own_keys for screen in app.screen_types())]
    return {
        title: [command for table in tables for command in table.get(group, ())]
        for group, title in titles.items()
    }


class HowToPlay(Dialog):
    def __init__(self, parent: QWidget, groups: Mapping[str, Sequence[Command]]) -> None:
        super().__init__(parent, tr("How to Play"), Standard.Close)
        if parent.isFullScreen():  # a wide screen is too low for a page at the game's own size
            self.setFont(sized_font(unit(self) * _IN_FULL_SCREEN))
        wide = self.room.width() >= unit(self) * _WIDE
        self._rules = RulesPage(unit(self), wide)
        self._keys = KeysPage(groups, 3 if wide else 1)
        self._keys.setFont(sized_font(unit(self) * SMALL_TEXT))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._rules)
        self._pages.addWidget(self._keys)
        self.column.addWidget(self._pages)
        self._turn_button = self.add_button(tr("Keys"), self._turn)
        if wide:
            self.setMinimumWidth(unit(self) * _WIDE)
        self._rules.paragraphs[0].setFocus()

    def height_for(self, width: int) -> int:
        """Enough for the longer page."""
        inside = width - 2 * self.margin
        pages = (self._rules, self._keys)
        return super().height_for(width) + max(page.height_of_text(inside) for page in pages)

    def _turn(self) -> None:
        page = self._keys if self._rules.isVisible() else self._rules
        self._pages.setCurrentWidget(page)
        page.paragraphs[0].setFocus()
        self._turn_button.setText(tr("Back") if page is self._keys else tr("Keys"))


_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
# In units:
_CAP_HEIGHT = 1.45
_MOST_LISTED = 7  # keys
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
        lengths = dict.fromkeys(stacks, 0)
        for title, commands in groups.items():
            card = Card()
            lines = card.spaced(QVBoxLayout(card), gap=0.05, margin=0.45)
            shortest = min(lengths, key=lengths.__getitem__)
            shortest.addWidget(card)
            lengths[shortest] += len(_keys_by_text(commands)) + 1
            self.add(Paragraph(title, bold=True), lines)
            for text, keys in _keys_by_text(commands).items():
                self.add(_Line(text, keys), lines)
            lines.addStretch()
        tab = tr(
            "Tab moves between the board, the notebook and the buttons. On the tiles and in the "
            "notebook, the arrows move and Space marks."
        )
        self.add(Paragraph(tab))


class _Line(Paragraph):
    def __init__(self, text: str, keys: list[str]) -> None:
        names = [_native(key) for key in keys]
        self._caps = [_ARROWS.get(key, _native(key)) for key in keys]
        if len(keys) > _MOST_LISTED:  # a run of digits
            names = self._caps = [f"{names[0]}–{keys[-1][-1]}"]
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
            draw_text(painter, top, isolated(cap), sized_font(size), theme.text)
            right = rect.left() - size * _CAP_GAP


def _cap_width(cap: str) -> float:
    """Measure it in units."""
    words = QFontMetricsF(sized_font(_MEASURED_AT)).horizontalAdvance(cap) / _MEASURED_AT
    return max(_CAP_HEIGHT, words + 0.7)


def _keys_by_text(commands: Sequence[Command]) -> dict[str, list[str]]:
    """Commands with the same keys share a line. The keypad's Enter goes without saying."""
    keys: dict[str, list[str]] = {}
    for command in commands:
        listed = keys.setdefault(command.text.rstrip("…"), [])
        listed += [key for key in command.keys if key not in ("Enter", *listed)]
    texts: dict[tuple[str, ...], list[str]] = {}
    for text, listed in keys.items():
        texts.setdefault(tuple(listed), []).append(text)
    return {" / ".join(each): list(listed) for listed, each in texts.items()}


def _native(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
