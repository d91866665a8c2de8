"""The coach's face and all that it says. The strip keeps its height, so the board never moves."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from bagels.core.clues import Clue
from bagels.core.record import Preferences
from bagels.core.rules import Rules
from bagels.text.language import tr
from bagels.text.symbols import STRESS, clue_explained, clue_meaning, clue_word
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button, ButtonRow, CloseButton, IconButton, TurnButton
from bagels.widgets.face import Face, Mood, Speech
from bagels.widgets.painting import (
    CHIP_HEIGHT,
    SMALLEST_TEXT,
    chip_width,
    draw_chip,
    polygon,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.widgets.parts import Card, Label, Part, SizedLabel
from bagels.widgets.theme import SMALL_TEXT, Arrangement, Theme, theme_of

# In units:
_MARGIN = 0.55
_BUTTON_HEIGHT = 2.4

_LINES = {Arrangement.STACKED: 4, Arrangement.PROJECTED: 5}  # where the buttons are under the words


class Strip(Card):
    def __init__(self) -> None:
        super().__init__()
        self._narrow = False
        self._lines = 3
        self._turns: dict[int, Action] = {}
        self._hide_legend: Callable[[], None] = lambda: None
        self.face = Face()
        self.words = Words()
        self._legend = Legend()
        self._speaker = _SpeakerButton(height=_BUTTON_HEIGHT)
        self._speaker.clicked.connect(lambda: self._read_aloud.trigger())
        self._offers = ButtonRow(height=_BUTTON_HEIGHT)
        self._back = TurnButton(-1, height=_BUTTON_HEIGHT)
        self._next = _NextButton(height=_BUTTON_HEIGHT)
        self._back.clicked.connect(lambda: self._turns[-1].trigger())
        self._next.clicked.connect(lambda: self._turns[+1].trigger())
        self._legend.close_button.clicked.connect(lambda: self._hide_legend())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        buttons = self.spaced(QHBoxLayout(), gap=0.4)
        buttons.addStretch()
        for part in (self._speaker, self._offers, self._back, self._next):
            buttons.addWidget(part, 0, Qt.AlignmentFlag.AlignVCenter)
        self._beside_face = self.spaced(QBoxLayout(QBoxLayout.Direction.LeftToRight))
        self._beside_face.addWidget(self.words, 1)
        self._beside_face.addWidget(self._legend, 1)
        self._beside_face.addLayout(buttons)
        self._line = QHBoxLayout(self)
        self._line.addWidget(self.face)
        self._line.addLayout(self._beside_face, 1)

    def colours(self, theme: Theme) -> tuple[str, str | None]:
        missed = self.face.mood is Mood.MISSED
        return (theme.bad_soft, theme.bad) if missed else (theme.accent_soft, None)

    def show_speech(
        self, seen: Speech, heard: Speech, outfit: Preferences, with_face: bool
    ) -> None:
        if seen.mood is not self.face.mood:
            self.update()
        self.face.show_face(seen.mood, outfit)
        self.face.setVisible(with_face)
        edge = 0 if with_face else unit(self) // 2
        self._beside_face.setContentsMargins(edge, 0, edge, 0)
        self.words.show_words(seen)
        self.words.setAccessibleName("\n".join(filter(None, [heard.title, heard.text])))

    def show_speaker(self, action: Action) -> None:
        self._read_aloud = action
        self._speaker.set_name(action.text)
        self._speaker.setVisible(bool(self.words.text()))

    def show_legend(self, rules: Rules | None, hide: Callable[[], None]) -> None:
        """With rules, it takes the place of the words."""
        self._hide_legend = hide
        self.words.setVisible(not rules)
        self._legend.setVisible(bool(rules))
        if rules:
            self._legend.show_rules(rules)

    def show_actions(
        self, offers: Sequence[Action], back: Action, forward: Action, default: Command | None
    ) -> None:
        self._turns = {-1: back, +1: forward}
        self._offers.show_actions(offers, default)
        self._back.set_name(back.text)
        self._next.setText(forward.text)
        self._next.set_primary(default is forward.command)
        for button, action in (self._back, back), (self._next, forward):
            button.setVisible(bool(back.run or forward.run))
            button.setEnabled(action.run is not None)

    def parts(self) -> object:
        return [button.isHidden() for button in self._offers.buttons]

    def arrange(self, arrangement: Arrangement) -> None:
        self._lines = _LINES.get(arrangement, 3)
        narrow = self._narrow = arrangement in _LINES
        directions = QBoxLayout.Direction
        self._beside_face.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self.spaced(self._beside_face, gap=0.1 if narrow else 0.8)
        self.spaced(self._line, gap=0.5 if narrow else 0.9, margin=_MARGIN)
        self.face.set_side(2.7 if narrow else 3.8)
        self.words.arrange(arrangement is Arrangement.STACKED)
        self._legend.arrange(narrow or any(not each.isHidden() for each in self._offers.buttons))
        self.updateGeometry()

    def tab_stops(self) -> list[QWidget]:
        return [
            *self._offers.buttons,
            self._back,
            self._next,
            self._speaker,
            self._legend.close_button,
        ]

    def sizeHint(self) -> QSize:
        around = 2 * _MARGIN + (_BUTTON_HEIGHT + 0.1 if self._narrow else 0)
        return QSize(1, self._lines * self.words.line_height() + round(around * unit(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _SpeakerButton(IconButton):
    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach = unit(self) * 0.6
        corners = ((-1, -0.35), (-0.55, -0.35), (0, -0.8), (0, 0.8), (-0.55, 0.35), (-1, 0.35))
        stroke(painter, ink, reach / 5)
        for radius in reach * 0.55, reach:
            wave = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(rect.center())
            painter.drawArc(wave, -45 * 16, 90 * 16)
        painter.setBrush(QColor(ink))
        painter.drawPath(polygon([rect.center() + QPointF(x, y) * reach for x, y in corners]))


class _NextButton(Button):
    """It has the coach's colour: only the button that Return presses has the accent."""

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.primary or not self.isEnabled():
            return super().colours(theme)
        return theme.coach, theme.on_colour


_NEW_LINE = "\N{LINE SEPARATOR}"
_IN_LINE = " · "


class Words(Label):
    """This shows all that is said at once, with its codes in bold. A long text is set smaller."""

    def __init__(self) -> None:
        super().__init__()
        self._speech = Speech()
        self._narrow = False
        self._laid_out: tuple[object, QTextDocument] | None = None
        self.setWordWrap(False)  # it wraps them itself, and asks for no more room
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_words(self, speech: Speech) -> None:
        """In its text, whatever stands between two STRESS characters is bold."""
        if speech != self._speech:
            self._speech = speech
            self.setText("\n".join(filter(None, [speech.title, speech.text])).replace(STRESS, ""))
            self.update()

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow

    def line_height(self) -> int:
        return QFontMetrics(self._wanted_font()).lineSpacing() + 1

    def shown_font(self) -> QFont:
        return self._document().defaultFont()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._speech.text:
            document = self._document()
            with QPainter(self) as painter:
                painter.translate(0, round((self.height() - document.size().height()) / 2))
                document.drawContents(painter)

    def _wanted_font(self) -> QFont:
        return sized_font(unit(self) * (1 if self._narrow else 1.1))

    def _document(self) -> QTextDocument:
        wanted = (self._speech, self._wanted_font(), self.size(), theme_of(self.palette()))
        if not self._laid_out or self._laid_out[0] != wanted:
            self._laid_out = wanted, self._fitted(*wanted)
        return self._laid_out[1]

    def _fitted(self, speech: Speech, font: QFont, room: QSize, theme: Theme) -> QTextDocument:
        document = QTextDocument()
        option = document.defaultTextOption()
        option.setTextDirection(self.layoutDirection())
        document.setDefaultTextOption(option)
        document.setDocumentMargin(0)
        document.setTextWidth(room.width())
        cursor = QTextCursor(document)
        if speech.title:
            ink = {Mood.MISSED: theme.bad, Mood.PRETENDING: theme.pretend}.get(speech.mood)
            title = speech.title.replace(STRESS, "") + (_IN_LINE if self._narrow else _NEW_LINE)
            cursor.insertText(title, _format(ink or theme.coach, bold=True))
        for order, piece in enumerate(speech.text.replace("\n", " ").split(STRESS)):
            cursor.insertText(piece, _format(theme.text, bold=order % 2 == 1))
        for size in range(font.pixelSize(), SMALLEST_TEXT, -1):
            document.setDefaultFont(sized_font(size))
            if document.size().height() <= room.height():
                break
        return document


def _format(ink: str, bold: bool) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(ink))
    look.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return look


class Legend(Part):
    """It says what the three clues mean, while the coach is silent."""

    def __init__(self) -> None:
        super().__init__()
        self._entries = {clue: (_Chip(clue), SizedLabel(SMALL_TEXT)) for clue in Clue}
        self.close_button = CloseButton()
        self._stacked = False
        self._grid = QGridLayout(self)
        for _, meaning in self._entries.values():
            meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_rules(self, rules: Rules) -> None:
        self.close_button.set_name(tr("Hide the legend"))
        before = [meaning.text() for _, meaning in self._entries.values()]
        for clue, (chip, meaning) in self._entries.items():
            chip.setText(clue_word(rules, clue))
            meaning.setText(clue_meaning(rules, clue))
            meaning.setAccessibleName(clue_explained(rules, clue))
        if [meaning.text() for _, meaning in self._entries.values()] != before:
            self._share_width()

    def arrange(self, stacked: bool) -> None:
        """Set the clues side by side, or else a line for each."""
        grid = self.spaced(self._grid, gap=0.25 if stacked else 0.5)
        for order, (chip, meaning) in enumerate(self._entries.values()):
            row, column = (order, 0) if stacked else (0, 2 * order)
            grid.addWidget(chip, row, column)
            grid.addWidget(meaning, row, column + 1)
            grid.setRowStretch(order, stacked or not order)
        grid.addWidget(self.close_button, 0, 6, 3 if stacked else 1, 1)
        self._stacked = stacked
        self._share_width()

    def _share_width(self) -> None:
        """Each meaning gets as much as it needs, so that none is set smaller than the others."""
        for order, (_, meaning) in enumerate(self._entries.values()):
            share = not order if self._stacked else meaning.sizeHint().width()
            self._grid.setColumnStretch(2 * order + 1, share)


class _Chip(Label):
    def __init__(self, clue: Clue) -> None:
        super().__init__()
        self._clue = clue
        self.setWordWrap(False)

    def sizeHint(self) -> QSize:
        return QSize(round(chip_width(self.text(), unit(self) * SMALL_TEXT)) + 1, unit(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = unit(self) * SMALL_TEXT
        theme = theme_of(self.palette())
        height = min(size * CHIP_HEIGHT, self.height())
        with smooth_painter(self) as painter:
            spare = self.width() - chip_width(self.text(), size)
            left = QPointF(spare if self.isRightToLeft() else 0, self.height() / 2)
            draw_chip(painter, left, self._clue, self.text(), size, theme, height)
