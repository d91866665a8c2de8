"""The players of one running game. Each has a controller, and the window shows one of them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from bagels.app import settings
from bagels.app.controller import Controller
from bagels.core.notices import Notice, Topic
from bagels.core.record import Record
from bagels.storage.roster import Player, Roster
from bagels.storage.store import Store


class Players(QObject):
    """A change that cannot be made raises Refusal."""

    changed = Signal()  # the state on screen
    switched = Signal()

    def __init__(
        self, folder: Path, open_game: Callable[[Path], Controller], name: str = ""
    ) -> None:
        """With no name, whoever played last goes on."""
        super().__init__()
        self.roster = Roster(folder)
        self._open_game = open_game
        # Those who have left stay here, so that even a lesson or an unsaved game waits for them.
        self._controllers: dict[Path, Controller] = {}
        known = self.roster.named(name) if name else self.roster.last_chosen()
        self._enter(known or self._new_player(name))
        if name:
            self.roster.note_chosen(self.current)
        if not known:
            self._tell_of_new_player()

    @property
    def current(self) -> Player:
        return self.roster.player_in(self.controller.store.folder)

    def add(self, name: str) -> Player:
        player = self._new_player(name)
        self._show_name()
        return player

    def rename(self, player: Player, name: str) -> Player:
        renamed = self.roster.rename(player, name)
        self._show_name()
        return renamed

    def remove(self, player: Player) -> Path:
        """Return where the player's folder is kept."""
        if player.folder == self.current.folder:
            self.choose(self.roster.first)
        if controller := self._controllers.get(player.folder):
            controller.save_again_if_failed()
        aside = self.roster.remove(player)
        self._controllers.pop(player.folder, None)
        self._show_name()
        return aside

    def choose(self, player: Player) -> None:
        if player.folder != self.current.folder:
            self.controller.changed.disconnect(self.changed)
            self.controller.leave()
            self._enter(player)
            self.roster.note_chosen(player)
            self.switched.emit()

    def choose_named(self, name: str) -> None:
        known = self.roster.named(name)
        self.choose(known or self.add(name))
        if not known:
            self._tell_of_new_player()

    def record_in_play(self, player: Player) -> Record | None:
        """Theirs, if it may be ahead of their file."""
        store = self.controller.store
        playing = player.folder == store.folder and not store.read_only
        return self.controller.state.record if playing else None

    def save(self) -> None:
        self.controller.save()
        for controller in self._controllers.values():
            controller.save_again_if_failed()

    def _new_player(self, name: str) -> Player:
        """They have the language and the look of whoever played last."""
        player = self.roster.add(name)
        record, _ = Store(self.roster.last_chosen().folder).load()
        look = record.preferences._replace(assist=False, legend=True)
        with suppress(OSError):  # they are told when they first play
            Store(player.folder).save(Record(preferences=look))
        return player

    def _tell_of_new_player(self) -> None:
        """A mistyped name would otherwise look like a lost record."""
        self.controller.alert(Notice(Topic.PLAYER_ADDED, self.current.name))

    def _enter(self, player: Player) -> None:
        if player.folder in self._controllers:
            self._controllers[player.folder].come_back()
        else:
            self._controllers[player.folder] = self._open_game(player.folder)
        self.controller = self._controllers[player.folder]
        self._show_name()
        self.controller.changed.connect(self.changed)

    def _show_name(self) -> None:
        name = self.current.name if self.roster.shared else ""
        if name or self.controller.state.player:  # which also refreshes the table of all players
            self.controller.run(partial(settings.name_player, name=name))
