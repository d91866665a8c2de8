"""The ways to play, shown in place of the game: a card for each, the rules, and games set aside."""

from itertools import groupby

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from bagels.app.view_state import ViewState
from bagels.core.modes import CHALLENGE, MODES, Mode
from bagels.ui.announcer import describe
from bagels.ui.command import Command
from bagels.ui.commands import Commands
from bagels.ui.style.painting import draw_box, smooth_painter
from bagels.ui.style.proportions import SMALL_TEXT, Scale
from bagels.ui.style.theme import outline, theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_words, presets
from bagels.ui.text.speech import labelled, rules_meaning
from bagels.ui.text.ways import set_aside, way_badge, way_words
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.buttons import Button
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.label import Label
from bagels.ui.widgets.scroller import Scroller

_BUTTON_HEIGHT = 2.4
_FORWARDS: dict[int, bool] = {Qt.Key.Key_Right: True, Qt.Key.Key_Left: False}
_DOWNWARDS: dict[int, int] = {Qt.Key.Key_Down: +1, Qt.Key.Key_Up: -1}


class Ways(Scroller):
    def __init__(self) -> None:
        content = QWidget()
        super().__init__(content)
        ways = groupby(MODES.values(), lambda mode: mode.way)
        self._cards = [_WayCard(way, list(modes)) for way, modes in ways if way]
        self._rules_title = Label(bold=True, muted=True)
        self._rules = (ButtonRow(1), ButtonRow(1))
        self._waiting_title = Label(bold=True, muted=True)
        self._waiting = ButtonRow(1)
        self._waiting_count = 0
        self._scale = Scale(1, False)
        self._column = QVBoxLayout(content)
        self._grid = QGridLayout()
        self._rules_grid = QGridLayout()
        self.verticalScrollBar().rangeChanged.connect(self._leave_room_for_scroll_bar)
        self._column.addLayout(self._grid, 1)
        self._column.addWidget(self._rules_title)
        self._column.addLayout(self._rules_grid)
        self._column.addWidget(self._waiting_title)
        self._column.addWidget(self._waiting)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        for card in self._cards:
            card.show_view(view, commands)
        self.setFocusProxy(self._cards[0].buttons.buttons[0])
        rules = [_explained(command) for command in commands.choose.all_rules()]
        waiting = set_aside(view)
        half = len(rules) // 2
        self._rules_title.setText(tr("Rules"))
        self._rules[0].show_commands(rules[:half], view)
        self._rules[1].show_commands(rules[half:], view)
        self._waiting_title.setText(tr("Unfinished Games"))
        self._waiting.show_commands([commands.choose.slot(slot) for slot in waiting], view)
        self._waiting_count = len(waiting)
        for part in (self._waiting_title, self._waiting):
            part.setVisible(bool(waiting))
        self.scale_to(self._scale)

    def scale_to(self, scale: Scale) -> None:
        self._scale = scale
        unit, stacked = scale
        gap = round(unit * 0.45)
        height = round(unit * _BUTTON_HEIGHT)
        for layout in (self._column, self._grid, self._rules_grid):
            layout.setSpacing(gap)
        for order, card in enumerate(self._cards):
            card.scale_to(scale)
            self._grid.addWidget(card, *divmod(order, 1 if stacked else 2))
        for order, row in enumerate(self._rules):
            row.scale_to(scale)
            row.setFixedHeight(height)
            self._rules_grid.addWidget(row, *((order, 0) if stacked else (0, order)))
            self._rules_grid.setColumnStretch(order, 0 if stacked else len(row.buttons))
            self._grid.setColumnStretch(order, not (stacked and order))
        self._waiting.scale_to(scale, down=True)
        self._waiting.setFixedHeight(self._waiting_count * (height + gap))
        self._leave_room_for_scroll_bar()

    def _leave_room_for_scroll_bar(self) -> None:
        gap = self._column.spacing() if self.verticalScrollBar().maximum() else 0
        self._column.setContentsMargins(0, 0, gap, 0)

    def tab_stops(self) -> list[QWidget]:
        rows = (*(card.buttons for card in self._cards), *self._rules, self._waiting)
        return [button for row in rows for button in row.buttons]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        focus = self.focusWidget()
        if isinstance(focus, Button) and key in _FORWARDS:
            self.focusNextPrevChild(_FORWARDS[key])
        elif isinstance(focus, Button) and key in _DOWNWARDS:
            self._focus_next_line(focus, _DOWNWARDS[key])
        else:
            event.ignore()

    def _focus_next_line(self, focus: QWidget, direction: int) -> None:
        def distance(button: QWidget) -> tuple[int, int]:
            offset = button.mapTo(self, QPoint()) - focus.mapTo(self, QPoint())
            return offset.y() * direction, abs(offset.x())

        shown = [button for button in self.tab_stops() if button.isVisible()]
        if beyond := [button for button in shown if distance(button)[0] > focus.height() / 2]:
            nearest = min(beyond, key=distance)
            nearest.setFocus(Qt.FocusReason.TabFocusReason)
            self.ensureWidgetVisible(nearest)


def _explained(command: Command) -> Command:
    """A button's tip is also its description for a screen reader."""
    meanings = {name: rules_meaning(rules) for rules, name in presets().items()}
    meaning = meanings.get(command.text, tr("Choose the length, the clues and the other rules."))
    return command._replace(tip=lambda _: meaning)


class _WayCard(Card):
    """A click anywhere on it presses its first button."""

    def __init__(self, way: str, modes: list[Mode]) -> None:
        super().__init__()
        self._way = way
        self._modes = modes
        self._title = Label(bold=True)
        self._badge = _Badge()
        self._line = Label(muted=True)
        self._title.setWordWrap(False)
        self._line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons = ButtonRow(1, soft=True)
        top = QHBoxLayout()
        top.addWidget(self._title, 1)
        top.addWidget(self._badge)
        self._column = QVBoxLayout(self)
        self._column.addLayout(top)
        self._column.addWidget(self._line, 1)
        self._column.addWidget(self.buttons)

    def show_view(self, view: ViewState, commands: Commands) -> None:
        title, line = way_words(self._way, view)
        badge = way_badge(self._way, view)
        self._title.setText(title)
        self._line.setText(line)
        self._badge.setText(badge)
        self._badge.setVisible(bool(badge))
        choices = [
            commands.choose.mode(mode)._replace(text=mode_words(mode).button, chosen=None)
            for mode in self._modes
        ]
        if CHALLENGE in self._modes:
            choices.append(commands.paste_challenge._replace(text=tr("Paste a Code…")))
        self.buttons.show_commands(choices, view)
        for order, button in enumerate(self.buttons.buttons):
            button.setAccessibleName(labelled(title, button.text()))
            describe(button, "" if order else f"{line} {badge}".strip())

    def scale_to(self, scale: Scale) -> None:
        unit = scale.unit
        self._column.setContentsMargins(*[round(unit * 0.8), round(unit * 0.55)] * 2)
        self._column.setSpacing(round(unit * 0.2))
        self._title.set_size(unit * 1.2)
        self._badge.set_size(unit * SMALL_TEXT)
        self._badge.setContentsMargins(unit // 2, 0, unit // 2, 0)
        self.buttons.scale_to(scale)
        self.buttons.setFixedHeight(round(unit * _BUTTON_HEIGHT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(
            event.position().toPoint()
        ):
            self.buttons.run(0)


class _Badge(Label):
    def __init__(self) -> None:
        super().__init__(bold=True)
        self.setWordWrap(False)
        self.setForegroundRole(self.palette().ColorRole.Highlight)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), self.height() / 2, theme.tile, outline(theme))
        super().paintEvent(event)
