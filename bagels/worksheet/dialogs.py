"""Making a new worksheet, and opening an earlier one."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bagels.assets import languages
from bagels.core.modes import PUZZLES
from bagels.core.notices import Notice, Topic
from bagels.core.rules import Rules
from bagels.core.tricks import MIXED, PUZZLE_LENGTHS, puzzle_lengths, puzzle_rules
from bagels.learn.stops import STAGES, Stop
from bagels.learn.words import stop_name
from bagels.shell.screen import App
from bagels.text.language import (
    day_text,
    isolated,
    labelled,
    language_in_use,
    language_name,
    speaking,
    tr,
)
from bagels.text.names import mode_words
from bagels.text.notices import notice_text
from bagels.widgets.dialog import Standard, confirm
from bagels.widgets.fields import ItemList, on_card
from bagels.widgets.forms import Form, save_as
from bagels.widgets.parts import Label
from bagels.worksheet.paper import SIZES, usual_size
from bagels.worksheet.pdf import PUZZLE_COUNTS, write_worksheet
from bagels.worksheet.problems import Sheet, mixed_sheet, stage_sheet, worked_out
from bagels.worksheet.screen import project
from bagels.worksheet.shelf import Shelved, shelve, shelved
from bagels.worksheet.words import sheet_contents

_STAGES = STAGES[:-1]  # Prove It needs the coach


class SheetForm(Form):
    """A form that saves a PDF. A subclass adds its own fields, and then calls `add_printing`."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app.window, title, Standard.Close)
        self.app = app
        self.folder = app.players.roster.folder
        self.coach = app.controller.coach
        self.finished.connect(lambda: self.coach.cancel(self))

    def add_printing(self) -> None:
        names = list(map(language_name, languages()))
        self._language = self.add_choice(
            tr("Language"), names, languages().index(language_in_use())
        )
        sizes = [size.capitalize() for size in SIZES]
        self._paper = self.add_choice(tr("Paper"), sizes, list(SIZES).index(usual_size()))
        self.save = self.add_button(tr("Save…"), self._choose_file)

    def query(self) -> tuple[Callable[[], Sheet], int]:
        """Return what the coach is asked for the sheet, and about how many hints' work that is."""
        raise NotImplementedError

    def label(self) -> str:
        """Return what tells its file from the last one."""
        raise NotImplementedError

    def saved(self, sheet: Sheet) -> str:
        """Return anything more that there is to tell."""
        return ""

    def _choose_file(self) -> None:
        language = languages()[self._language.currentIndex()]
        parts = [tr("Bagels worksheet"), self.label(), language * (language != language_in_use())]
        name = " ".join(filter(None, parts)) + ".pdf"
        save_as(self, tr("Save the Worksheet"), name, self._make, self._cannot_write)

    def _make(self, path: Path) -> None:
        self.save.setEnabled(False)
        self.tell(tr("Making the worksheet…"))
        query, size = self.query()
        self.coach.ask(self, query, partial(self._write, path), self.coach_failed, size)

    def _write(self, path: Path, sheet: Sheet) -> None:
        place_values = self.app.controller.state.record.preferences.place_values
        try:
            with speaking(languages()[self._language.currentIndex()]):
                write_worksheet(path, sheet, list(SIZES)[self._paper.currentIndex()], place_values)
        except OSError as error:
            self._cannot_write(path, error)
        else:
            self._finish(Notice(Topic.FILE_SAVED, path=path), self.saved(sheet))

    def coach_failed(self) -> None:
        self._finish(Notice(Topic.COACH_FAILED))

    def _cannot_write(self, path: Path, error: OSError) -> None:
        self._finish(Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path))

    def _finish(self, notice: Notice, more: str = "") -> None:
        self.save.setEnabled(True)
        self.save.setFocus()
        self.tell(f"{notice_text(notice)}\n{more}".strip())


class Worksheets(SheetForm):
    def __init__(self, app: App, stage: Stop | None) -> None:
        super().__init__(app, tr("Worksheets"))
        self._rules = puzzle_rules(app.controller.state.record.rules)
        about = tr("A PDF to print, with the answers on pages of their own.")
        self.column.insertWidget(0, Label(about))
        contents = [tr("Puzzles"), *map(stop_name, _STAGES)]
        self._stage = self.add_choice(
            tr("Puzzles or a stage"), contents, [None, *_STAGES].index(stage)
        )
        difficulties = [tr("Mixed"), *(mode_words(mode).button for mode in PUZZLES)]
        self._difficulty = self.add_choice(tr("Difficulty"), difficulties, 0)
        length = PUZZLE_LENGTHS.index(self._rules.length)
        self._length = self.add_choice(tr("Digits in a code"), PUZZLE_LENGTHS, length)
        self._count = self.add_choice(tr("Number of puzzles"), PUZZLE_COUNTS, 0)
        self._earlier = self.add_button(tr("Earlier Sheets…"), self._show_earlier)
        self._earlier.setEnabled(any(shelved(self.folder)))
        self.add_printing()
        self.save.setDefault(True)
        self._stage.activated.connect(self._follow_stage)
        self._difficulty.activated.connect(self._keep_length_possible)
        self._length.activated.connect(self._keep_length_possible)
        self._follow_stage(self._stage.currentIndex())
        self._stage.setFocus()

    def query(self) -> tuple[Callable[[], Sheet], int]:
        if self._stage.currentIndex():  # all day, the sheet that Show the Stage has
            seed = self.app.controller.state.today.toordinal()
            return partial(stage_sheet, _STAGES[self._stage.currentIndex() - 1], seed), 1
        # Always digits: emoji are pictures in colour, which photocopy badly.
        rules = Rules(
            PUZZLE_LENGTHS[self._length.currentIndex()], leading_zero=self._rules.leading_zero
        )
        difficulties = (
            (self._difficulty.currentIndex(),) if self._difficulty.currentIndex() else MIXED
        )
        count = PUZZLE_COUNTS[self._count.currentIndex()]
        return partial(mixed_sheet, rules, difficulties, count, random.getrandbits(64)), count // 4

    def label(self) -> str:
        chosen = self._stage if self._stage.currentIndex() else self._difficulty
        return f"{chosen.currentText()} {self.app.controller.state.today}"

    def saved(self, sheet: Sheet) -> str:
        try:
            shelve(self.folder, sheet, self.app.controller.state.today)
        except OSError as error:
            text = tr(
                "It could not be added to the earlier sheets: {cause}.", "as in: Permission denied"
            )
            return text.format(cause=error.strerror or str(error))
        self._earlier.setEnabled(True)
        return tr("Earlier Sheets can show it on a projector.")

    def _follow_stage(self, index: int) -> None:
        for field in self._difficulty, self._length, self._count:
            self.fields.setRowVisible(field, not index)

    def _keep_length_possible(self) -> None:
        if PUZZLE_LENGTHS[self._length.currentIndex()] not in puzzle_lengths(
            self._difficulty.currentIndex()
        ):
            self._length.setCurrentIndex(PUZZLE_LENGTHS.index(Rules().length))
            self.tell(tr("An Expert puzzle needs at least three digits."))

    def _show_earlier(self) -> None:
        self.reject()
        EarlierSheets(self.app).present(36, 34)


class EarlierSheets(SheetForm):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Earlier Sheets"))
        self.sheets = ItemList(tr("Earlier Sheets"))
        self.column.insertWidget(0, on_card(self.sheets), 1)
        self._delete = self.add_button(tr("Delete…"), self._ask_before_deleting)
        self.add_printing()
        self._show = self.add_button(tr("Show", "a worksheet, on the screen"), self._project)
        self._show.setDefault(True)
        self.sheets.doubleClicked.connect(self._project)
        self._list()

    def query(self) -> tuple[Callable[[], Sheet], int]:
        sheet = self._chosen.sheet
        return partial(worked_out, sheet), len(sheet.problems)

    def label(self) -> str:
        return str(self._chosen.sheet.number)

    @property
    def _chosen(self) -> Shelved:
        return self._shelved[self.sheets.currentRow()]

    def _list(self) -> None:
        self._shelved, unreadable = shelved(self.folder)
        self.sheets.show_items(
            " · ".join([str(sheet.number), sheet_contents(sheet), day_text(made)])
            for _, made, sheet in self._shelved
        )
        self.sheets.setCurrentRow(0)
        self.sheets.setFocus()
        for button in self._delete, self.save, self._show:
            button.setEnabled(bool(self._shelved))
        if unreadable:
            self.tell(
                tr("{path} cannot be read, and is left out.", "as in: a path").format(
                    path=isolated(str(unreadable[0]))
                )
            )

    def _project(self) -> None:
        def show(sheet: Sheet) -> None:
            self.accept()
            self.app.controller.run(partial(project, sheet=sheet))

        query, size = self.query()
        self.coach.ask(self, query, show, self.coach_failed, size)

    def _ask_before_deleting(self) -> None:
        chosen = self._chosen

        def delete() -> None:
            try:
                chosen.path.unlink(missing_ok=True)
            except OSError as error:
                self.tell(labelled(str(chosen.path), error.strerror))
            self._list()

        question = tr("Delete sheet {number} from this list? Its PDF stays.")
        confirm(self, question.format(number=chosen.sheet.number), tr("Delete"), delete)


def choose_worksheet(app: App, stage: Stop | None = None) -> None:
    Worksheets(app, stage).present(34)
