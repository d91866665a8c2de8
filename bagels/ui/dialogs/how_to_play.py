"""How to Play. Its pictures are painted by the board's own code, so they always match it."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QImage, QKeySequence, QTextDocument
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from bagels.app.rows import Row
from bagels.core.rules import CLASSIC, judge
from bagels.ui.board.row_painter import Sizes, paint_clues, paint_guess
from bagels.ui.command import Command
from bagels.ui.style.painting import smooth_painter, unit
from bagels.ui.style.theme import theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clues_written, row_written
from bagels.ui.widgets.page import Page

_SECRET = "123"


class HowToPlay(QDialog):
    def __init__(self, parent: QWidget, commands: Sequence[Command]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("How to Play"))
        self._page = Page()
        self._page.setAccessibleName(tr("How to Play"))
        self._page.document().setDocumentMargin(unit(self) * 1.5)
        self._page.setHtml(self._rules() + _more(commands))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self._page)
        column.addWidget(buttons)
        self.resize((QSize(50, 51) * unit(self)).boundedTo(self.screen().availableSize() * 0.9))

    def _rules(self) -> str:
        examples = {
            "456": tr("Bagels: no digit is in the code."),
            "361": tr("Pico: a digit is in the code, but in another place. Here, 3 and 1."),
            "132": tr(
                "Fermi: a digit is in its right place. Fermis always come first, so the order "
                "of the clues gives no place away."
            ),
            "123": tr("Three Fermis win."),
        }
        html = _heading(tr("Crack the code")) + _paragraph(
            tr(
                "The computer hides three different digits; the first may be 0. You have six "
                "guesses, and each earns clues. Suppose that the code is 123:"
            )
        )
        for number, (guess, text) in enumerate(examples.items(), start=1):
            row = Row(CLASSIC, number, guess, judge(CLASSIC, _SECRET, guess))
            html += f"<p>{self._picture(row)}<br>{escape(text)}</p>"
        typing = tr(
            "The brackets mark where the next digit goes. Type or click three digits, then press "
            "Go. New Game in the middle of a game counts as a loss; closing the window does not."
        )
        typing += " " + tr("Typing a digit that is already in the row takes it out again.")
        return (
            html
            + f"<p>{self._picture(Row(CLASSIC, None, '4XX', cursor=1))}<br>{escape(typing)}</p>"
        )

    def _picture(self, row: Row) -> str:
        size, ratio, theme = unit(self), self.devicePixelRatio(), theme_of(self.palette())
        width, height = size * 36, round(size * 3.3)
        image = QImage(QSize(width, height) * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        sizes = Sizes.fitting(CLASSIC, size, width, height)
        with smooth_painter(image) as painter:
            paint_guess(painter, QRectF(0, 0, sizes.guess_width, height), row, sizes, theme)
            paint_clues(painter, QRectF(sizes.guess_width, 0, width, height), row, sizes, theme)
        kind = QTextDocument.ResourceType.ImageResource
        self._page.document().addResource(kind, QUrl(row.symbols), image)
        words = f"{row_written(row)} {clues_written(CLASSIC, row.clues)}"
        return f'<img src="{row.symbols}" alt="{words}" width="{width}" height="{height}">'


def _more(commands: Sequence[Command]) -> str:
    keys = {tr("Read earlier rows, or pick one to correct"): ["Up", "Down"]}
    for command in commands:
        keys.setdefault(command.label, []).extend(command.keys)
    rows = "".join(
        f"<tr><td><nobr><b>{escape(_keys(names))}</b></nobr></td><td>{escape(text)}</td></tr>"
        for text, names in keys.items()
    )
    modes = tr(
        "The Game menu has other rules, a daily code, challenges to send, and games in which a "
        "friend leads or the computer guesses. Each keeps its own tally, and switching sets a "
        "game aside at no cost."
    )
    coach = tr(
        "Hint shows the coach's guess and its reason. A helped win counts, but does not add to "
        "your streak. After a game, Review shows what each guess achieved."
    )
    return (
        _heading(tr("Keys"))
        + f'<table cellpadding="3">{rows}</table>'
        + _heading(tr("More ways to play"))
        + _paragraph(modes)
        + _paragraph(tr("In Beginner, each place gets its own clue, in order."))
        + _paragraph(coach)
    )


def _keys(names: list[str]) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    shown = [QKeySequence(name).toString(native) for name in names]
    return f"{shown[0]}–9" if shown[-1].endswith("9") else ", ".join(shown)


def _heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"
