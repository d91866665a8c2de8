"""The commands that leave the board, and those that change the window."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bagels.app import games, settings
from bagels.app.controller import Controller
from bagels.core.phases.kinds import Can, Screen, Spot
from bagels.core.preferences import Preferences
from bagels.ui.commands.choices import Choices, OpenDialogs
from bagels.ui.commands.command import Command, Group
from bagels.ui.text.language import tr

# macOS keeps ⌘H and F11 for itself.
_HISTORY_KEYS = ("Ctrl+Y",) if sys.platform == "darwin" else ("Ctrl+H",)
_FULL_SCREEN_KEYS = ("Ctrl+Meta+F",) if sys.platform == "darwin" else ("F11",)


class ElsewhereCommands(Group):
    def __init__(
        self,
        controller: Controller,
        dialogs: OpenDialogs,
        window: QWidget,
        keys_by_title: Callable[[], dict[str, list[Command]]],
    ) -> None:
        self.title = tr("Going elsewhere")
        does = controller.doing
        self.ways = Command(
            tr("Ways to Play"),
            does(partial(games.open_page, screen=Screen.WAYS)),
            ("W", "F9"),
            Can.SEE_BOARD,
        )
        self.back = Command(tr("Back"), does(games.close_page), ("Esc", "W", "F9"), Can.CLOSE_PAGE)
        self.paste_challenge = Command(
            tr("Play a Challenge…"), lambda: dialogs().challenge(), ("Ctrl+V",)
        )
        progress = controller.open_progress
        self.progress = Command(tr("Progress"), partial(progress, Spot.TALLY), ("F4",))
        self.history = Command(tr("Past games"), partial(progress, Spot.GAMES), _HISTORY_KEYS)
        self.players = Command(tr("Players…"), lambda: dialogs().players())
        self.all_players = Command(
            tr("All Players"), does(partial(games.open_page, screen=Screen.ALL_PLAYERS))
        )
        self.save_table = Command(tr("Save as CSV…"), lambda: dialogs().save_table())
        self.worksheets = Command(tr("Worksheets…"), lambda: dialogs().worksheets())
        self.help = Command(tr("How to Play"), lambda: dialogs().help(keys_by_title()), ("F1",))
        self.settings_folder = Command(
            tr("Show Settings Folder"), lambda: dialogs().settings_folder()
        )
        self.about = Command(tr("About Bagels"), lambda: dialogs().about(), role="AboutRole")
        self.quit = Command(tr("Quit"), window.close, ("Ctrl+Q",), role="QuitRole")


class WindowCommands(Group):
    def __init__(
        self,
        controller: Controller,
        choose: Choices,
        window: QWidget,
        press_second_button: Callable[[], None],
    ) -> None:
        self.title = tr("The window")
        self._controller = controller
        self._window = window
        prefers = choose.preferring
        self.zoom_in = Command(tr("Zoom In"), prefers(Preferences.zoomed_in), ("Ctrl++", "Ctrl+="))
        self.zoom_out = Command(tr("Zoom Out"), prefers(Preferences.zoomed_out), ("Ctrl+-",))
        self.actual_size = Command(tr("Actual Size"), prefers(lambda now: now._replace(zoom=100)))
        self.hide_legend = Command(
            tr("Hide the legend"), prefers(lambda now: now._replace(legend=False))
        )
        self.dismiss_alerts = Command(tr("Dismiss"), controller.doing(settings.dismiss_alerts))
        self.full_screen = Command(
            tr("Full Screen"),
            self._toggle_full_screen,
            _FULL_SCREEN_KEYS,
            ticked=lambda _: self._window.isFullScreen(),
        )
        self.second_button = Command(
            tr("Press the button beside New Game"), press_second_button, ("F3",)
        )
        self.escape = Command(
            tr("Leave the coach's question, the notebook or full screen"), self._escape, ("Esc",)
        )

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _escape(self) -> None:
        if self._window.isFullScreen() and not self._controller.state.coaching.speaking:
            self._toggle_full_screen()
        else:
            self._controller.run(settings.close_help)
