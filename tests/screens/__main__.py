"""Walks through every screen, prints each fault, and can draw them all as contact sheets."""

import argparse
import contextlib
import json
import os
import pkgutil
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import bagels
from bagels.assets import languages
from bagels.core.rules import CLASSIC
from bagels.model.state import Did
from bagels.shell.qt import QT_ARGUMENTS
from bagels.shell.screens import SCREENS, load
from bagels.widgets.dialog import Dialog
from bagels.widgets.painting import sized_font
from tests.player import Player, index_of
from tests.screens.catalogue import CATALOGUE
from tests.screens.faults import faults_of
from tests.screens.views import VIEWS


class Waiter:
    """It stands in for pytest-qt's qtbot."""

    def waitUntil(self, condition, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline
            QTest.qWait(2)


def settle():
    """A change of size reaches nested layouts over several turns of the event loop."""
    for _ in range(4):
        QApplication.processEvents()


def walk(folder, view, language, theme, only):
    """Yield each screen's name, with the player who is looking at it."""
    player = Player(Waiter(), folder, lambda count: index_of("123", CLASSIC) % count)
    player.prefer(language=language, theme=theme, zoom=view.zoom, animations=False)
    if view.window:
        player.window.resize(*view.window)
    if view.full:
        player.toggle_full_screen()
    settle()
    start = player.controller.state
    for name, reach in CATALOGUE.items():
        if only and name not in only:
            continue
        player.run(lambda state: start.did(Did.ARRIVED))
        reach(player)
        player.wait_for_coach()
        settle()
        yield name, player
        while player.dialog:
            player.dialog.reject()
        player.activate()
    player.close()


def not_listed(seen):
    """Return the screens and dialogs that the walk has not met."""
    for module in pkgutil.walk_packages(bagels.__path__, "bagels."):
        if not module.name.endswith("__main__"):
            import_module(module.name)

    def leaves(kind):
        return [leaf for each in kind.__subclasses__() for leaf in leaves(each)] or [kind]

    return {kind.__name__ for kind in (*leaves(Dialog), *map(load, SCREENS.values()))} - seen


def draw_sheets(pictures, stem, across):
    """Each sheet is about as large as a screen."""
    whole = next(iter(pictures.values())).size()
    scale = min(1, 1980 / across / whole.width())
    cell = whole * scale
    pitch = cell + QSize(8, 24)
    count = across * max(1, 1600 // pitch.height())
    named = list(pictures.items())
    for start in range(0, len(named), count):
        sheet = QImage(
            pitch.width() * across, pitch.height() * count // across, QImage.Format.Format_RGB32
        )
        sheet.fill("#707070")
        with QPainter(sheet) as painter:
            painter.setFont(sized_font(14))
            painter.setPen("white")
            for order, (name, picture) in enumerate(named[start : start + count]):
                corner = QPoint(order % across * pitch.width(), order // across * pitch.height())
                painter.drawText(corner + QPoint(2, 16), name)
                size = (picture.size() * scale).boundedTo(cell)
                small = picture.scaled(
                    size,
                    Qt.AspectRatioMode.KeepAspectRatio,
                    Qt.TransformationMode.SmoothTransformation,
                )
                painter.drawPixmap(corner + QPoint(0, 20), small)
        sheet.save(f"{stem}-{start // count + 1}.png")


def main(home):
    parser = argparse.ArgumentParser(prog="run.py screens", description=__doc__)
    parser.add_argument("view", choices=VIEWS)
    parser.add_argument("--language", default="en", choices=languages())
    parser.add_argument("--theme", default="light", choices=("light", "dark"))
    parser.add_argument("--font", default=os.environ.get("BAGELS_TEST_FONT"))
    parser.add_argument("--sheets", metavar="DIR", type=lambda name: Path(name).absolute())
    parser.add_argument("--only", nargs="+", choices=CATALOGUE, metavar="SCREEN")
    asked = parser.parse_args()
    view = VIEWS[asked.view]

    width, height = view.screen
    screens = {"screens": [{"width": width, "height": height, "logicalDpi": 96}]}
    (home / "screen.json").write_text(json.dumps(screens))
    if sys.platform == "win32":  # the offscreen platform looks for no fonts of its own
        os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "\\Fonts"
    with contextlib.chdir(home):  # Qt would split a whole path at its drive's colon
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
        app = QApplication(QT_ARGUMENTS)
    app.setFont(QFont(asked.font or app.font().family(), view.points))

    pictures = {}
    faults = []
    seen = set()
    for name, player in walk(home / "settings", view, asked.language, asked.theme, asked.only):
        faults += [f"{name}: {fault}" for fault in dict.fromkeys(faults_of(player))]
        seen.add(type(player.dialog or player.window.showing).__name__)
        if asked.sheets:
            pictures[name] = (player.dialog or player.window).grab()
    if not asked.only:
        faults += [f"{name} is not in the catalogue" for name in not_listed(seen)]
    if asked.sheets:
        asked.sheets.mkdir(parents=True, exist_ok=True)
        draw_sheets(
            pictures, asked.sheets / f"{asked.view}-{asked.language}-{asked.theme}", view.across
        )
    sys.stdout.reconfigure(encoding="utf-8")
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(Path(name)))
