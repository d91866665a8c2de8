"""About Bagels."""

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QLabel, QWidget

from bagels import __version__
from bagels.ui.dialogs.common import Dialog, Standard
from bagels.ui.text.language import tr
from bagels.ui.widgets.label import Label


def about(parent: QWidget, visits: int) -> Dialog:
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
    return dialog
