"""About Bagels."""

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from bagels import __version__
from bagels.ui.text.language import tr


def about(parent: QWidget, visits: int) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(tr("About Bagels"))
    box.setIconPixmap(parent.windowIcon().pixmap(QSize(80, 80), parent.devicePixelRatio()))
    box.setTextFormat(Qt.TextFormat.PlainText)
    lines = (
        f"Bagels {__version__}",
        tr("Pico Fermi Bagels, the code-breaking game."),
        tr("Visit #{number}").format(number=visits),
        tr(
            "Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL."
        ).format(version=qVersion()),
    )
    box.setText("\n\n".join(lines))
    box.setStandardButtons(QMessageBox.StandardButton.Close)
    return box
