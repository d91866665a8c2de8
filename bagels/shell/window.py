"""The main window. It shows the uppermost screen, and is the one place where keys arrive."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from bagels.assets import resource
from bagels.core.record import Preferences
from bagels.core.rules import Rules
from bagels.model.state import Alert, Did, prefer
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
from bagels.shell.fitting import (
    Placement,
    can_resize_itself,
    fills_screen,
    fit_on_screen,
    size_on_screen,
)
from bagels.shell.frame import Frame
from bagels.shell.keyboard import HeldKeys, key_names
from bagels.shell.lock import as_teacher
from bagels.shell.menus import MenuBar
from bagels.shell.players import Players
from bagels.shell.screen import App, Screen
from bagels.shell.screens import (
    EVERYWHERE,
    FOR_A_PLAYER,
    GUARDED,
    LINKS,
    READ_EVERYTHING,
    SCREENS,
    load,
)
from bagels.storage.roster import Player
from bagels.text.language import labelled, listed, sentences, tr
from bagels.text.names import player_name
from bagels.text.notices import alerts_text
from bagels.widgets.actions import Action, Command
from bagels.widgets.announcer import announce, restore_description
from bagels.widgets.appearance import Appearance
from bagels.widgets.buttons import Button
from bagels.widgets.dialog import confirm
from bagels.widgets.theme import SMALLEST_WINDOW, grown_unit, wanted_size

_RETURN = {"Return", "Enter"}
_PAUSE_MS = 700
_VOICE_DELAY_MS = 300  # so that the window is up first


class Window(QMainWindow):
    def __init__(self, players: Players) -> None:
        super().__init__()
        self.players = players
        links = {command: partial(self._follow, command) for command in _LINKED}
        self.app = App(
            self,
            players,
            links,
            self._everywhere,
            lambda: self.showing,
            lambda: map(load, SCREENS.values()),
        )
        state = self.controller.state
        self._placement = Placement(self)
        self._rules = state.slot.rules
        self._zoom = state.record.preferences.zoom
        self._refreshing = False
        self._reads_aloud = False
        self._closing_anyway = False
        self._held = HeldKeys()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._appearance = Appearance(self, state.record.preferences)
        self.frame = Frame(self._appearance.plain_unit)
        self.setCentralWidget(self.frame)
        self.setMinimumSize(SMALLEST_WINDOW)
        self._make_menus()
        QApplication.removePostedEvents(self, QEvent.Type.LanguageChange)  # it has been followed

        players.changed.connect(self._refresh)
        if not self.restoreGeometry(QByteArray(self.controller.store.computer.geometry)):
            fit_on_screen(self, self._wanted(self._rules))
        self._refresh()
        assert self.frame.page
        self.frame.page.tab_stops()[0].setFocus()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # Left to itself, macOS lets Tab reach only text boxes and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        app.focusChanged.connect(self._focus_moved)
        app.applicationStateChanged.connect(self._activity_changed)

    @property
    def controller(self) -> Controller:
        return self.players.controller

    # Showing

    def _refresh(self) -> None:
        state = self.controller.state
        preferences = state.record.preferences
        screen: Screen = load(SCREENS[state.top.screen])(self.app, state)
        self.showing = screen
        self._appearance.apply(preferences)
        if screen.did(Did.ENDED):
            self._pause.start()
        player = state.player if state.player_known else ""
        name = player_name(player).replace("[*]", "[*][*]")  # or Qt would take that out
        self.setWindowTitle(" – ".join(filter(None, [name, screen.title(), "Bagels"])))
        self._menus.show_player(player, screen.action(cmd.WHO_IS_PLAYING))
        self._refreshing = True
        new_focus = self.frame.show_screen(screen)
        self._refreshing = False
        # A size that the player chose is theirs; one that the game chose follows the rules.
        rules = state.slot.rules
        as_chosen = self.size() == size_on_screen(self, self._wanted(self._rules))
        refit = preferences.zoom != self._zoom or (rules != self._rules and as_chosen)
        self._rules = rules
        self._zoom = preferences.zoom
        if refit:
            fit_on_screen(self, self._wanted(rules))
            self._rescale()
        announce(self, _announcement(screen), new_focus)
        if preferences.read_aloud and not self._reads_aloud:
            self._reads_aloud = True
            QTimer.singleShot(_VOICE_DELAY_MS, self, lambda: load(READ_EVERYTHING)(self.app))

    def _make_menus(self) -> None:
        self._menus = MenuBar(lambda: self.showing)
        self.setMenuBar(self._menus)

    def _wanted(self, rules: Rules) -> QSize:
        return wanted_size(rules) * self._appearance.plain_unit

    def _rescale(self) -> None:
        zoom = self._zoom / 100
        # Where the window cannot grow, zoom enlarges what it holds.
        self.frame.set_scale(self._appearance.plain_unit, 1 if can_resize_itself(self) else zoom)
        grown = grown_unit(self.size()) * (min(zoom, 1) if self.isFullScreen() else zoom)
        self._appearance.enlarge_to(grown if fills_screen(self) else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._make_menus()
        elif event.type() == QEvent.Type.WindowStateChange:  # the size may have come first
            self._rescale()
        self._placement.follow()

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        restore_description(old)

    def _activity_changed(self) -> None:
        if QApplication.applicationState() == Qt.ApplicationState.ApplicationActive:
            self.controller.catch_up()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Move the focus as Tab does, but not during a refresh, when the frame places it."""
        return not self._refreshing and super().focusNextPrevChild(forwards)

    # The commands of every screen

    def _everywhere(self) -> Iterator[Action]:
        known = self.controller.state.player_known
        for command in EVERYWHERE | FOR_A_PLAYER if known else EVERYWHERE:
            yield Action(command, self.app.links[command])
        yield Action(cmd.DEFAULT, lambda: self._press(self.showing.default()))
        yield Action(cmd.SECOND_BUTTON, lambda: self._press(self.showing.second_button()))
        yield Action(cmd.PREVIOUS, partial(self._turn, -1))
        yield Action(cmd.NEXT, partial(self._turn, +1))
        yield Action(cmd.ZOOM_IN, partial(self._prefer, Preferences.zoomed_in))
        yield Action(cmd.ZOOM_OUT, partial(self._prefer, Preferences.zoomed_out))
        yield Action(cmd.ACTUAL_SIZE, partial(self._prefer, lambda now: now._replace(zoom=100)))
        yield Action(cmd.FULL_SCREEN, self._toggle_full_screen, ticked=self.isFullScreen())
        yield Action(cmd.ESCAPE, lambda: self.isFullScreen() and self._toggle_full_screen())
        yield Action(cmd.QUIT, self.close)

    def _follow(self, command: Command, *arguments: object) -> None:
        self.controller.catch_up()
        follow = partial(load(_LINKED[command]), self.app, *arguments)
        if command in GUARDED:
            as_teacher(self, self.players, follow)
        else:
            follow()

    def _press(self, command: Command | None) -> None:
        if command:
            self.showing.action(command).trigger()

    def _turn(self, offset: int) -> None:
        if turn := self.showing.turning(offset):
            turn()

    def _prefer(self, change: Callable[[Preferences], Preferences]) -> None:
        self.controller.run(partial(prefer, change=change))

    def _toggle_full_screen(self) -> bool:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        return self.isFullScreen()

    # Every key comes here, in the order pressed. A shortcut would overtake the keys before it
    # whenever a screen reader is listening, so the game has none.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A quick second press may come here before the question that the first has opened.
        modal = QApplication.activeModalWidget()
        asking = modal is not None and modal.window().parent() is self
        names = [] if event.isAutoRepeat() or asking else key_names(event)
        held = self._held.repeats(event)
        focus = self.focusWidget()
        # Some actions depend on the window, which may have changed since the last refresh.
        actions = type(self.showing)(self.app, self.controller.state).actions
        if _RETURN.intersection(names) and self._pause.isActive() and cmd.GO not in actions:
            self._pause.start()  # it comes on the heels of the Return that ended the game
            return
        presses_button = {"Space"} if cmd.GO in actions else {"Space", *_RETURN}
        if isinstance(focus, Button) and presses_button.intersection(names):
            if not held:
                focus.click()
            return
        for name in names:
            if command := next((each for each in actions if name in each.keys), None):
                if not (held and command.confirms):
                    actions[command].trigger()
                return
            if name in _KEYS_OF_THE_TABLE:  # so the key does not fall back on another meaning
                return
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)

    # Coming and going

    def closeEvent(self, event: QCloseEvent) -> None:
        self.save()
        if not self._closing_anyway and (unsaved := self.players.unsaved()):
            event.ignore()
            confirm(self, self._losing(unsaved), tr("Close Anyway"), self._close_anyway)
        else:
            self.controller.closing.emit()

    def _losing(self, unsaved: list[Player]) -> str:
        if not self.controller.state.player and len(unsaved) == 1:
            return tr("Your latest games could not be saved, and will be lost if you close now.")
        return tr(
            "The latest games of {names} could not be saved, and will be lost if you close now.",
            "as in: of Ana and Bo",
        ).format(names=listed(player_name(player.name) for player in unsaved))

    def _close_anyway(self) -> None:
        self._closing_anyway = True
        self.close()

    def save(self) -> None:
        store = self.controller.store
        store.computer = store.computer._replace(geometry=self._placement.saved())
        self.players.save()

    def load_icon(self) -> None:
        """Set the window's icon. That loads a plug-in, so call it once the window is up."""
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))

    def close_dialogs(self) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()


_LINKED = EVERYWHERE | FOR_A_PLAYER | LINKS
_KEYS_OF_THE_TABLE = {
    key for group in cmd.WITH_KEYS.values() for command in group for key in command.keys
}


def _announcement(screen: Screen) -> str:
    state = screen.state
    who = labelled(tr("Player"), player_name(state.player))
    alerts = alerts_text(event for event in state.events if isinstance(event, Alert))
    switched = state.player and screen.did(Did.TOOK_OVER)
    return f"{sentences(who if switched else '', screen.describe())} {alerts}".strip()
