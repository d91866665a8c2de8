"""The coach's face and all that it says. The strip keeps its height, so the board never moves."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLine,
)
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from bagels.core.clues import Clue
from bagels.core.rules import Rules
from bagels.text.language import tr
from bagels.text.symbols import STRESS, clue_explained, clue_meaning, clue_word
from bagels.widgets.actions import Action, Command
from bagels.widgets.buttons import Button, ButtonRow, CloseButton, TurnButton
from bagels.widgets.face import Face, Speech
from bagels.widgets.painting import (
    CHIP_HEIGHT,
    chip_width,
    draw_chip,
    sized_font,
    smooth_painter,
    unit,
)
from bagels.widgets.parts import Card, Label, Part, SizedLabel
from bagels.widgets.theme import SMALL_TEXT, Theme, theme_of

# In units:
_MARGIN = 0.55
_BUTTON_HEIGHT = 2.4


class Strip(Card):
    def __init__(self) -> None:
        super().__init__()
        self._narrow = False
        self._turns: dict[int, Action] = {}
        self._hide_legend: Callable[[], None] = lambda: None
        self._paging = False
        self.face = Face(1)
        self.words = Words()
        self._legend = Legend()
        self._offers = ButtonRow(height=_BUTTON_HEIGHT)
        self._back = TurnButton(-1, height=_BUTTON_HEIGHT)
        self._next = _NextButton(height=_BUTTON_HEIGHT)
        self._back.clicked.connect(lambda: self.turn(-1))
        self._next.clicked.connect(lambda: self.turn(+1))
        self._legend.close_button.clicked.connect(lambda: self._hide_legend())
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

    def show_speech(self, seen: Speech, heard: Speech, with_face: bool) -> None:
        self.face.show_mood(seen.mood)
        self.face.setVisible(with_face)
        self._beside_face.setContentsMargins(0 if with_face else unit(self) // 2, 0, 0, 0)
        self.words.show_words(seen.title, seen.text)
        self.words.setAccessibleName("\n".join(filter(None, [heard.title, heard.text])))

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
        self.show_turning()

    def parts(self) -> object:
        return [button.isHidden() for button in self._offers.buttons]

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

    def turn(self, offset: int) -> None:
        """Turn a page of the words that are showing. Past their ends, run Back or Next."""
        page = self.words.page + offset
        if page in range(self.words.page_count()):
            self.words.turn_to(page)
            self.show_turning()
        else:
            self._turns[offset].trigger()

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
        ways = [offset for offset, action in self._turns.items() if action.run]
        if not ways and not self._back.hasFocus() and not self._next.hasFocus():
            self._make_room(False)
        self._make_room(bool(ways) or self.words.page_count() > 1)
        last = self.words.page_count() - 1
        self.words.turn_to(min(self.words.page, last))
        self._back.setEnabled(self.words.page > 0 or -1 in ways)
        self._next.setEnabled(self.words.page < last or +1 in ways)
        self._paging = False

    def _make_room(self, for_buttons: bool) -> None:
        self._back.setVisible(for_buttons)
        self._next.setVisible(for_buttons)
        self._line.activate()


class _NextButton(Button):
    """It has the coach's colour: only the button that Return presses has the accent."""

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self.primary or not self.isEnabled():
            return super().colours(theme)
        return theme.coach, theme.on_colour


_NEW_LINE = "\N{LINE SEPARATOR}"
_IN_LINE = " · "


class Words(Label):
    """This shows text at one size, with its codes in bold."""

    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page = 0
        self._title = ""
        self._text = ""
        self._narrow = False
        self._laid_out: tuple[object, PagedText] | None = None
        self.setWordWrap(False)  # it wraps them itself, and asks for no more room
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_words(self, title: str, text: str) -> None:
        """In `text`, whatever stands between two STRESS characters is bold."""
        title = title.replace(STRESS, "")  # it is bold throughout
        if (title, text) != (self._title, self._text):
            self._title = title
            self._text = text
            self.page = 0
            self.setText("\n".join(filter(None, [title, text.replace(STRESS, "")])))

    def arrange(self, narrow: bool) -> None:
        self._narrow = narrow

    def line_height(self) -> int:
        return QFontMetrics(self.shown_font()).lineSpacing() + 1

    def shown_font(self) -> QFont:
        return sized_font(unit(self) * (1 if self._narrow else 1.1))

    def page_count(self) -> int:
        return len(self._pages()) if self._text else 1

    def turn_to(self, page: int) -> None:
        self.page = page
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._text:
            with QPainter(self) as painter:
                self._pages().draw(painter, self.page)

    def _pages(self) -> "PagedText":
        gap = _IN_LINE if self._narrow else _NEW_LINE
        title = self._title + gap if self._title else ""
        theme = theme_of(self.palette())
        wanted = (title, self._text, self.shown_font(), self.size(), theme)
        if not self._laid_out or self._laid_out[0] != wanted:
            self._laid_out = wanted, PagedText(*wanted)
        return self._laid_out[1]


class PagedText:
    def __init__(self, title: str, text: str, font: QFont, room: QSize, theme: Theme) -> None:
        self._room = room
        self._document = QTextDocument()  # its lines last only as long as it does
        self._document.setDefaultFont(font)
        self._document.setDocumentMargin(0)
        self._document.setTextWidth(room.width())
        cursor = QTextCursor(self._document)
        cursor.insertText(title, _format(theme.coach, bold=True))
        for order, piece in enumerate(text.replace("\n", " ").split(STRESS)):
            cursor.insertText(piece, _format(theme.text, bold=order % 2 == 1))
        self._document.size()  # which lays it out
        layout = self._document.firstBlock().layout()
        self._pages: list[list[QTextLine]] = []
        for line in map(layout.lineAt, range(layout.lineCount())):
            if not self._pages or line.rect().bottom() - self._pages[-1][0].y() > room.height():
                self._pages.append([])
            self._pages[-1].append(line)

    def __len__(self) -> int:
        return len(self._pages)

    def draw(self, painter: QPainter, page: int) -> None:
        lines = self._pages[min(page, len(self) - 1)]
        middle = (lines[0].y() + lines[-1].rect().bottom()) / 2
        for line in lines:
            line.draw(painter, QPointF(0, round(self._room.height() / 2 - middle)))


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
        self._grid = QGridLayout(self)
        for _, meaning in self._entries.values():
            meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_rules(self, rules: Rules) -> None:
        self.close_button.set_name(tr("Hide the legend"))
        for clue, (chip, meaning) in self._entries.items():
            chip.setText(clue_word(rules, clue))
            meaning.setText(clue_meaning(rules, clue))
            meaning.setAccessibleName(clue_explained(rules, clue))

    def arrange(self, stacked: bool) -> None:
        """Set the clues side by side, or else a line for each."""
        grid = self.spaced(self._grid, gap=0.25 if stacked else 0.5)
        for order, (chip, meaning) in enumerate(self._entries.values()):
            row, column = (order, 0) if stacked else (0, 2 * order)
            grid.addWidget(chip, row, column)
            grid.addWidget(meaning, row, column + 1)
            grid.setColumnStretch(2 * order + 1, not stacked or not order)
            grid.setRowStretch(order, stacked or not order)
        grid.addWidget(self.close_button, 0, 6, 3 if stacked else 1, 1)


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
            left = QPointF(0, self.height() / 2)
            draw_chip(painter, left, self._clue, self.text(), size, theme, height)
