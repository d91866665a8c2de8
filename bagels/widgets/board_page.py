"""The board, with the keys and perhaps a panel beside or under it."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bagels.core.record import Preferences
from bagels.core.rules import CLASSIC
from bagels.widgets.board_card import BoardCard, BoardInput
from bagels.widgets.board_table import BoardView
from bagels.widgets.confetti import Confetti
from bagels.widgets.face import Face, Mood, Speech
from bagels.widgets.keypad import CluePad, KeyActions, Keypad, KeysView
from bagels.widgets.page import Page
from bagels.widgets.painting import unit
from bagels.widgets.parts import Card, Part, SizedLabel, muted
from bagels.widgets.theme import Arrangement, Theme, board_width

Policy = QSizePolicy.Policy

# In units:
KEYS_WIDTH = 16
_KEY_ROW = 2.9
_PROJECTED_KEY_ROW = 2.6
_PANEL_HEIGHT = 13

_ANY_HEIGHT = 2**24 - 1  # Qt's own limit


class SidePanel(Card):
    wanted_width = KEYS_WIDTH  # beside the board, in units
    shows_face = False
    compact = False  # under the board, it takes just the room that the keys had

    def __init__(self) -> None:
        super().__init__()
        self.column = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def tab_stops(self) -> list[QWidget]:
        return []

    def arrange(self, narrow: bool) -> None:
        self.spaced(self.column, gap=0.4, margin=0.5 if narrow else 0.8)


class ResultPanel(SidePanel):
    """It takes the keypad's place at the end of a game."""

    shows_face = True
    compact = True

    def __init__(self, face: Face | None = None) -> None:
        super().__init__()
        self.face = face or Face()
        self._title = SizedLabel(1.45, bold=True, wraps=True)
        self._line = SizedLabel(1, ink=muted, wraps=True)
        words = self.spaced(QVBoxLayout(), gap=0.3)
        words.addStretch()
        words.addWidget(self._title)
        words.addWidget(self._line)
        words.addStretch()
        self.column.addStretch()
        self.column.addWidget(self.face)
        self.column.addLayout(words)
        self.column.addStretch()

    def colours(self, theme: Theme) -> tuple[str, str | None]:
        if self.face.mood is Mood.CHEERING:
            return theme.good_soft, theme.good
        return theme.card, None

    def show_result(self, said: Speech, outfit: Preferences) -> None:
        self.face.show_face(said.mood, outfit)
        self._title.setText(said.title)
        self._line.setText(said.text)
        self.update()

    def arrange(self, narrow: bool) -> None:
        directions = QBoxLayout.Direction
        self.column.setDirection(directions.LeftToRight if narrow else directions.TopToBottom)
        self.column.setStretch(2, narrow)
        self.spaced(self.column, gap=0.9, margin=0.7 if narrow else 1)
        self.face.set_side(6 if narrow else 9)
        self._title.set_scale(1.2 if narrow else 1.45)
        across = Qt.AlignmentFlag.AlignLeft if narrow else Qt.AlignmentFlag.AlignHCenter
        for label in (self._title, self._line):
            label.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)


AnyPanel = TypeVar("AnyPanel", bound=SidePanel)


class Side(Part):
    def __init__(self) -> None:
        super().__init__()
        self.panel: SidePanel | None = None
        self.view = KeysView(CLASSIC, {})
        self._arrangement = Arrangement.BESIDE
        self._panels: list[SidePanel] = []
        self._clue_pad: CluePad | None = None
        self._keypad = Keypad()
        self._keys = QWidget()
        self._keys.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as a code runs
        self._key_column = self.spaced(QVBoxLayout(self._keys))
        self._key_column.addWidget(self._keypad)
        self._parts = self.spaced(QBoxLayout(QBoxLayout.Direction.TopToBottom, self))
        self._parts.addWidget(self._keys)

    def show_keys(self, view: KeysView, actions: KeyActions) -> None:
        self.view = view
        if view.has_clues and not self._clue_pad:
            self._clue_pad = CluePad()
            self._key_column.insertWidget(0, self._clue_pad)
        if self._clue_pad:
            self._clue_pad.show_clues(view.rules, actions.clues)
            self._clue_pad.setVisible(view.has_clues)
        if view.has_keys:
            self._keypad.show_keys(view, actions)

    def show_panel(self, kind: type[AnyPanel]) -> AnyPanel:
        """One panel of each kind is made, when it is first wanted."""
        panel = next((each for each in self._panels if isinstance(each, kind)), None)
        if not panel:
            panel = kind()
            self._panels.append(panel)
            self._parts.insertWidget(0, panel, 6)
        if panel is not self.panel:
            self.hide_panel()
            self.panel = panel
            panel.show()
        return panel

    def hide_panel(self) -> None:
        if self.panel:
            self.panel.hide()
        self.panel = None

    def arrange(self, arrangement: Arrangement) -> None:
        self._arrangement = arrangement
        view = self.view
        stacked = arrangement in (Arrangement.STACKED, Arrangement.PROJECTED)
        low = arrangement is Arrangement.LOW
        directions = QBoxLayout.Direction
        self._parts.setDirection(directions.LeftToRight if low else directions.TopToBottom)
        self._parts.setStretchFactor(self._keys, 3 if low else 4)
        self._keys.setVisible(view.has_keys and not (stacked and self.panel))
        if view.has_keys:
            self._keypad.arrange(stacked or bool(self.panel and not low), view.has_digits)
        self._key_column.setStretchFactor(self._keypad, self._keypad.rows)
        if self._clue_pad:
            across = stacked or view.has_digits
            self._clue_pad.arrange(across)
            self._key_column.setStretchFactor(self._clue_pad, 1 if across else 4)
        # The keys of a projected game stay smaller than its tiles.
        projected = arrangement is Arrangement.PROJECTED
        height = round(self._key_rows * _PROJECTED_KEY_ROW * unit(self))
        self._keys.setMaximumHeight(height if projected else _ANY_HEIGHT)
        if self.panel:
            self.panel.arrange(narrow=stacked)
        self.setMinimumWidth(self.panel.minimumWidth() if self.panel else 0)
        self.updateGeometry()

    def wanted_width(self) -> int:
        """Beside the board, it would like so many units."""
        if not self.panel:
            return KEYS_WIDTH
        beside_keys = self._arrangement is Arrangement.LOW and self.view.has_keys
        return self.panel.wanted_width + KEYS_WIDTH * beside_keys

    @property
    def _key_rows(self) -> int:
        return 4 if self.view.has_clues and self.view.has_digits else 3

    def sizeHint(self) -> QSize:
        height = (
            _PANEL_HEIGHT if self.panel and not self.panel.compact else self._key_rows * _KEY_ROW
        )
        return QSize(1, round(height * unit(self)))

    def hasHeightForWidth(self) -> bool:
        return False  # or a panel's text would decide

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def tab_stops(self) -> list[QWidget]:
        stops = self.panel.tab_stops() if self.panel else []
        return [*stops, *(self._clue_pad.keys if self._clue_pad else ()), *self._keypad.keys]


class BoardPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._rules = CLASSIC
        self._confetti: Confetti | None = None
        self.card = BoardCard()
        self.side = self.aside = Side()
        self._parts = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._parts.addWidget(self.card)
        self._parts.addWidget(self.side)
        self.card.setSizePolicy(Policy.Ignored, Policy.Ignored)

    @property
    def shows_face(self) -> bool:
        return bool(self.side.panel and self.side.panel.shows_face)

    def show_board(self, view: BoardView, choose: BoardInput, description: str) -> None:
        self._rules = view.rules
        self.card.show_board(view, choose, description)
        if view.revealing is not None and view.rows[view.revealing].won:
            self.celebrate()
        elif self._confetti and not any(row.won for row in view.rows):
            self._confetti.stop()  # it would slow the next game's first keys

    def celebrate(self) -> None:
        self._confetti = self._confetti or Confetti(self)
        self._confetti.start()

    def parts(self) -> object:
        view = self.side.view
        return (
            self.side.panel,
            view.has_keys,
            view.has_clues,
            view.has_digits,
            len(self.card.tools.buttons),
        )

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        directions = QBoxLayout.Direction
        self.side.arrange(arrangement)
        self.card.tools.arrange(narrow=stacked)
        self.card.table.keep_tiles(self.zoomed)
        self.spaced(self._parts, gap=0.5 if stacked else 0.8)
        self._parts.setDirection(directions.TopToBottom if stacked else directions.LeftToRight)
        self._parts.setStretchFactor(self.card, board_width(self._rules))
        projected = arrangement is Arrangement.PROJECTED
        if not projected and self._parts.indexOf(self.side) < 0:
            self._parts.addWidget(self.side)
        self._parts.setStretchFactor(self.side, 0 if stacked else self.side.wanted_width())
        self.side.setVisible(projected or self.side.view.has_keys or self.side.panel is not None)
        self.side.setSizePolicy(Policy.Ignored, Policy.Fixed if stacked else Policy.Ignored)

    def tab_stops(self) -> list[QWidget]:
        return [self.card, *self.card.tools.buttons, *self.side.tab_stops()]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        return self.card.place_for_focus(arriving, busy)
