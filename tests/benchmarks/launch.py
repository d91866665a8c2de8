"""Launch to first paint, and memory then, against a bare PySide6 window in the same run."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.desktop import GAME, ROOT, end

ROUNDS = 31
BUNDLE = ROOT / "build" / "bundle" / "bagels-game" / "bagels-game"
BARE = """
from PySide6.QtWidgets import (
    QApplication, QMainWindow, QPushButton, QTableView, QVBoxLayout, QWidget
)
app = QApplication([])
window, page, table = QMainWindow(), QWidget(), QTableView()
{}
column = QVBoxLayout(page)
column.addWidget(table)
column.addWidget(QPushButton("Go"))
window.setCentralWidget(page)
window.show()
app.exec()
"""
MODEL = """
from PySide6.QtCore import QAbstractTableModel, Qt
class Model(QAbstractTableModel):
    def rowCount(self, parent): return 6
    def columnCount(self, parent): return 2
    def data(self, index, role): return "X" if role == Qt.ItemDataRole.DisplayRole else None
model = Model()
table.setModel(model)
"""
# A player who comes back, with games and tallies in every mode.
RECORD = (ROOT / "tests" / "fixtures" / "format-1.ini").read_text()
# Qt logs each flush of a window's pixels to the screen, so all are timed alike, from outside.
PAINTED = {"QT_LOGGING_RULES": "qt.widgets.painting.info=true", "QT_FORCE_STDERR_LOGGING": "1"}


def launch(command):
    """Return seconds to the first paint, and resident MB once it has settled (Linux only)."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bagels.ini").write_text(RECORD)
        env = os.environ | PAINTED | {"TMPDIR": folder}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [*command, "--config-dir", folder]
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
    bare = {"empty table": BARE.format(""), "table with a model": BARE.format(MODEL)}
    commands = {name: [sys.executable, "-c", script] for name, script in bare.items()}
    commands["Bagels"] = GAME
    if BUNDLE.exists():
        commands["Bagels, frozen"] = [BUNDLE]
    # In turn, so that a busy moment falls on all alike. The first round only warms caches.
    rounds = [list(map(launch, commands.values())) for _ in range(ROUNDS + 1)][1:]
    seconds, memory = (
        {name: statistics.median(r[i][part] for r in rounds) for i, name in enumerate(commands)}
        for part in (0, 1)
    )
    for name in commands:
        print(f"{name}: {seconds[name] * 1000:.0f} ms, {memory[name]:.1f} MB")
    for name in bare:
        ratio, more = seconds["Bagels"] / seconds[name], memory["Bagels"] - memory[name]
        print(f"against {name}: {ratio:.2f} times (target 1.35), {more:.1f} MB more (target 25)")
    if "Bagels, frozen" in seconds:
        print(f"frozen: {seconds['Bagels, frozen'] / seconds['Bagels']:.2f} times (target 1.15)")
    else:
        print("frozen: not built; see `run.py package`")


if __name__ == "__main__":
    main()
