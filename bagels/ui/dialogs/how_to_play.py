"""How to Play: the rules on one page, and the keys on another."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QStackedWidget, QWidget

from bagels.ui.commands.command import Command
from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.dialogs.keys_page import KeysPage
from bagels.ui.dialogs.rules_page import RulesPage
from bagels.ui.style.painting import sized_font, unit
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.text.language import tr

_WIDE = 50  # units, from which things stand side by side


class HowToPlay(Dialog):
    def __init__(self, parent: QWidget, groups: Mapping[str, Sequence[Command]]) -> None:
        super().__init__(parent, tr("How to Play"), Standard.Close)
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
