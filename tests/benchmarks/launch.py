"""Launch to first paint, and memory then, against a bare PySide6 window in the same run."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bagels.assets import APP_ID
from bagels.storage.store import Store
from tests.desktop import GAME, ROOT, end

ROUNDS = 41
BUNDLE = ROOT / "build" / "bundle" / "bagels-game" / "bagels-game"
BARE = """
from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import (
    QApplication, QMainWindow, QPushButton, QTableView, QVBoxLayout, QWidget
)
class Model(QAbstractTableModel):
    def rowCount(self, parent): return 6
    def columnCount(self, parent): return 2
    def data(self, index, role): return "X" if role == Qt.ItemDataRole.DisplayRole else None
app = QApplication([])
window, page, table, model = QMainWindow(), QWidget(), QTableView(), Model()
table.setModel(model)
column = QVBoxLayout(page)
column.addWidget(table)
column.addWidget(QPushButton("Go"))
window.setCentralWidget(page)
window.show()
app.exec()
"""
# A player who comes back, with games and tallies in every mode.
FIXTURE = ROOT / "tests" / "fixtures" / "format-1.ini"
# Qt logs each flush of a window's pixels to the screen, so all are timed alike, from outside.
PAINTED = {"QT_LOGGING_RULES": "qt.widgets.painting.info=true", "QT_FORCE_STDERR_LOGGING": "1"}


def returning_player(home):
    """Make a settings folder where a plain launch on Linux finds it, in today's format."""
    folder = Path(home, APP_ID)
    folder.mkdir()
    shutil.copy(FIXTURE, folder / "bagels.ini")
    store = Store(folder)
    store.load()
    store.save(store.record._replace(seen=()))  # a change, so that both files are written
    return folder


def launch(command, prepare=lambda folder: None):
    """Return seconds to the first paint, and resident MB once it has settled (Linux only)."""
    with tempfile.TemporaryDirectory() as home:
        prepare(folder := returning_player(home))
        env = os.environ | PAINTED | {"TMPDIR": home, "XDG_CONFIG_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        # A double click passes no flags, but only Linux has a variable for the folder.
        command = command if sys.platform == "linux" else [*command, "--config-dir", folder]
        start = time.perf_counter()
        process = subprocess.Popen(command, env=env, stderr=subprocess.PIPE, cwd=ROOT)
        next(line for line in process.stderr if b"Flushing" in line)
        seconds = time.perf_counter() - start
        time.sleep(0.3)
        megabytes = resident_megabytes(process.pid)
        end(process)
    return seconds, megabytes


def resident_megabytes(pid):
    if sys.platform != "linux":
        return float("nan")
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main():
    commands = {"the bare window": [sys.executable, "-c", BARE], "Bagels": GAME}
    if BUNDLE.exists():
        commands["Bagels, frozen"] = [BUNDLE]
    # In turn, so that a busy moment falls on all alike. The first round only warms caches.
    rounds = [list(map(launch, commands.values())) for _ in range(ROUNDS + 1)][1:]
    seconds, memory = (
        {name: [each[i][part] for each in rounds] for i, name in enumerate(commands)}
        for part in (0, 1)
    )

    def compare(name, other):
        ratio = median(a / b for a, b in zip(seconds[name], seconds[other], strict=True))
        more = median(memory[name]) - median(memory[other])
        print(f"{name} against {other}: {ratio:.2f} times as long, {more:+.1f} MB")

    for name in commands:
        print(f"{name}: {median(seconds[name]) * 1000:.0f} ms, {median(memory[name]):.1f} MB")
    compare("Bagels", "the bare window")
    if "Bagels, frozen" in seconds:
        compare("Bagels, frozen", "Bagels")
    else:
        print("The frozen program is not built; see `run.py package`.")


if __name__ == "__main__":
    main()
