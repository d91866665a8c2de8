"""Make the pictures in docs/images/ by playing the real window. It needs no display."""

import os
import tempfile
from datetime import date
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from bagels.app import settings
from bagels.app.controller import Controller
from bagels.app.players import Players
from bagels.core.preferences import Preferences, ThemeChoice
from bagels.core.rules import CLASSIC, code_count, nth_code
from bagels.startup.qt import start_qt
from bagels.storage.store import Store
from bagels.ui.progress.trend import TrendCard
from bagels.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def save(widget: QWidget, name: str) -> None:
    QTest.qWait(100)
    widget.grab().save(str(IMAGES / f"{name}.png"))


def take_all(folder: Path) -> None:
    index_of_462 = [nth_code(CLASSIC, index) for index in range(code_count(CLASSIC))].index("462")
    controller = Controller(Store(folder), lambda _: index_of_462, date.today)
    window = Window(Players(folder, lambda _: controller))
    window.show()
    QTest.qWaitForWindowActive(window)

    def press(keys: str) -> None:
        for key in keys:
            QTest.keyClicks(window, key)
            while controller.view().coaching.busy:
                QTest.qWait(10)

    def dress(theme: ThemeChoice) -> None:
        preferences = Preferences(theme, "en", animations=False)
        controller.run(lambda state: settings.prefer(state, lambda _: preferences))

    dress("light")
    press("013g245g627g462gn013g245g627g4")
    save(window, "classic")

    press("62gn")
    misses = ["013g", "245g", "627g", "482g", "468g"]
    for count in (4, 5, 2, 4, 3, 4, 5, 4):
        press("".join(misses[:count]) + "462gn")
    press("135gk??346g??")
    save(window, "hint")

    press("kw")
    save(window, "ways")

    dress("dark")
    press("w614g469g462gr")
    save(window, "review")

    dress("light")
    window.commands.open.progress.run()
    trend = window.findChild(TrendCard)
    assert trend
    while not trend.trend.shares:
        QTest.qWait(10)
    save(window, "progress")
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = start_qt()
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        take_all(Path(name))
