"""The main window. It wires the parts together, and is the one place where keys arrive."""

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from bagels import deferred
from bagels.app.controller import Controller
from bagels.app.players import Players
from bagels.assets import resource
from bagels.core.notices import Notice, Topic
from bagels.core.phases.kinds import Can
from bagels.core.rules import Rules
from bagels.ui.announcer import announce, restore_description
from bagels.ui.commands.table import Commands
from bagels.ui.fitting import (
    Placement,
    can_resize_itself,
    fills_screen,
    fit_on_screen,
    size_on_screen,
)
from bagels.ui.keyboard import HeldKeys, key_names
from bagels.ui.menu_contents import menus
from bagels.ui.menus import Menus
from bagels.ui.play_area import PlayArea
from bagels.ui.style import proportions
from bagels.ui.style.appearance import Appearance
from bagels.ui.text.names import window_title
from bagels.ui.text.speech import describe_change
from bagels.ui.widgets.buttons import Button

_RETURN = {"Return", "Enter"}
_PAUSE_MS = 700


class Window(QMainWindow):
    def __init__(self, players: Players) -> None:
        super().__init__()
        self.players = players
        self._placement = Placement(self)
        self._view = self.controller.view()
        self._refreshing = False
        self._closing_anyway = False
        self._held = HeldKeys()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._appearance = Appearance(self, self._view.preferences)
        self.area = PlayArea(self._view, self._appearance.plain_unit)
        self.setCentralWidget(self.area)
        self.setMinimumSize(proportions.SMALLEST_WINDOW)
        self._declare_commands()
        QApplication.removePostedEvents(self, QEvent.Type.LanguageChange)  # it has been followed

        players.changed.connect(self._refresh)
        players.switched.connect(self._switch_player)
        if not self.restoreGeometry(QByteArray(self.controller.store.computer.geometry)):
            fit_on_screen(self, self._wanted(self._view.slot.rules))
        self._refresh()
        self.area.game.card.setFocus()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # Left to itself, macOS lets Tab reach only text boxes and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        app.focusChanged.connect(self._focus_moved)
        app.applicationStateChanged.connect(self._activity_changed)

    @property
    def controller(self) -> Controller:
        return self.players.controller

    def _declare_commands(self) -> None:
        self.commands = Commands(self.players, self, self.area.strip.turn)
        self._menus = Menus(menus(self.commands, self.controller.view), self.controller.view)
        self.setMenuBar(self._menus)
        self._menus.show_player(self._view.player, self.commands.open.players)

    def _switch_player(self) -> None:
        self._declare_commands()
        self._refresh()

    def _refresh(self) -> None:
        before = self._view
        view = self.controller.view()
        self._view = view
        self._appearance.apply(view.preferences)
        if view.phase.over and not before.phase.over:
            self._pause.start()
        if view.notice is not before.notice and view.notice:
            self._copy_challenge(view.notice)
        self.setWindowTitle(window_title(view.slot, view.player))
        self._menus.show_player(view.player, self.commands.open.players)
        self._refreshing = True
        new_focus = self.area.show_view(view, self.commands)
        self._refreshing = False
        # A size that the player chose is theirs; one that the game chose follows the rules.
        as_chosen = self.size() == size_on_screen(self, self._wanted(before.slot.rules))
        if view.preferences.zoom != before.preferences.zoom or (
            view.slot.rules != before.slot.rules and as_chosen
        ):
            fit_on_screen(self, self._wanted(view.slot.rules))
            self._rescale()
        announce(self, describe_change(before, view), new_focus)

    def _copy_challenge(self, notice: Notice) -> None:
        if notice.topic is Topic.CHALLENGE_COPIED:
            QApplication.clipboard().setText(notice.text)

    def _wanted(self, rules: Rules) -> QSize:
        return proportions.wanted(rules) * self._appearance.plain_unit

    def _rescale(self) -> None:
        filled = fills_screen(self)
        zoom = self._view.preferences.zoom / 100
        # Where the window cannot grow, zoom enlarges what it holds.
        self.area.set_scale(self._appearance.plain_unit, 1 if can_resize_itself(self) else zoom)
        self._appearance.enlarge_to(proportions.grown_unit(self.size()) * zoom if filled else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._declare_commands()
        self._placement.follow()

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        restore_description(old)

    def _activity_changed(self) -> None:
        if QApplication.applicationState() == Qt.ApplicationState.ApplicationActive:
            self.controller.catch_up()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """When a refresh hides what has the focus, the play area says where it goes, not Qt."""
        return not self._refreshing and super().focusNextPrevChild(forwards)

    # Every key comes here, in the order pressed. A shortcut would overtake the keys before it
    # whenever a screen reader is listening, so the game has none.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A quick second press may come here before the question that the first has opened.
        modal = QApplication.activeModalWidget()
        asking = modal is not None and modal.window().parent() is self
        names = [] if event.isAutoRepeat() or asking else key_names(event)
        held = self._held.repeats(event)
        focus = self.focusWidget()
        can = self._view.can
        if _RETURN.intersection(names) and self._pause.isActive() and self._view.phase.over:
            self._pause.start()  # it comes on the heels of the Return that ended the game
            return
        presses_button = {"Space"} if Can.GO in can else {"Space", *_RETURN}
        if isinstance(focus, Button) and presses_button.intersection(names):
            if not held:
                focus.click()
            return
        for name in names:
            if commands := [each for each in self.commands.with_keys if name in each.keys]:
                command = next((each for each in commands if each.needs in can), None)
                if command and not (held and command.confirms):
                    command.run()
                return
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.save()
        if not self._closing_anyway and (unsaved := self.players.unsaved()):
            event.ignore()
            deferred.dialogs.Dialogs(self.players, self).close_anyway(unsaved, self._close_anyway)
        else:
            self.controller.closing.emit()

    def _close_anyway(self) -> None:
        self._closing_anyway = True
        self.close()

    def save(self) -> None:
        store = self.controller.store
        store.computer = store.computer._replace(geometry=self._placement.saved())
        self.players.save()

    def load_icon(self) -> None:
        """It takes a plug-in to draw, so it waits until the window is up."""
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))

    def close_dialogs(self) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
