"""What is beside or under the board: the keys, and above them whichever panel is open."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels import deferred
from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can, Panel
from bagels.ui.commands import Commands
from bagels.ui.panels.panel import SidePanel
from bagels.ui.panels.result import ResultPanel
from bagels.ui.style.appearance import animates
from bagels.ui.style.proportions import Scale
from bagels.ui.widgets.clue_pad import CluePad
from bagels.ui.widgets.confetti import Confetti
from bagels.ui.widgets.keypad import Keypad

# In units, and as shares of a stacked window's height.
_KEY_ROW = 3
_STACKED_SHARES = {Panel.NOTEBOOK: 0.28, Panel.FINDINGS: 0.16, Panel.REVIEW: 0.48}


class Side(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._panel = Panel.NONE
        self._leading = False
        self._keys = True
        self._panels: dict[Panel, SidePanel] = {}
        self._clue_pad: CluePad | None = None
        self._confetti: Confetti | None = None
        self._view: ViewState | None = None
        self._keypad = Keypad()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._keypad, 1)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        if Can.SEE_BOARD not in view.can:
            return
        self._panel = view.panel
        self._leading = Can.GIVE_CLUES in view.can
        self._keys = Can.TYPE in view.can or not self._leading
        if view.panel is not Panel.NONE and view.panel not in self._panels:
            self._panels[view.panel] = _make_panel(view.panel)
            self._column.insertWidget(0, self._panels[view.panel], 1)
        for kind, panel in self._panels.items():
            if kind is view.panel:
                panel.show_view(view, commands)
            panel.setVisible(kind is view.panel)
        self._celebrate(view)
        if self._leading and not self._clue_pad:
            self._clue_pad = CluePad()
            self._column.insertWidget(self._column.indexOf(self._keypad), self._clue_pad, 4)
        if self._clue_pad:
            self._clue_pad.show_view(view, commands)
            self._clue_pad.setVisible(self._leading)
        self._keypad.show_view(view, commands)
        self._keypad.setVisible(Can.GO in view.can)

    def _celebrate(self, view: ViewState) -> None:
        scored = view.row_scored_since(self._view or view)
        self._view = view
        if scored is not None and view.rows[scored].won and animates(view.preferences):
            self._confetti = self._confetti or Confetti(self)
            self._confetti.start()
        elif self._confetti and Can.GO in view.can:  # it would slow the next game's first keys
            self._confetti.stop()

    def stacked_height(self, window_height: int, unit: int) -> int:
        rows = 0 if self._panel is Panel.REVIEW else 4 if self._leading and self._keys else 3
        panel = _STACKED_SHARES.get(self._panel, 0) * window_height
        return round(rows * _KEY_ROW * unit + panel)

    def scale_to(self, scale: Scale) -> None:
        unit = scale.unit
        compact = scale.stacked or self._panel is not Panel.NONE
        gap = round(unit * 0.45)
        row = round(unit * _KEY_ROW)
        self._column.setSpacing(gap)
        self._keypad.arrange(gap, compact, with_digits=self._keys)
        key_rows = 3 if self._keys else 1
        _limit_height(self._keypad, key_rows * row - gap if compact else 0)
        if self._clue_pad:
            self._clue_pad.arrange(gap, across=compact)
            _limit_height(self._clue_pad, row - gap if compact and self._keys else 0)
        for panel in self._panels.values():
            panel.scale_to(scale)

    def tab_stops(self) -> list[QWidget]:
        panel = self._panels.get(self._panel)
        stops = panel.tab_stops() if panel else []
        return [*stops, *(self._clue_pad.keys if self._clue_pad else ()), *self._keypad.keys]


def _make_panel(kind: Panel) -> SidePanel:
    match kind:
        case Panel.NOTEBOOK:
            return deferred.notebook.Notebook()
        case Panel.FINDINGS:
            return deferred.findings.FindingsPanel()
        case Panel.REVIEW:
            return deferred.review.Review()
    return ResultPanel()


def _limit_height(widget: QWidget, height: int) -> None:
    """0 lets the widget take whatever room there is."""
    widget.setMinimumHeight(height)
    widget.setMaximumHeight(height or 2**24 - 1)
