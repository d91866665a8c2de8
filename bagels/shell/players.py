"""The players of one running game. Each has a controller, and the window shows one of them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bagels.core.names import UNNAMED
from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.record import Preferences, Record
from bagels.model.state import BoardState, Did
from bagels.shell.controller import Controller
from bagels.storage.roster import Player, Roster
from bagels.storage.schema import FileProblem, Stored
from bagels.storage.store import Store

FAMILY = 6  # players; any more are a class
_RETRY_MS = 2000
_UNSOUND = (
    FileProblem.DAMAGED,
    FileProblem.WRONG_VALUES,
    FileProblem.NEWER,
    FileProblem.UNREADABLE,
)


class Players(QObject):
    """A change that cannot be made raises Refusal."""

    changed = Signal()  # the state on screen

    def __init__(
        self, folder: Path, open_game: Callable[[Path], Controller], name: str = ""
    ) -> None:
        """Open the game of the player with this name, or else of whoever played last."""
        super().__init__()
        self.roster = Roster(folder)
        self.import_undos: list[Callable[..., None]] = []  # each takes a parent for its report
        self._open_game = open_game
        # Those who have left stay here, so that even an unsaved game waits for them.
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

    def listed(self) -> list[Player]:
        """Leave out a first player who has no name, if they have never played or teach a class."""
        first, *others = self.roster.everyone()
        record = self.record_of(first) if others and first.name == UNNAMED else None
        return others if record and (record.blank or len(others) > FAMILY) else [first, *others]

    def has_others(self) -> bool:
        """Say whether whoever sits down may be another than the current player."""
        here = self.controller.store.folder
        return self.roster.shared and any(each.folder != here for each in self.listed())

    def add(self, name: str) -> Player:
        player = self._new_player(name)
        self.show_changes()
        return player

    def add_all(self, names: Sequence[str]) -> None:
        """Create a player for each name. The caller has checked that the names are free."""
        self.roster.require_room(len(names))
        look = self._look()
        try:
            for name in names:
                _begin_record(self.roster.create(name), look)
        finally:
            self.show_changes()

    def rename(self, player: Player, name: str) -> Player:
        renamed = self.roster.rename(player, name)
        self.show_changes()
        return renamed

    def remove(self, leaving: Sequence[Player]) -> None:
        try:
            for player in leaving:
                self.roster.remove(player)
                self.forget(player)
        finally:
            self.show_changes()

    def forget(self, player: Player) -> None:
        """Close a player's game. If they have the window, the first player takes it."""
        if player.folder == self.controller.store.folder:
            self.hand_over(self.roster.first)
        self._controllers.pop(player.folder, None)

    def choose(self, player: Player) -> None:
        if player.folder == self.current.folder:
            self.controller.run(
                lambda state: state.with_boards_only().did(Did.TOOK_OVER, Did.ARRIVED)
            )
            return
        self.controller.changed.disconnect(self.changed)
        self.controller.leave()
        self._enter(player)
        self.roster.note_chosen(player)
        self.controller.run(lambda state: state.did(Did.TOOK_OVER, Did.ARRIVED))

    def hand_over(self, player: Player) -> None:
        """Switch to this player without closing the Who Is Playing screen."""
        before = self.controller.state
        self.choose(player)
        if not before.player_known:
            asking = [
                each
                for each in before.stack
                if not isinstance(each, BoardState) and not each.bookmark
            ]
            self.controller.run(
                lambda state: state._replace(stack=(*state.stack, *asking), player_known=False)
            )

    def choose_named(self, name: str) -> None:
        known = self._named(name)
        self.choose(known or self.add(name))
        if not known:
            self._tell_of_new_player()

    def record_of(self, player: Player) -> Record | None:
        """Return None if it cannot be read. Finding out changes no file."""
        controller = self._controllers.get(player.folder)
        # Theirs may be ahead of their file.
        ahead = controller and (controller is self.controller or controller.cannot_save)
        if controller and ahead and not controller.store.read_only:
            return controller.state.record
        if record := Store(player.folder).glance():
            return record
        store = _loaded(player)
        return store.record if store else None

    def store_of(self, player: Player) -> Store:
        """Return their store, with all that they have played."""
        if controller := self._controllers.get(player.folder):
            controller.catch_up()
            controller.save()
        store = controller.store if controller else _loaded(player)
        if not store or store.read_only:
            raise Refusal(Notice(Topic.RECORD_UNREADABLE, player.name))
        return store

    def give_record(self, store: Store, stored: Stored) -> None:
        """Save another record in a store from `store_of`. After an OSError, it has the old one."""
        before, store.stored = store.stored, stored
        try:
            store.save(stored.record)
        except OSError:
            store.stored = before
            raise
        if controller := self._controllers.get(store.folder):
            controller.follow_store([])

    def save(self) -> None:
        self.controller.save()
        self._save_again()

    def _save_again(self) -> None:
        for controller in self._controllers.values():
            controller.save_again_if_failed()
        if not any(controller.cannot_save for controller in self._controllers.values()):
            self._retry.stop()

    def _named(self, name: str) -> Player | None:
        """Return the player with this name, or add them if every name could be read."""
        known = self.roster.named(name)
        for player in [] if known else self.roster.everyone():
            if player.name_trouble:
                raise Refusal(player.name_trouble)
        return known

    def _new_player(self, name: str) -> Player:
        player = self.roster.add(name)
        _begin_record(player, self._look())
        return player

    def _look(self) -> Preferences:
        """Return a new player's preferences: the language and look of whoever played last."""
        last = Store(self.roster.last_chosen().folder)
        last.load()
        return last.record.preferences._replace(tools=False, topping="", hat="")

    def _tell_of_new_player(self) -> None:
        """Say that a player was added, since a mistyped name would look like a lost record."""
        self.controller.alert(Notice(Topic.PLAYER_ADDED, self.current.name))

    def _enter(self, player: Player) -> None:
        if player.folder in self._controllers:
            self._controllers[player.folder].come_back()
        else:
            self._controllers[player.folder] = self._open_game(player.folder)
            self._controllers[player.folder].save_failed.connect(self._retry.start)
        self.controller = self._controllers[player.folder]
        self.show_changes()
        if player.name_trouble:
            self.controller.alert(player.name_trouble)
        self.controller.changed.connect(self.changed)

    def show_changes(self) -> None:
        """Call this when the roster has changed."""
        alone = self.controller.store.folder == self.roster.folder and not self.roster.shared
        name = "" if alone else self.current.name
        self.controller.run(lambda state: state._replace(player=name).did(Did.CHANGED_PLAYERS))


def _loaded(player: Player) -> Store | None:
    store = Store(player.folder)
    sound = all(each.restored or each.problem not in _UNSOUND for each in store.load())
    return store if sound else None


def _begin_record(player: Player, look: Preferences) -> None:
    with suppress(OSError):  # they are told when they first play
        Store(player.folder).save(Record(preferences=look))
