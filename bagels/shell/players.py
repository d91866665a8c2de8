"""The players of one running game. Each has a controller, and the window shows one of them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.record import Record
from bagels.shell.controller import Controller
from bagels.shell.state import Did
from bagels.storage.roster import Player, Roster
from bagels.storage.store import Store

_RETRY_MS = 2000


class Players(QObject):
    """A change that cannot be made raises Refusal."""

    changed = Signal()  # the state on screen

    def __init__(
        self, folder: Path, open_game: Callable[[Path], Controller], name: str = ""
    ) -> None:
        """With no name, whoever played last goes on."""
        super().__init__()
        self.roster = Roster(folder)
        self._open_game = open_game
        # Those who have left stay here, so that even a lesson or an unsaved game waits for them.
        self._controllers: dict[Path, Controller] = {}
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save_again)
        known = self._named(name) if name else self.roster.last_chosen()
        removal = known and known.removal
        self._enter(self.roster.first if removal else known or self._new_player(name))
        if name or removal:
            self.roster.note_chosen(self.current)
        if removal:  # on another computer
            self.controller.alert(removal)
        if not known:
            self._tell_of_new_player()

    @property
    def current(self) -> Player:
        return self.roster.player_in(self.controller.store.folder)

    def unsaved(self) -> list[Player]:
        """List those who have games that would be lost if the window closed now."""
        self._save_again()
        at_risk = [each for each in self._controllers.values() if each.would_lose_games]
        return [self.roster.player_in(controller.store.folder) for controller in at_risk]

    def add(self, name: str) -> Player:
        player = self._new_player(name)
        self._show_name()
        return player

    def rename(self, player: Player, name: str) -> Player:
        renamed = self.roster.rename(player, name)
        self._show_name()
        return renamed

    def remove(self, player: Player) -> None:
        self.roster.remove(player)
        if player.folder == self.current.folder:
            self.choose(self.roster.first)
        self._controllers.pop(player.folder, None)
        self._show_name()

    def choose(self, player: Player) -> None:
        if player.folder != self.current.folder:
            self.controller.changed.disconnect(self.changed)
            self.controller.leave()
            self._enter(player)
            self.roster.note_chosen(player)
            self.controller.run(lambda state: state.did(Did.TOOK_OVER, Did.ARRIVED))

    def choose_named(self, name: str) -> None:
        known = self._named(name)
        self.choose(known or self.add(name))
        if not known:
            self._tell_of_new_player()

    def record_in_play(self, player: Player) -> Record | None:
        """Return their record, if it may be ahead of their file."""
        controller = self._controllers.get(player.folder)
        if not controller or controller.store.read_only:
            return None
        ahead = controller is self.controller or controller.cannot_save
        return controller.state.record if ahead else None

    def save(self) -> None:
        self.controller.save()
        self._save_again()

    def _save_again(self) -> None:
        for controller in self._controllers.values():
            controller.save_again_if_failed()
        if not any(controller.cannot_save for controller in self._controllers.values()):
            self._retry.stop()

    def _named(self, name: str) -> Player | None:
        """A name that cannot be read may be this one, so then nobody is taken to be new."""
        known = self.roster.named(name)
        for player in [] if known else self.roster.everyone():
            if player.name_trouble:
                raise Refusal(player.name_trouble)
        return known

    def _new_player(self, name: str) -> Player:
        """They have the language and the look of whoever played last."""
        player = self.roster.add(name)
        last = Store(self.roster.last_chosen().folder)
        last.load()
        look = last.record.preferences._replace(assist=False, legend=True)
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
            self._controllers[player.folder].save_failed.connect(self._retry.start)
        self.controller = self._controllers[player.folder]
        self._show_name()
        if player.name_trouble:
            self.controller.alert(player.name_trouble)
        self.controller.changed.connect(self.changed)

    def _show_name(self) -> None:
        alone = self.controller.store.folder == self.roster.folder and not self.roster.shared
        name = "" if alone else self.current.name
        if name or self.controller.state.player:  # which also refreshes the table of all players
            self.controller.run(lambda state: state._replace(player=name).did(Did.CHANGED_PLAYERS))
