"""Choosing what goes on a worksheet, and where it is saved."""

import random
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bagels.coach.sheets import Sheet, mixed_sheet, trick_sheet
from bagels.core.modes import PUZZLES
from bagels.core.notices import Notice, Topic
from bagels.core.record import Record
from bagels.core.rules import Rules
from bagels.core.tricks import (
    MIXED,
    PUZZLE_LENGTHS,
    TRICKS,
    puzzle_lengths,
    puzzle_rules,
)
from bagels.shell.coach_service import CoachService
from bagels.shell.screen import App
from bagels.text.language import tr
from bagels.text.names import mode_words
from bagels.text.notices import notice_text
from bagels.text.tricks import trick_name
from bagels.widgets.dialog import Standard
from bagels.widgets.forms import Form, save_as
from bagels.widgets.parts import Label
from bagels.worksheet.pages import PER_PAGE
from bagels.worksheet.paper import SIZES, usual_size
from bagels.worksheet.pdf import write_worksheet

_PAGES = range(1, 11)


class Worksheets(Form):
    def __init__(self, parent: QWidget, coach: CoachService, record: Record) -> None:
        super().__init__(parent, tr("Worksheets"), Standard.Close)
        self._rules = puzzle_rules(record.rules)
        self._place_values = record.preferences.place_values
        about = tr(
            "A PDF to print: four fresh puzzles to a page, with the answers on pages of their own."
        )
        self.column.insertWidget(0, Label(about))
        tricks = [tr("Any", "trick to practise"), *map(trick_name, TRICKS)]
        self._trick = self.add_choice(tr("Trick to practise"), tricks, 0)
        difficulties = [tr("Mixed"), *(mode_words(mode).button for mode in PUZZLES)]
        self._difficulty = self.add_choice(tr("Difficulty"), difficulties, 0)
        length = PUZZLE_LENGTHS.index(self._rules.length)
        self._length = self.add_choice(tr("Digits in a code"), PUZZLE_LENGTHS, length)
        self._pages = self.add_choice(tr("Pages of puzzles"), _PAGES, 0)
        sizes = [size.capitalize() for size in SIZES]
        self._paper = self.add_choice(tr("Paper"), sizes, list(SIZES).index(usual_size()))
        self._save = self.add_button(tr("Save…"), self._choose_file)
        self._save.setDefault(True)
        self._coach = coach
        self._trick.chosen.connect(self._follow_trick)
        self._difficulty.chosen.connect(self._keep_length_possible)
        self._length.chosen.connect(self._keep_length_possible)
        self.finished.connect(lambda: coach.cancel(self))
        self._trick.setFocus()

    def _follow_trick(self, index: int) -> None:
        """A trick decides the difficulty, and its puzzles have three digits."""
        self._difficulty.setEnabled(not index)
        self._length.setEnabled(not index)
        if index:
            self._difficulty.show_index(0)
            self._length.show_index(PUZZLE_LENGTHS.index(Rules().length))

    def _keep_length_possible(self) -> None:
        if PUZZLE_LENGTHS[self._length.index] not in puzzle_lengths(self._difficulty.index):
            self._length.show_index(PUZZLE_LENGTHS.index(Rules().length))
            self.tell(tr("An Expert puzzle needs at least three digits."))

    def _choose_file(self) -> None:
        name = tr("Bagels worksheet") + ".pdf"
        save_as(self, tr("Save the Worksheet"), name, self._make, self._cannot_write)

    def _make(self, path: Path) -> None:
        pages = _PAGES[self._pages.index]
        count = pages * PER_PAGE
        seed = random.getrandbits(64)
        if self._trick.index:
            query = partial(trick_sheet, TRICKS[self._trick.index - 1], count, seed)
        else:
            # Always digits: emoji are pictures in colour, which photocopy badly.
            rules = Rules(PUZZLE_LENGTHS[self._length.index], leading_zero=self._rules.leading_zero)
            difficulties = (self._difficulty.index,) if self._difficulty.index else MIXED
            query = partial(mixed_sheet, rules, difficulties, count, seed)
        self._save.setEnabled(False)
        self.tell(tr("Making up the puzzles…"))
        failed = partial(self._finish, Notice(Topic.COACH_FAILED))
        self._coach.ask(self, query, partial(self._write, path), failed, size=pages)

    def _write(self, path: Path, sheet: Sheet) -> None:
        try:
            write_worksheet(path, sheet, list(SIZES)[self._paper.index], self._place_values)
        except OSError as error:
            self._cannot_write(path, error)
        else:
            self._finish(Notice(Topic.FILE_SAVED, path=path))

    def _cannot_write(self, path: Path, error: OSError) -> None:
        self._finish(Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path))

    def _finish(self, notice: Notice) -> None:
        self._save.setEnabled(True)
        self._save.setFocus()
        self.tell(notice_text(notice))


def choose_worksheet(app: App) -> None:
    Worksheets(app.window, app.controller.coach, app.controller.state.record).present(30)
