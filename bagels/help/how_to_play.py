"""How to Play: the rules on one page, and the keys on another."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from bagels.help.rules_page import RulesPage
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import isolated, labelled, sentences, tr
from bagels.widgets.actions import Command
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.painting import sized_font, unit
from bagels.widgets.parts import Card, Part
from bagels.widgets.reading import Paragraph, Reading
from bagels.widgets.theme import SMALL_TEXT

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
        """Return the height that the longer page needs."""
        inside = width - 2 * self.margin
        pages = (self._rules, self._keys)
        return super().height_for(width) + max(page.height_of_text(inside) for page in pages)

    def _turn(self) -> None:
        page = self._keys if self._rules.isVisible() else self._rules
        self._pages.setCurrentWidget(page)
        page.paragraphs[0].setFocus()
        self._turn_button.setText(tr("Back") if page is self._keys else tr("Keys"))


_MOST_LISTED = 7  # keys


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
                self.add(Paragraph(labelled(text, _keys_text(keys))), lines)
            lines.addStretch()
        tab = tr("Tab moves between the board and the buttons.")
        self.add(Paragraph(sentences(tab, tr("The arrows read the rows, and Space marks a tile."))))


def _keys_by_text(commands: Sequence[Command]) -> dict[str, list[str]]:
    """Return the names of the keys, by the text of their command."""
    keys: dict[str, list[str]] = {}
    for command in commands:
        listed = keys.setdefault(command.text.rstrip("…"), [])
        listed += [key for key in command.keys if key not in ("Enter", *listed)]
    texts: dict[tuple[str, ...], list[str]] = {}
    for text, listed in keys.items():
        texts.setdefault(tuple(listed), []).append(text)
    return {" / ".join(each): list(listed) for listed, each in texts.items()}


def _keys_text(keys: list[str]) -> str:
    names = [QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys]
    is_a_run_of_digits = len(keys) > _MOST_LISTED
    return isolated(f"{names[0]}–{keys[-1][-1]}" if is_a_run_of_digits else ", ".join(names))
