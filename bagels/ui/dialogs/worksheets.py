"""Choosing what goes on a worksheet, and where it is saved."""

import random
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from bagels.app.coaching.service import CoachService
from bagels.coach.puzzles import Puzzle, make_puzzles
from bagels.core.modes import PUZZLES
from bagels.core.puzzles import LEVELS, PUZZLE_LENGTHS, puzzle_rules
from bagels.core.record import Record
from bagels.core.rules import Rules
from bagels.ui.dialogs.common import Standard, confirm
from bagels.ui.dialogs.form import Form
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_words
from bagels.ui.widgets.label import Label
from bagels.ui.worksheet.pages import PER_PAGE
from bagels.ui.worksheet.pdf import pdf_path, write_worksheet

_PAGES = range(1, 11)


class Worksheets(Form):
    def __init__(self, parent: QWidget, coach: CoachService, record: Record) -> None:
        super().__init__(parent, tr("Worksheets"), Standard.Close)
        self._rules = puzzle_rules(record.rules)
        self._place_values = record.preferences.place_values
        about = tr(
            "A PDF to print: six fresh puzzles to a page, with the answers on pages of their own."
        )
        self.column.insertWidget(0, Label(about))
        grades = [tr("Mixed"), *(mode_words(mode).button for mode in PUZZLES)]
        self._grade = self.add_choice(tr("Difficulty"), grades, 0)
        length = PUZZLE_LENGTHS.index(self._rules.length)
        self._length = self.add_choice(tr("Digits in a code"), PUZZLE_LENGTHS, length)
        self._pages = self.add_choice(tr("Pages of puzzles"), _PAGES, 0)
        self._save = self.add_button(tr("Save…"), self._choose_file)
        self._save.setDefault(True)
        self._coach = coach
        self.finished.connect(lambda: coach.cancel(self))
        self._grade.setFocus()

    def _choose_file(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = folder if Path(folder).is_dir() else str(Path.home())
        chooser = QFileDialog(self, tr("Save the Worksheet"), folder, "PDF (*.pdf)")
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("pdf")
        chooser.selectFile(tr("Bagels worksheet") + ".pdf")
        chooser.fileSelected.connect(self._take_name)
        chooser.open()

    def _take_name(self, name: str) -> None:
        try:
            path = pdf_path(name)
        except OSError as error:
            self._cannot_write(name, error)
            return
        if path != Path(name) and path.exists():  # the chooser has asked about another name
            question = tr("{path} is there already. Replace it?").format(path=path)
            confirm(self, question, tr("Replace"), partial(self._make, path))
        else:
            self._make(path)

    def _make(self, path: Path) -> None:
        grade = self._grade.index
        pages = _PAGES[self._pages.index]
        # Always digits: emoji are pictures in colour, which photocopy badly.
        rules = Rules(PUZZLE_LENGTHS[self._length.index], leading_zero=self._rules.leading_zero)
        self._save.setEnabled(False)
        self.tell(tr("Making up the puzzles…"))
        levels = (grade,) if grade else LEVELS
        seed = random.getrandbits(64)
        write = partial(self._write, path, rules)
        query = partial(make_puzzles, rules, levels, pages * PER_PAGE, seed)
        failed = partial(self._finish, tr("The coach stopped unexpectedly. Please try again."))
        self._coach.ask(self, query, write, failed, size=pages)

    def _write(self, path: Path, rules: Rules, puzzles: tuple[Puzzle, ...]) -> None:
        try:
            write_worksheet(path, rules, puzzles, self._place_values)
        except OSError as error:
            self._cannot_write(path, error)
        else:
            self._finish(tr("Saved as {path}").format(path=path))

    def _cannot_write(self, path: Path | str, error: OSError) -> None:
        text = tr("{path} could not be written: {cause}. Choose another place.")
        self._finish(text.format(path=path, cause=error.strerror))

    def _finish(self, text: str) -> None:
        self._save.setEnabled(True)
        self._save.setFocus()
        self.tell(text)
