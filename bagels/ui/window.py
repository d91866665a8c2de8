"""The main window. It wires the parts together, takes the digits and opens the dialogs."""

import unicodedata
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from bagels.app.controller import Controller
from bagels.assets import resource
from bagels.core.notices import Notice, Topic
from bagels.core.slots import GameSlot
from bagels.ui.announcer import Announcer
from bagels.ui.fitting import fit_on_screen
from bagels.ui.menus import Menus
from bagels.ui.play_area import PlayArea
from bagels.ui.style import proportions
from bagels.ui.style.appearance import Appearance
from bagels.ui.text.names import slot_title

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog


class Window(QMainWindow):
    """Dialogs are imported where they are opened: the first screen needs none of them."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self._shown = controller.record
        self._appearance = Appearance(self, controller.record.preferences)
        self.area = PlayArea(controller)
        self._menus = Menus(self)
        self.setCentralWidget(self.area)
        self.setMenuBar(self._menus)
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))
        self.area.board.setFocus()

        self.area.controls.new_game_pressed.connect(self.new_game)
        controller.changed.connect(self._refresh)
        controller.passed_on.connect(lambda code: QApplication.clipboard().setText(code))
        self._announcer = Announcer(controller, self)
        if not self.restoreGeometry(QByteArray(controller.record.geometry)):
            self._make_room(QSize())
        self._refresh()

    def _refresh(self) -> None:
        before, record = self._shown, self.controller.record
        self._shown = record
        self._appearance.apply(record.preferences)
        if record.preferences.language != before.preferences.language:
            for action in self.actions():  # or each key would have two commands, and do neither
                self.removeAction(action)
            self._menus = Menus(self)
            self.setMenuBar(self._menus)
        if record.preferences.zoom != before.preferences.zoom:
            self.area.rescale()
            self._make_room(QSize())
        elif record.slot.rules != before.slot.rules:
            self._make_room(self.size())
        plain = record.slot == GameSlot()
        self.setWindowTitle("Bagels" if plain else f"{slot_title(record.slot)} – Bagels")
        self._menus.refresh()
        self.area.refresh()

    def _make_room(self, at_least: QSize) -> None:
        wanted = proportions.wanted(self.controller.phase.game.rules) * proportions.plain_unit()
        fit_on_screen(self, wanted + QSize(0, self._menus.sizeHint().height()), at_least)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Shortcuts cannot say "any decimal digit of any script".
        digit = _digit_of(event)
        if digit is None or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.controller.note(digit)
        else:
            self.controller.type_digit(digit)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.close()
        self.save()

    def save(self) -> None:
        self.controller.save_with(bytes(self.saveGeometry().data()))

    def greet(self) -> None:
        self._announcer.greet()
        self.area.banner.announce()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def new_game(self) -> None:
        play = self.controller
        asks = play.record.preferences.ask_before_giving_up and play.phase.at_stake
        # A held key or a double click must not also give up the game that it has led back to.
        if asks or play.just_returned:
            from bagels.ui.dialogs.confirm import confirm_giving_up

            self._open(confirm_giving_up(self, play))
        else:
            play.new_game()

    def zoom(self, step: int) -> None:
        self.controller.prefer(self.controller.record.preferences.zoomed(step))

    def copy_result(self) -> None:
        from bagels.ui.text.sharing import result_text

        record = self.controller.record
        QApplication.clipboard().setText(result_text(record.slot, record.phase.game))
        self.controller.tell(Notice(Topic.RESULT_COPIED))

    def choose_custom_rules(self) -> None:
        from bagels.ui.dialogs.custom_rules import CustomRules

        self._open(CustomRules(self, self.controller))

    def paste_challenge(self) -> None:
        from bagels.ui.dialogs.paste_challenge import PasteChallenge

        self._open(PasteChallenge(self, self.controller))

    def show_statistics(self) -> None:
        from bagels.ui.dialogs.statistics import Statistics

        self._open(Statistics(self, self.controller))

    def show_help(self) -> None:
        from bagels.ui.dialogs.how_to_play import HowToPlay

        self._open(HowToPlay(self))

    def show_about(self) -> None:
        from bagels.ui.dialogs.about import about

        self._open(about(self, self.controller.record.visits))

    def show_settings_folder(self) -> None:
        from bagels.ui.dialogs.file_manager import show_folder

        folder = self.controller.store.folder
        show_folder(folder)
        self.controller.tell(Notice(Topic.SETTINGS_FOLDER, str(folder)))

    def _open(self, dialog: "QDialog") -> None:
        from bagels.ui.dialogs.opening import open_dialog

        open_dialog(dialog)


def _digit_of(event: QKeyEvent) -> str | None:
    # With Ctrl the text may be a control character; the key is then the character's number.
    key = chr(event.key()) if 0 < event.key() < 0x110000 else ""
    for character in (event.text(), key):
        if len(character) == 1 and character.isdecimal():
            return str(unicodedata.decimal(character))
    return None
