"""The coach's face and all that it says. The strip keeps its height, so the board never moves."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QWidget

from bagels.core.clues import Clue
from bagels.core.record import Preferences
from bagels.core.rules import Rules
from bagels.text.symbols import STRESS, clue_explained, clue_meaning, clue_word
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button, ButtonRow, IconButton
from bagels.widgets.face import Face, Mood, Speech
from bagels.widgets.painting import SMALLEST_TEXT, chip_width, draw_chip, picture, sized_font, unit
from bagels.widgets.parts import Card, FittedLabel, Label, Part, Policy, headroom
from bagels.widgets.style import set_tone
from bagels.widgets.theme import SMALL_TEXT, Arrangement, current_theme

# In units:
_MARGIN = 0.55
_BUTTON_HEIGHT = 2.4
_LINES = {Arrangement.STACKED: 4, Arrangement.PROJECTED: 5}  # where the buttons are under the words


class Strip(Card):
    def __init__(self) -> None:
        super().__init__()
        self.face = Face()
        self.words = Words()
        self.offers = ButtonRow(_BUTTON_HEIGHT)
        self._legend = Legend()
        self._speaker = IconButton("speaker", height=_BUTTON_HEIGHT)
        self._back = IconButton("back", 1, _BUTTON_HEIGHT)
        self._back.repeats = True
        self._next = Button(height=_BUTTON_HEIGHT)
        set_tone(self._next, "coach")  # only the button that Return presses has the accent
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)
        buttons = self.spaced(QHBoxLayout(), gap=0.4)
        buttons.addStretch()
        for part in (self._speaker, self.offers, self._back, self._next):
            buttons.addWidget(part, 0, Qt.AlignmentFlag.AlignVCenter)
        self._beside_face = self.spaced(QBoxLayout(QBoxLayout.Direction.LeftToRight))
        self._beside_face.addWidget(self.words, 1)
        self._beside_face.addWidget(self._legend, 1)
        self._beside_face.addLayout(buttons)
        self._line = QHBoxLayout(self)
        self._line.addWidget(self.face)
        self._line.addLayout(self._beside_face, 1)

    def show_speech(
        self, seen: Speech, heard: Speech, outfit: Preferences, with_face: bool
    ) -> None:
        set_tone(self, "bad" if seen.mood is Mood.MISSED else "")
        self.face.show_face(seen.mood, outfit)
        self.face.setVisible(with_face)
        self.words.setIndent(0 if with_face else unit(self) // 2)
        self.words.show_words(seen)
        self.words.setAccessibleName("\n".join(filter(None, [heard.title, heard.text])))

    def show_legend(self, rules: Rules | None) -> None:
        """Show the legend for these rules in place of the words, or with None the words."""
        self.words.setVisible(not rules)
        self._legend.setVisible(bool(rules))
        if rules:
            self._legend.show_rules(rules)

    def show_actions(
        self,
        offers: Sequence[Action],
        speak: Action,
        back: Action,
        forward: Action,
        default: Command | None,
    ) -> None:
        self.offers.show_actions(offers, default)
        self._speaker.show_action(speak)
        self._speaker.setVisible(bool(self.words.plain))
        for button, action in (self._back, back), (self._next, forward):
            button.show_action(action, default)
            button.setVisible(bool(back.run or forward.run))

    def arrange(self, arrangement: Arrangement) -> None:
        narrow = arrangement in _LINES
        directions = QBoxLayout.Direction
        self._beside_face.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self.spaced(self._beside_face, gap=0.1 if narrow else 0.8)
        self.spaced(self._line, gap=0.5 if narrow else 0.9, margin=_MARGIN)
        self.face.set_side(2.7 if narrow else 3.8)
        self.words.arrange(in_line=arrangement is Arrangement.STACKED)
        self._legend.arrange(narrow or bool(self.offers.buttons))
        line = QFontMetrics(self.words.wanted_font()).lineSpacing() + 1
        around = 2 * _MARGIN + (_BUTTON_HEIGHT + 0.1 if narrow else 0)
        self.setFixedHeight(_LINES.get(arrangement, 3) * line + round(around * unit(self)))

    def tab_stops(self) -> list[QWidget]:
        return [*self.offers.buttons, self._back, self._next, self._speaker]


class Words(FittedLabel):
    """All that is said at once: a coloured title, and a text whose codes are bold."""

    def __init__(self) -> None:
        super().__init__(1.1)
        self.plain = ""
        self._speech = Speech()
        self._in_line = False
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setContentsMargins(0, 0, 0, 0)  # they clip rich text, so a cell gives the headroom

    def show_words(self, speech: Speech) -> None:
        """Show a speech. In its text, whatever stands between two STRESS characters is bold."""
        self._speech = speech
        self.plain = "\n".join(filter(None, [speech.title, speech.text])).replace(STRESS, "")
        theme = current_theme()
        ink = {Mood.MISSED: theme.bad, Mood.PRETENDING: theme.pretend}.get(speech.mood, theme.coach)
        title = f"<b style='color: {ink}'>{escape(speech.title.replace(STRESS, ''))}</b>"
        pieces = enumerate(escape(speech.text).split(STRESS))
        text = "".join(f"<b>{piece}</b>" if order % 2 else piece for order, piece in pieces)
        between = " · " if self._in_line else "<br>"
        cell = f"<table dir=rtl width='100%'><tr><td style='padding-top: {headroom(self)}px'>"
        body = f"{cell}<p dir=rtl>" if self.isRightToLeft() else "<p dir=ltr>"
        self.setText(f"{body}{title + between if speech.title else ''}{text}")

    def arrange(self, in_line: bool) -> None:
        self._in_line = in_line
        self.set_scale(1 if in_line else 1.1)
        self.show_words(self._speech)

    def fit(self) -> None:
        for size in range(self.wanted_font().pixelSize(), SMALLEST_TEXT, -1):
            self.setFont(sized_font(size))
            if self.heightForWidth(self.width()) <= self.height():
                break


class Legend(Part):
    """What the three clues mean, while the coach is silent."""

    def __init__(self) -> None:
        super().__init__()
        self._entries = {clue: (Label(), FittedLabel(SMALL_TEXT)) for clue in Clue}
        self._grid = QGridLayout(self)
        self._drawn: object = None

    def show_rules(self, rules: Rules) -> None:
        self._rules = rules
        for clue, (_, meaning) in self._entries.items():
            meaning.setText(clue_meaning(rules, clue))
            meaning.setAccessibleName(clue_explained(rules, clue))
        self._draw_chips()

    def arrange(self, stacked: bool) -> None:
        """Set the clues side by side, or else a line for each."""
        grid = self.spaced(self._grid, gap=0.25 if stacked else 0.5)
        for order, (chip, meaning) in enumerate(self._entries.values()):
            row, column = (order, 0) if stacked else (0, 2 * order)
            grid.addWidget(chip, row, column)
            grid.addWidget(meaning, row, column + 1)
            grid.setRowStretch(order, stacked or not order)
            grid.setColumnStretch(2 * order + 1, not (stacked and order))
        if self._drawn:
            self._draw_chips()

    def _draw_chips(self) -> None:
        size, theme = unit(self) * SMALL_TEXT, current_theme()
        if (self._rules.clues, size, theme) == self._drawn:
            return
        self._drawn = self._rules.clues, size, theme
        height = round(size * 1.55)
        for clue, (chip, _) in self._entries.items():
            word = clue_word(self._rules, clue)
            draw = partial(
                draw_chip,
                left=QPointF(0, height / 2),
                clue=clue,
                word=word,
                size=size,
                theme=theme,
                height=height,
            )
            chip.setPixmap(picture(QSize(round(chip_width(word, size)) + 1, height), draw))
