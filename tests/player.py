"""Plays the real window as a person does: by keys, clicks and menus, reading what is shown."""

from bisect import bisect_left
from datetime import date
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QMenu

from bagels.core.game import Tool
from bagels.core.rules import code_count, nth_code
from bagels.model import games
from bagels.model.state import prefer
from bagels.play import views
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
from bagels.shell.launch import open_wanted
from bagels.shell.players import Players
from bagels.shell.window import Window
from bagels.storage.store import Store
from bagels.text.language import labelled, tr
from bagels.widgets.board_table import BoardTable
from bagels.widgets.fields import Chooser
from bagels.widgets.secret import Secret
from bagels.widgets.tools import SmallTile
from tests.records import saved

TODAY = date(2027, 3, 15)
_ANNOUNCED = "last announcement"


def note_announcement(window, text):
    """Only a screen reader can see an announcement, so a copy stays until the focus moves."""
    if focus := window.window().focusWidget():
        focus.setProperty(_ANNOUNCED, text)


def forget_announcement(old_focus, _new_focus):
    if old_focus:
        old_focus.setProperty(_ANNOUNCED, None)


def index_of(code, rules):
    """The random number that deals `code`."""
    return bisect_left(range(code_count(rules)), code, key=lambda index: nth_code(rules, index))


class Player:
    def __init__(self, qtbot, folder, rand_below):
        self.qtbot = qtbot
        self.folder = folder
        self.rand_below = rand_below
        self.today = TODAY
        self.open()

    def open(self):
        self.window = Window(Players(self.folder, self._open_game))
        self.window.show()
        self.window.load_icon()
        self.activate()

    @property
    def table(self):
        return self.window.findChild(BoardTable)

    @property
    def model(self):
        return self.table.model()

    def _open_game(self, folder):
        return Controller(Store(folder), lambda n: self.rand_below(n), lambda: self.today)

    @property
    def controller(self):
        return self.window.controller

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is self.window, timeout=60_000)

    def close(self):
        while self.dialog:
            self.dialog.reject()
        if not self.window.close():
            self.dialog.accept()  # Close Anyway
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def launch(self, wanted=None, name=""):
        """Start again as a double click does, which may ask who is playing."""
        self.restart()
        open_wanted(self.window.app, wanted, name)

    def restart(self):
        self.close()
        self.open()

    # Acting

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget() or self.window, text)

    def press(self, *names):
        if self.dialog:
            QApplication.processEvents()  # which makes it the active window
        for name in names:
            keys = QKeySequence(name)[0]
            target = (self.dialog or self.window).focusWidget() or self.window
            QTest.keyClick(target, keys.key(), keys.keyboardModifiers())

    def guess(self, *guesses):
        for guess in guesses:
            self.type(guess)
            self.press("Return")

    def button(self, name, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (found,) = (
            button
            for button in buttons
            if button.isVisible()
            and name in (button.text().replace("&", ""), button.accessibleName())
            and not (isinstance(button, SmallTile) and name == button.text())
        )
        return found

    def click(self, *names):
        dialog = self.dialog
        for name in names:
            QTest.mouseClick(self.button(name, dialog), Qt.MouseButton.LeftButton)
        if dialog and not self.dialog:
            self.activate()

    def click_tile(self, row, place):
        """Both count from 1."""
        QApplication.processEvents()
        centre = self.table.tile_rect(row - 1, place - 1).center().toPoint()
        QTest.mouseClick(self.table.viewport(), Qt.MouseButton.LeftButton, pos=centre)

    def click_clues(self, row):
        centre = self.table.visualRect(self.model.index(row - 1, 1)).center()
        QTest.mouseClick(self.table.viewport(), Qt.MouseButton.LeftButton, pos=centre)

    def drag(self, *tiles):
        """Hold the button down over these rows and places, which count from 1."""
        QApplication.processEvents()
        view = self.table.viewport()
        points = [
            self.table.tile_rect(row - 1, place - 1).center().toPoint() for row, place in tiles
        ]
        QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=points[0])
        for point in points:
            QTest.mouseMove(view, point)
        QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=points[-1])

    def click_place(self, place):
        """Click a place of the secret, counting from 1."""
        secret = self.window.findChild(Secret)
        centre = secret.tile_rect(place - 1).center().toPoint()
        QTest.mouseClick(secret, Qt.MouseButton.LeftButton, pos=centre)

    def mark(self, mark, mouse=True):
        """Make a mark with its tool, on whichever tile has its symbol."""
        command = cmd.TOOL[mark.tool]
        if mouse and cmd.TOOLS.text in self.buttons:
            self.click(cmd.TOOLS.text)
        self.click(command.text) if mouse else self.press(command.keys[0])
        tiles = [
            (row, place)
            for row, turn in enumerate(self.phase.game.turns, start=1)
            for place, symbol in enumerate(turn.guess, start=1)
            if symbol == mark.symbol
        ]
        if mark.index is not None and mouse:
            self.click_place(mark.index + 1)
        elif mark.index is not None:
            self.press(f"Alt+{mark.index + 1}")
        if not mouse:
            self.press(mark.symbol if mark.tool is Tool.HERE else f"Ctrl+{mark.symbol}")
        elif tiles:
            self.click_tile(*tiles[0])
        else:
            self.click(labelled(tr("Not tried"), mark.symbol))
        self.wait_for_coach()

    def pause(self):
        """For as long as Return is ignored after a game."""
        timers = self.window.findChildren(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers), timeout=60_000)

    def chooser(self, name):
        choosers = (self.dialog or self.window).findChildren(Chooser)
        (found,) = (each for each in choosers if each.accessibleName() == name and each.isVisible())
        return found

    def pick(self, name, choice):
        """Open the drop-down of this name, and click one of its choices."""
        chooser = self.chooser(name)
        chooser.showPopup()
        view = chooser.view()
        view.setCurrentIndex(view.model().index(chooser.findText(str(choice)), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        assert chooser.currentText() == str(choice)

    def menu_items(self, menu=None):
        """Open every menu in turn, and yield what it holds."""
        for action in (menu or self.window.menuBar()).actions():
            submenu = action.parent() if isinstance(action.parent(), QMenu) else None
            if submenu and submenu.menuAction() is action:
                submenu.aboutToShow.emit()
                yield action
                yield from self.menu_items(submenu)
            elif action.text():
                yield action

    def action(self, text):
        return next(item for item in self.menu_items() if item.text().replace("&", "") == text)

    def choose(self, *texts):
        for text in texts:
            assert self.action(text).isEnabled()
            self.action(text).trigger()

    def ask(self, *keys):
        """Press keys that the coach has to answer."""
        for key in keys:
            self.press(key)
            self.wait_for_coach()

    def open_history(self):
        self.press(cmd.HISTORY.keys[0])

    def toggle_full_screen(self):
        self.press(cmd.FULL_SCREEN.keys[0])

    def give_up(self):
        self.press("N")
        self.click("Give Up")

    def wait_for_coach(self):
        self.qtbot.waitUntil(lambda: not self.controller.coach.waiting, timeout=60_000)

    # Short cuts to a position

    def run(self, change, /, **arguments):
        self.controller.run(partial(change, **arguments))

    def do(self, command):
        self.window.showing.action(command).trigger()

    def choose_rules(self, rules):
        self.run(games.choose_rules, rules=rules)

    def choose_mode(self, mode):
        self.run(games.choose_mode, mode=mode)

    def open_slot(self, slot):
        self.run(games.open_slot, slot=slot)

    def prefer(self, **preferences):
        self.run(prefer, change=lambda now: now._replace(**preferences))

    # Looking

    @property
    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    @property
    def rows(self):
        cells = [
            tuple(self.model.index(row, column).data() for column in (0, 1))
            for row in range(self.model.rowCount())
        ]
        return [row for row in cells if any(row)]

    @property
    def row(self):
        return self.rows[-1][0]

    def labels(self, within=None):
        return [
            label for label in (within or self.window).findChildren(QLabel) if label.isVisible()
        ]

    @property
    def text(self):
        return "\n".join(getattr(each, "plain", each.text()) for each in self.labels(self.dialog))

    @property
    def headline(self):
        return self.labels(self.window.frame.header)[0].text()

    @property
    def said(self):
        return self.window.frame.strip.words.plain

    @property
    def buttons(self):
        found = (self.dialog or self.window).findChildren(QAbstractButton)
        return {button.text() for button in found if button.isVisible()}

    @property
    def pencilled(self):
        """The symbols that the marks have put on the face-down secret."""
        return "".join(place.symbol or "?" for place in self.window.findChild(Secret).view.places)

    def marks(self, row):
        return [mark.shows for mark in self.model.rows[row - 1].looks]

    def figure(self, caption):
        names = [label.accessibleName() for label in self.labels(self.dialog)]
        (value,) = (name.split(": ")[1] for name in names if name.startswith(f"{caption}: "))
        return int(value) if value.isdigit() else value

    @property
    def shown_secret(self):
        return views.shown_secret(self.controller.state)

    @property
    def face_up(self):
        """The code that the board shows."""
        return self.window.findChild(Secret).accessibleName()

    @property
    def tally(self):
        return tuple(map(self.figure, ("Wins", "Losses", "Streak")))

    @property
    def lit(self):
        return [number for number, row in enumerate(self.model.rows, start=1) if row.lit]

    @property
    def heard(self):
        """What a screen reader was last told."""
        focus = (self.dialog or self.window).focusWidget()
        return (focus.property(_ANNOUNCED) or focus.accessibleDescription()).strip()

    @property
    def saved(self):
        return saved(self.controller.store.folder)

    @property
    def record(self):
        return self.controller.state.record

    @property
    def phase(self):
        return self.controller.state.phase

    @property
    def secret(self):
        return self.phase.game.secret
