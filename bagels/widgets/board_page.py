"""The board, with the keys or a result beside or under it."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bagels.core.record import Preferences
from bagels.core.rules import CLASSIC
from bagels.widgets.actions import Action
from bagels.widgets.board_card import BoardCard, BoardInput
from bagels.widgets.board_model import BoardView
from bagels.widgets.confetti import Confetti
from bagels.widgets.face import Face, Mood, Speech
from bagels.widgets.keypad import Keypad, KeysView
from bagels.widgets.painting import unit
from bagels.widgets.parts import Card, Page, Part, Policy, SizedLabel
from bagels.widgets.style import set_tone
from bagels.widgets.theme import Arrangement, board_width

Direction = QBoxLayout.Direction
# In units:
_KEYS_WIDTH = 16
_KEY_ROW = 2.9
_PROJECTED_KEY_ROW = 2.6  # so that the keys stay smaller than the tiles
_ANY_HEIGHT = 2**24 - 1  # Qt's own limit


class ResultPanel(Card):
    """A face and a few words, which take the keypad's place at the end of a game."""

    def __init__(self, face: Face | None = None) -> None:
        super().__init__()
        self.face = face or Face()
        self._title = SizedLabel(1.45, bold=True, wraps=True)
        self._line = SizedLabel(1, muted=True, wraps=True)
        words = self.spaced(QVBoxLayout(), gap=0.3)
        words.addStretch()
        words.addWidget(self._title)
        words.addWidget(self._line)
        words.addStretch()
        self._column = QBoxLayout(Direction.TopToBottom, self)
        self._column.addStretch()
        self._column.addWidget(self.face)
        self._column.addLayout(words)
        self._column.addStretch()
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def show_result(self, said: Speech, outfit: Preferences) -> None:
        set_tone(self, "good" if said.mood is Mood.CHEERING else "")
        self.face.show_face(said.mood, outfit)
        self._title.setText(said.title)
        self._line.setText(said.text)

    def arrange(self, narrow: bool) -> None:
        self._column.setDirection(Direction.LeftToRight if narrow else Direction.TopToBottom)
        self._column.setStretch(2, narrow)
        self.spaced(self._column, gap=0.9, margin=0.7 if narrow else 1)
        self.face.set_side(6 if narrow else 9)
        self._title.set_scale(1.2 if narrow else 1.45)
        across = Qt.AlignmentFlag.AlignLeft if narrow else Qt.AlignmentFlag.AlignHCenter
        for label in (self._title, self._line):
            label.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)


AnyPanel = TypeVar("AnyPanel", bound=ResultPanel)


class Side(Part):
    """The keypad, or a panel in its place."""

    def __init__(self) -> None:
        super().__init__()
        self.panel: ResultPanel | None = None
        self.view = KeysView(CLASSIC, {})
        self.keypad = Keypad()
        self._column = self.spaced(QVBoxLayout(self))
        self._column.addWidget(self.keypad)

    def show_keys(self, view: KeysView, actions: Mapping[str, Action]) -> None:
        self.view = view
        self.keypad.setVisible(view.has_keys)
        if view.has_keys:
            self.keypad.show_keys(view, actions)

    def show_panel(self, kind: type[AnyPanel]) -> AnyPanel:
        """Show the panel of this kind, which is made when it is first wanted."""
        panel = (
            next((each for each in self.findChildren(kind) if type(each) is kind), None) or kind()
        )
        if panel is not self.panel:
            self.hide_panel()
            self.panel = panel
            self._column.addWidget(panel)
            panel.show()
        return panel

    def hide_panel(self) -> None:
        if self.panel:
            self.panel.hide()
        self.panel = None

    def arrange(self, arrangement: Arrangement) -> None:
        compact = arrangement in (Arrangement.STACKED, Arrangement.PROJECTED)
        self.keypad.arrange(self.view.plan(compact))
        height = round(max(len(self.keypad.plan), 3) * _PROJECTED_KEY_ROW * unit(self))
        self.keypad.setMaximumHeight(
            height if arrangement is Arrangement.PROJECTED else _ANY_HEIGHT
        )
        if self.panel:
            self.panel.arrange(narrow=compact)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(1, round(max(len(self.keypad.plan), 3) * _KEY_ROW * unit(self)))

    def hasHeightForWidth(self) -> bool:
        return False  # or a panel's text would decide


class BoardPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self._rules = CLASSIC
        self._confetti = Confetti(self)
        self.card = BoardCard()
        self.side = self.aside = Side()
        self._parts = QBoxLayout(Direction.LeftToRight, self)
        self._parts.addWidget(self.card)
        self._parts.addWidget(self.side)

    def show_board(self, view: BoardView, choose: BoardInput, description: str) -> None:
        self._rules = view.rules
        self.card.show_board(view, choose, description)
        if not any(row.won for row in view.rows):
            self._confetti.stop()  # it would slow the next game's first keys

    def celebrate(self) -> None:
        self._confetti.start()

    def parts(self) -> object:
        view = self.side.view
        return self.side.panel, view.has_keys, view.plan(False), len(self.card.tools.buttons)

    def arrange(self, arrangement: Arrangement) -> None:
        stacked = arrangement is Arrangement.STACKED
        projected = arrangement is Arrangement.PROJECTED
        self.side.arrange(arrangement)
        self.card.tools.arrange(narrow=stacked)
        self.card.table.keep_tiles(self.zoomed)
        self.spaced(self._parts, gap=0.5 if stacked else 0.8)
        self._parts.setDirection(Direction.TopToBottom if stacked else Direction.LeftToRight)
        if not projected and self._parts.indexOf(self.side) < 0:
            self._parts.addWidget(self.side)
        self._parts.setStretchFactor(self.card, board_width(self._rules))
        self._parts.setStretchFactor(self.side, 0 if stacked else _KEYS_WIDTH)
        self.side.setVisible(projected or self.side.view.has_keys or self.side.panel is not None)
        self.side.setSizePolicy(Policy.Ignored, Policy.Fixed if stacked else Policy.Ignored)

    def tab_stops(self) -> list[QWidget]:
        return [self.card, *self.card.tools.buttons, *self.side.keypad.keys]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        return self.card.place_for_focus(arriving, busy)
