"""Which record stays, when a player is imported. None is ever lost."""

from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto

from bagels.core.names import same_name
from bagels.core.notices import Notice, Refusal, Topic
from bagels.shell.players import Players
from bagels.storage.exports import Exported
from bagels.storage.history import History
from bagels.storage.roster import Player, random_id
from bagels.storage.schema import Stored
from bagels.storage.store import Store


class Import(Enum):
    """This is what became of an imported player."""

    ADDED = auto()
    UPDATED = auto()  # the older record is kept beside theirs
    BOTH_KEPT = auto()  # as two players, since each copy has changes that the other lacks
    UNCHANGED = auto()
    STILL_REMOVED = auto()


def exported(players: Players, player: Player) -> Exported:
    store = players.store_of(player)
    if not store:
        raise Refusal(Notice(Topic.RECORD_UNREADABLE, player.name))
    if not player.id:
        player.give_id(random_id())
    name = players.roster.as_written(player.folder).name
    first = player.folder == players.roster.folder
    return Exported(player.id, name, first, store.stored, History(player.folder).every_game())


class Merger:
    """It takes in the players of one file after another. Its methods raise Refusal or OSError."""

    def __init__(self, players: Players) -> None:
        self._players = players
        roster = players.roster
        here = [roster.as_written(each.folder) for each in (*roster.everyone(), *roster.removed())]
        self._ids = {player: player.id for player in here}

    def vacant(self, arriving: Collection[Exported]) -> list[Player]:
        """List those who were typed in here and have never played, so may be one of these."""
        ids = {each.id for each in arriving}
        others = (
            each for each, known in self._ids.items() if known not in ids and not each.removal
        )
        return [
            each
            for each, store in self._stores(others)
            if store.record.blank and not self._is_first(each)
        ]

    def strangers(self, arriving: Iterable[Exported]) -> list[Exported]:
        """List, once each, those who have played and are not known here."""
        unknown = (each for each in arriving if each.id not in self._ids.values())
        return list({each.id: each for each in unknown if not each.stored.record.blank}.values())

    def take(
        self, incoming: Exported, place: Player | None, ids: Collection[str]
    ) -> tuple[Player, Import]:
        """A stranger fills `place`, if it is still vacant. `ids` are those of all who arrive."""
        copies = self._stores(each for each, known in self._ids.items() if known == incoming.id)
        for player, store in copies:
            if _has_all_of(store.stored, incoming.stored):
                return player, Import.STILL_REMOVED if player.removal else Import.UNCHANGED
        for player, store in copies:
            if self._gives_way(player, store, incoming):
                self._replace(store, incoming)
                return player, Import.STILL_REMOVED if player.removal else Import.UPDATED
        for player, store in self._stores([place] if place and not copies else []):
            if store.record.blank:
                return self._fill(player, store, incoming), Import.UPDATED
        if incoming.stored.record.blank:  # the same class list may have been typed in here
            for player in self._namesakes(incoming, ids):
                return player, Import.UNCHANGED
        self._players.roster.require_room(1)
        player = self._players.roster.create(copies[0][0].name if copies else incoming.name)
        self._fill(player, Store(player.folder), incoming)
        return player, Import.BOTH_KEPT if copies else Import.ADDED

    def _stores(self, players: Iterable[Player]) -> list[tuple[Player, Store]]:
        """A record that cannot be read is left alone."""
        return [(each, store) for each in players if (store := self._players.store_of(each))]

    def _namesakes(self, incoming: Exported, ids: Collection[str]) -> Iterator[Player]:
        for player, known in self._ids.items():
            other = known not in ids and not self._is_first(player)
            if other and same_name(player.name, incoming.name) and not player.removal:
                yield player

    def _gives_way(self, player: Player, store: Store, incoming: Exported) -> bool:
        if store.record.blank:
            return True
        # An import never makes a first player. So this one's folder was copied from here, as it
        # is when laptops are set up from the teacher's, and someone else has played on it.
        if incoming.first and self._is_first(player):
            return False
        return incoming.stored.changes > store.stored.changes

    def _is_first(self, player: Player) -> bool:
        return player.folder == self._players.roster.folder

    def _fill(self, player: Player, store: Store, incoming: Exported) -> Player:
        player.give_id(incoming.id)
        self._ids[player] = incoming.id
        self._replace(store, incoming)
        return player

    def _replace(self, store: Store, incoming: Exported) -> None:
        """The record goes last, so that whatever a failure leaves undone is done the next time."""
        if not store.record.blank:
            store.back_up(store.record, "import")
        if incoming.games:
            History(store.folder).add(incoming.games)
        self._players.give_record(store, incoming.stored)


def _has_all_of(ours: Stored, theirs: Stored) -> bool:
    """Cloned computers count their changes under one id, so equal counts are not enough."""
    if ours.changes == theirs.changes:
        return ours.record.work == theirs.record.work
    return ours.changes > theirs.changes or theirs.record.blank
