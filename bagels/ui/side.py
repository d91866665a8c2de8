"""What is beside or under the board: the keys, and whichever panel is open."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can, Panel
from bagels.ui.commands.table import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.style.painting import unit
from bagels.ui.style.proportions import Arrangement
from bagels.ui.widgets.clue_pad import CluePad
from bagels.ui.widgets.keypad import Keypad
from bagels.ui.widgets.part import Part

# In units:
_KEYS_WIDTH = 16
_PANEL_WIDTH = 34
_REVIEW_WIDTH = 24
_KEY_ROW = 2.9
_PANEL_HEIGHT = 13


class Side(Part):
    def __init__(self) -> None:
        super().__init__()
        self._panel = Panel.NONE
        self._can = Can.ALWAYS
        self._arrangement = Arrangement.BESIDE
        self._panels: dict[Panel, SidePanel] = {}
        self._clue_pad: CluePad | None = None
        self._keypad = Keypad()
        self._keys = QWidget()
        self._key_column = self.spaced(QVBoxLayout(self._keys))
        self._key_column.addWidget(self._keypad)
        self._parts = self.spaced(QBoxLayout(QBoxLayout.Direction.TopToBottom, self))
        self._parts.addWidget(self._keys)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._panel = view.panel
        self._can = view.can
        if view.panel is not Panel.NONE and view.panel not in self._panels:
            self._panels[view.panel] = _make_panel(view.panel)
            self._parts.insertWidget(0, self._panels[view.panel], 6)
        for kind, panel in self._panels.items():
            if kind is view.panel:
                panel.show_view(view, commands)
            panel.setVisible(kind is view.panel)
        leading = Can.GIVE_CLUES in view.can
        if leading and not self._clue_pad:
            self._clue_pad = CluePad()
            self._key_column.insertWidget(0, self._clue_pad)
        if self._clue_pad:
            self._clue_pad.show_view(view, commands)
            self._clue_pad.setVisible(leading)
        self._keypad.show_view(view, commands)

    def arrange(self, arrangement: Arrangement) -> None:
        self._arrangement = arrangement
        stacked = arrangement is Arrangement.STACKED
        low = arrangement is Arrangement.LOW
        has_panel = self._panel is not Panel.NONE
        directions = QBoxLayout.Direction
        self._parts.setDirection(directions.LeftToRight if low else directions.TopToBottom)
        self._parts.setStretchFactor(self._keys, 3 if low else 4)
        has_keys = bool(self._can & (Can.GO | Can.CHOOSE_DIGIT))
        self._keys.setVisible(has_keys and not (stacked and has_panel))
        self._keypad.arrange(stacked or (has_panel and not low), self._has_digits)
        self._key_column.setStretchFactor(self._keypad, self._keypad.rows)
        if self._clue_pad:
            across = stacked or self._has_digits
            self._clue_pad.arrange(across)
            self._key_column.setStretchFactor(self._clue_pad, 1 if across else 4)
        for panel in self._panels.values():
            panel.arrange(narrow=stacked)
        self.updateGeometry()

    def wanted_width(self) -> int:
        """Beside the board, in units."""
        if self._panel in (Panel.NONE, Panel.RESULT):
            return _KEYS_WIDTH
        if self._panel in (Panel.REVIEW, Panel.CHOICE):
            return _REVIEW_WIDTH
        beside_keys = self._arrangement is Arrangement.LOW and Can.GO in self._can
        return _PANEL_WIDTH + _KEYS_WIDTH if beside_keys else _PANEL_WIDTH

    def sizeHint(self) -> QSize:
        """Its height under the board. The result takes just the room that the keys had."""
        rows = 4 if Can.GIVE_CLUES | Can.TYPE in self._can else 3
        height = rows * _KEY_ROW if self._panel in (Panel.NONE, Panel.RESULT) else _PANEL_HEIGHT
        return QSize(1, round(height * unit(self)))

    def hasHeightForWidth(self) -> bool:
        return False  # or a panel's text would decide

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def tab_stops(self) -> list[QWidget]:
        panel = self._panels.get(self._panel)
        stops = panel.tab_stops() if panel else []
        return [*stops, *(self._clue_pad.keys if self._clue_pad else ()), *self._keypad.keys]

    @property
    def _has_digits(self) -> bool:
        return Can.TYPE in self._can or Can.GIVE_CLUES not in self._can


def _make_panel(kind: Panel) -> SidePanel:
    match kind:
        case Panel.NOTEBOOK:
            return deferred.notebook.Notebook()
        case Panel.REVIEW:
            return deferred.review.Review()
        case Panel.CHOICE:
            return deferred.choice.Choice()
    return deferred.result.ResultPanel()
