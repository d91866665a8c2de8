"""About Bagels, and showing the settings folder."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLabel

from bagels import __version__
from bagels.assets import system_environment
from bagels.core.notices import Notice, Topic
from bagels.shell.screen import App
from bagels.text.language import tr
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.parts import Label


def show_about(app: App) -> None:
    parent = app.window
    visits = app.controller.store.computer.visits
    dialog = Dialog(parent, tr("About Bagels"), Standard.Close)
    icon = QLabel()
    icon.setPixmap(parent.windowIcon().pixmap(QSize(80, 80), parent.devicePixelRatio()))
    licence = tr(
        "Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL."
    )
    for label in (
        icon,
        Label(f"Bagels {__version__}", bold=True),
        Label(tr("Pico Fermi Bagels, the code-breaking game.")),
        Label(tr("Visit #{number}").format(number=visits)),
        Label(licence.format(version=qVersion()), muted=True),
    ):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        dialog.column.addWidget(label)
    dialog.present(28)


def show_settings_folder(app: App) -> None:
    folder = app.players.roster.folder
    show_folder(folder)
    app.tell(Notice(Topic.SETTINGS_FOLDER, path=folder))


def show_folder(folder: Path) -> None:
    with system_environment():
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
