"""Qt can start with no display, to draw text into a file."""

import shutil
import subprocess

from tests.desktop import python, require

WRITE_PDF = """
import sys
from PySide6.QtGui import QPainter, QPdfWriter
from bagels.shell.qt import start_qt
app = start_qt(needs_display=False)
writer = QPdfWriter(sys.argv[1])
with QPainter(writer) as painter:
    painter.drawText(500, 500, "Fermi")
"""


def test_a_pdf_written_with_no_display_has_real_text(tmp_path):
    require(shutil.which("pdftotext"), "poppler-utils")
    pdf = tmp_path / "page.pdf"
    done = python("-c", WRITE_PDF, pdf, QT_QPA_PLATFORM="", QT_QPA_FONTDIR="")
    assert done.returncode == 0, done.stderr
    assert subprocess.check_output(["pdftotext", pdf, "-"]).strip() == b"Fermi"
