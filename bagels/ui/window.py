"""The main window. It only wires the parts together."""

from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from bagels.app.controller import Controller
from bagels.assets import resource
from bagels.core.draft import Draft
from bagels.ui.announcer import announce
from bagels.ui.commands import Commands
from bagels.ui.fitting import fit_on_screen
from bagels.ui.keyboard import key_name
from bagels.ui.menus import Menus
from bagels.ui.play_area import PlayArea
from bagels.ui.style import proportions
from bagels.ui.style.appearance import Appearance
from bagels.ui.text.names import window_title
from bagels.ui.text.speech import describe_change


class Window(QMainWindow):
    def __init__(self, play: Controller) -> None:
        super().__init__()
        self.controller, self._view = play, play.view()
        self._appearance = Appearance(self, self._view.preferences)
        self.area = area = PlayArea(self._view)
        self.setCentralWidget(area)
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))
        self._declare_commands()
        area.board.setFocus()

        keypad, clue_pad = area.controls.keypad, area.controls.clue_pad
        keypad.typed.connect(play.type_digit)
        keypad.noted.connect(play.note)
        keypad.moved.connect(lambda step: play.edit(partial(Draft.moved, step=step)))
        clue_pad.answered.connect(play.answer)
        clue_pad.erased.connect(partial(play.erase, Draft.backspaced))
        area.controls.go.clicked.connect(play.go)
        area.board.place_chosen.connect(lambda place: play.edit(partial(Draft.at, place=place)))
        area.board.row_chosen.connect(play.choose_row)
        area.banner.dismissed.connect(play.holder.alert)
        play.copied.connect(lambda code: QApplication.clipboard().setText(code))
        play.holder.changed.connect(self._refresh)
        if not self.restoreGeometry(QByteArray(play.record.geometry)):
            self._make_room(QSize())
        self._refresh()

    def _declare_commands(self) -> None:
        self.commands = Commands(self.controller, self)
        self.setMenuBar(Menus(self.commands.menus, self.controller.view))

    def _refresh(self) -> None:
        before, view = self._view, self.controller.view()
        self._view = view
        self._appearance.apply(view.preferences)
        if view.preferences.language != before.preferences.language:
            self._declare_commands()
        self.setWindowTitle(window_title(view.slot))
        self.area.show_view(view, [self.commands.new_game, self.commands.extra(view)])
        if view.preferences.zoom != before.preferences.zoom:
            self._make_room(QSize())
        elif view.slot.rules != before.slot.rules:
            self._make_room(self.size())
        announce(self, describe_change(before, view))

    def _make_room(self, at_least: QSize) -> None:
        wanted = proportions.wanted(self._view.slot.rules) * proportions.plain_unit()
        fit_on_screen(self, wanted + QSize(0, self.menuBar().sizeHint().height()), at_least)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = "" if event.isAutoRepeat() else key_name(event)
        for command in self.commands.with_keys():
            if name in command.keys and command.needs in self._view.can:
                command.run()
                return
        event.ignore()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.close()
        self.save()

    def save(self) -> None:
        self.controller.save_with(bytes(self.saveGeometry().data()))

    def greet(self) -> None:
        announce(self, describe_change(None, self._view))

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
