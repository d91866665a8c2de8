"""How to Play. Its pictures are painted by the board's own code, so they always match it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPaintEvent
from PySide6.QtWidgets import QWidget

from bagels.core.rows import Row
from bagels.core.rules import CLASSIC, judge
from bagels.ui.board.row_painter import paint_clues, paint_guess
from bagels.ui.board.sizes import Sizes
from bagels.ui.command import Command
from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.style.painting import smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.speech import row_spoken
from bagels.ui.widgets.reading import Paragraph, Reading

_SECRET = "123"


class HowToPlay(Dialog):
    def __init__(self, parent: QWidget, commands: Sequence[Command]) -> None:
        super().__init__(parent, tr("How to Play"), Standard.Close)
        self._page = Reading()
        self.column.addWidget(self._page)
        self._add_rules()
        self._add(
            tr("Getting help"),
            tr(
                "Hint comes in three presses: a nudge, the reasoning, and then a guess. A helped "
                "win counts, but does not add to your streak."
            ),
            tr(
                "The notebook is a grid for your own marks. After a game, Review shows what each "
                "guess achieved."
            ),
        )
        self._add(
            tr("More ways to play"),
            tr(
                "Ways to Play has other rules, a daily code, puzzles, games with a friend, and "
                "more. Each keeps its own tally, and switching sets a game aside at no cost."
            ),
        )
        tab = tr(
            "Tab moves between the board, the notebook and the buttons. In the notebook, the "
            "arrows move and Space marks."
        )
        self._add(tr("Keys"), tab, *_keys(commands))
        self._page.setFocus()

    def _add(self, heading: str, *paragraphs: str) -> None:
        self._page.add(Paragraph(heading, bold=True))
        for text in paragraphs:
            self._page.add(Paragraph(text))

    def _add_rules(self) -> None:
        self._add(
            tr("Crack the code"),
            tr(
                "The computer hides three different digits; the first may be 0. You have six "
                "guesses, and each earns clues. Suppose that the code is 123:"
            ),
        )
        examples = {
            "456": tr("Bagels: no digit is in the code."),
            "361": tr("Pico: a digit is in the code, but in another place. Here, 3 and 1."),
            "132": tr(
                "Fermi: a digit is in its right place. Fermis always come first, so the order "
                "of the clues gives no place away."
            ),
            "123": tr("Three Fermis win."),
        }
        for number, (guess, text) in enumerate(examples.items(), start=1):
            self._page.add(
                _Example(Row(CLASSIC, number, guess, judge(CLASSIC, _SECRET, guess)), text)
            )
        typing = tr(
            "The brackets mark where the next digit goes. Type or click three digits, then press "
            "Go. New Game in the middle of a game counts as a loss; closing the window does not."
        )
        typing += " " + tr("Typing a digit that is already in the row takes it out again.")
        self._page.add(_Example(Row(CLASSIC, None, "4XX", cursor=1), typing))


class _Example(Paragraph):
    """A row of the board, with a paragraph about it."""

    def __init__(self, row: Row, text: str) -> None:
        super().__init__(text, f"{row_spoken(row)} {text}")
        self._row = row
        self._height = round(unit(self) * 3.4)
        self.setContentsMargins(4, self._height + 2, 4, unit(self) // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = theme_of(self.palette())
        size = unit(self)
        sizes = Sizes.fitting(CLASSIC, size, min(self.width(), size * 36), self._height)
        cell = QRectF(0, 2, self.width(), self._height)
        with smooth_painter(self) as painter:
            paint_guess(painter, cell, self._row, sizes, theme)
            paint_clues(painter, cell.adjusted(sizes.guess_width, 0, 0, 0), self._row, sizes, theme)


def _keys(commands: Sequence[Command]) -> list[str]:
    keys: dict[str, list[str]] = {}
    for command in commands:
        keys.setdefault(command.text.rstrip("…"), []).extend(command.keys)
    line = tr("{command}: {keys}")
    return [line.format(command=text, keys=_key_list(names)) for text, names in keys.items()]


def _key_list(names: list[str]) -> str:
    shown = [QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText) for name in names]
    return f"{shown[0]}–9" if len(shown) == 10 else ", ".join(shown)
