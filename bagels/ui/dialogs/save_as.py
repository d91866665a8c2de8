"""Asking where to save a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from bagels.storage.files import with_ending
from bagels.ui.dialogs.common import confirm
from bagels.ui.text.language import tr

_LAST_FOLDER = "folder last saved in"


def save_as(
    parent: QWidget,
    title: str,
    suggestion: str,
    then: Callable[[Path], None],
    failed: Callable[[Path, OSError], None],
) -> None:
    """The name that is chosen gets the ending of `suggestion`, if it lacks it."""
    ending = Path(suggestion).suffix
    app = QCoreApplication.instance()
    assert app

    def take(name: str) -> None:
        try:
            path = with_ending(name, ending)
        except OSError as error:
            failed(Path(name), error)
            return
        app.setProperty(_LAST_FOLDER, str(path.parent))
        if path != Path(name) and path.exists():  # the chooser has asked about another name
            question = tr("{path} is there already. Replace it?").format(path=path)
            confirm(parent, question, tr("Replace"), partial(then, path))
        else:
            then(path)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = app.property(_LAST_FOLDER) or documents
    folder = folder if Path(folder).is_dir() else str(Path.home())
    chooser = QFileDialog(parent, title, folder, f"{ending[1:].upper()} (*{ending})")
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(ending)
    chooser.selectFile(suggestion)
    chooser.fileSelected.connect(take)
    chooser.open()
