"""A dialog of labelled fields, and those that ask for files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QFormLayout, QWidget

from bagels.storage.files import with_ending
from bagels.text.language import isolated, tr
from bagels.widgets.dialog import Dialog, Standard, confirm
from bagels.widgets.fields import Chooser
from bagels.widgets.painting import unit, wrapped
from bagels.widgets.parts import Card, Label, Policy


class Form(Dialog):
    def __init__(self, parent: QWidget, title: str, buttons: Standard) -> None:
        super().__init__(parent, title, buttons)
        card = Card()
        self.fields = card.spaced(QFormLayout(card), gap=0.4, margin=0.9)
        self.fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.column.addWidget(card)

    def add_choice(self, label: str, choices: Sequence[object], index: int) -> Chooser:
        field = Chooser()
        field.show_choices(label, list(map(str, choices)), index)
        field.setSizePolicy(Policy.Ignored, Policy.Fixed)
        self.fields.addRow(Label(label), field)
        return field

    def add_switch(self, label: str, on: bool) -> QCheckBox:
        width = min(self.room.width(), unit(self) * 28) - unit(self) * 7
        field = QCheckBox(wrapped(label, self.font(), width))  # Qt does not wrap its text
        field.setChecked(on)
        field.setAccessibleName(label)
        field.setSizePolicy(Policy.Fixed, Policy.Fixed)
        self.fields.addRow(field)
        return field


_LAST_FOLDER = "folder last used"


def save_as(
    parent: QWidget,
    title: str,
    suggestion: str,
    then: Callable[[Path], None],
    failed: Callable[[Path, OSError], None],
) -> None:
    """Ask where to save a file. The chosen name gets the ending of `suggestion` if it lacks it."""
    ending = Path(suggestion).suffix

    def take(name: str) -> None:
        try:
            path = with_ending(name, ending)
        except OSError as error:
            failed(Path(name), error)
            return
        _app().setProperty(_LAST_FOLDER, str(path.parent))
        if path != Path(name) and path.exists():  # the chooser has asked about another name
            question = tr("{path} is there already. Replace it?").format(path=isolated(str(path)))
            confirm(parent, question, tr("Replace"), partial(then, path))
        else:
            then(path)

    chooser = _file_chooser(parent, title, f"*{ending}")
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(ending)
    chooser.selectFile(suggestion)
    chooser.fileSelected.connect(take)
    chooser.open()


def open_files(parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], None]) -> None:
    def take(names: list[str]) -> None:
        paths = list(map(Path, names))
        _app().setProperty(_LAST_FOLDER, str(paths[0].parent))
        then(paths)

    chooser = _file_chooser(parent, title, f"{kinds};;" + tr("All files") + " (*)")
    chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
    chooser.filesSelected.connect(take, Qt.ConnectionType.QueuedConnection)  # it closes first
    chooser.open()


def _file_chooser(parent: QWidget, title: str, filters: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = _app().property(_LAST_FOLDER) or documents
    folder = folder if Path(folder).is_dir() else str(Path.home())
    chooser = QFileDialog(parent, title, folder, filters)
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return chooser


def _app() -> QCoreApplication:
    app = QCoreApplication.instance()
    assert app
    return app
