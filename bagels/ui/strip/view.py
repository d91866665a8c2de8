"""The coach's face and all that it says. The strip keeps its height, so the board never moves."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QWidget

from bagels.app.view_state import ViewState
from bagels.core.phases.kinds import Can, Panel
from bagels.ui.commands.table import Commands
from bagels.ui.strip.legend import Legend
from bagels.ui.strip.words import Words
from bagels.ui.style.painting import unit
from bagels.ui.style.theme import Theme
from bagels.ui.text.remarks import speech
from bagels.ui.text.symbols import spoken, stressed
from bagels.ui.widgets.button_row import ButtonRow
from bagels.ui.widgets.buttons import Button, TurnButton
from bagels.ui.widgets.card import Card
from bagels.ui.widgets.face import Face

# In units:
_MARGIN = 0.55
_BUTTON_HEIGHT = 2.4


class Strip(Card):
    def __init__(self) -> None:
        super().__init__()
        self._narrow = False
        self._can = Can.ALWAYS
        self._paging = False
        self.face = Face(1)
        self.words = Words()
        self._legend = Legend()
        self._offers = ButtonRow(height=_BUTTON_HEIGHT)
        self._back = TurnButton(-1, height=_BUTTON_HEIGHT)
        self._next = _NextButton(height=_BUTTON_HEIGHT)
        self._back.clicked.connect(lambda: self._commands.coach.previous_page.run())
        self._next.clicked.connect(lambda: self._commands.coach.next_page.run())
        self._legend.close_button.clicked.connect(lambda: self._commands.window.hide_legend.run())
        self.words.resized.connect(self.show_turning)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        buttons = self.spaced(QHBoxLayout(), gap=0.4)
        buttons.addStretch()
        for part in (self._offers, self._back, self._next):
            buttons.addWidget(part, 0, Qt.AlignmentFlag.AlignVCenter)
        self._beside_face = self.spaced(QBoxLayout(QBoxLayout.Direction.LeftToRight))
        self._beside_face.addWidget(self.words, 1)
        self._beside_face.addWidget(self._legend, 1)
        self._beside_face.addLayout(buttons)
        self._line = QHBoxLayout(self)
        self._line.addWidget(self.face)
        self._line.addLayout(self._beside_face, 1)

    def colours(self, theme: Theme) -> tuple[str, str | None]:
        return theme.accent_soft, None

    def show_view(self, view: ViewState, commands: Commands) -> None:
        self._commands = commands
        self._can = view.can
        said = speech(view, stressed)
        heard = speech(view, spoken)
        legend = not said.text and view.preferences.legend
        self.face.show_mood(said.mood)
        on_card = view.panel is Panel.RESULT and not view.elsewhere
        self.face.setVisible(not on_card)
        self._beside_face.setContentsMargins(unit(self) // 2 if on_card else 0, 0, 0, 0)
        self.words.show_words(said.title, said.text)
        self.words.setAccessibleName("\n".join(filter(None, [heard.title, heard.text])))
        self.words.setVisible(not legend)
        self._legend.show_rules(view.slot.rules)
        self._legend.setVisible(legend)
        self._offers.show_commands(commands.offers(view), view, commands.default(view))
        self._back.set_name(commands.coach.previous_page.text)
        self._next.setText(commands.coach.next_page.text)
        self._next.set_primary(commands.default(view) is commands.coach.next_page)
        self.show_turning()

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow
        directions = QBoxLayout.Direction
        self._beside_face.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self.spaced(self._beside_face, gap=0.1 if narrow else 0.8)
        self.spaced(self._line, gap=0.5 if narrow else 0.9, margin=_MARGIN)
        self.face.set_side(2.7 if narrow else 3.8)
        self.words.arrange(narrow)
        self._legend.arrange(narrow or any(not each.isHidden() for each in self._offers.buttons))
        self.updateGeometry()

    def turn(self, offset: int) -> bool:
        """Turn a page of the words that are showing. Return False if they have no such page."""
        page = self.words.page + offset
        if page not in range(self.words.page_count()):
            return False
        self.words.turn_to(page)
        self.show_turning()
        return True

    def tab_stops(self) -> list[QWidget]:
        return [*self._offers.buttons, self._back, self._next, self._legend.close_button]

    def sizeHint(self) -> QSize:
        lines = 4 if self._narrow else 3
        around = 2 * _MARGIN + (_BUTTON_HEIGHT + 0.1 if self._narrow else 0)
        return QSize(1, lines * self.words.line_height() + round(around * unit(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_turning(self) -> None:
        """Back and Next take room from the words, so first see whether those fit without them."""
        if self._paging:
            return
        self._paging = True
        needed = bool(self._can & (Can.PREVIOUS_BEAT | Can.NEXT_BEAT))
        if not needed and not self._back.hasFocus() and not self._next.hasFocus():
            self._make_room(False)
        self._make_room(needed or self.words.page_count() > 1)
        last = self.words.page_count() - 1
        self.words.turn_to(min(self.words.page, last))
        self._back.setEnabled(self.words.page > 0 or Can.PREVIOUS_BEAT in self._can)
        self._next.setEnabled(self.words.page < last or Can.NEXT_BEAT in self._can)
        self._paging = False

    def _make_room(self, for_buttons: bool) -> None:
        self._back.setVisible(for_buttons)
        self._next.setVisible(for_buttons)
        self._line.activate()


class _NextButton(Button):
    """In the coach's colour: only the button that Return presses has the accent."""

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.primary or not self.isEnabled():
            return super().colours(theme)
        return theme.coach, theme.on_colour
