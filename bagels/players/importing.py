"""Joining what arrives to the players here, and undoing that."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bagels.core.joining import recounted
from bagels.core.names import UNNAMED, told_apart
from bagels.core.notices import Refusal
from bagels.core.record import Record
from bagels.players.matching import Arrival
from bagels.shell.players import Players
from bagels.storage.exports import keep_sheet
from bagels.storage.files import Sections
from bagels.storage.history import History
from bagels.storage.roster import Player
from bagels.storage.schema import Stored
from bagels.text.language import tr


class _Joined(NamedTuple):
    before: Stored | None  # None for a player whom the import has added
    after: Record
    filed: set[str]  # the games that were new to their history


class Import:
    def __init__(self, players: Players) -> None:
        self._players = players
        self.joined: dict[Player, _Joined] = {}
        self._sheets: list[Path] = []

    def take(self, arrival: Arrival) -> None:
        """Join an arrival to their player, or add them. Raise Refusal or OSError if it fails."""
        player = arrival.joins if isinstance(arrival.joins, Player) else self._add(arrival.name)
        store = self._players.store_of(player)
        stored = store.stored
        before = stored if player is arrival.joins else None
        done = self.joined.get(player) or _Joined(before, stored.record, set())
        for copy in arrival.copies:
            stored = stored.joined(copy.stored)
        try:
            if games := [past for copy in arrival.copies for past in copy.games]:
                history = History(player.folder)
                copies = [(it.stored.record, it.games) for it in arrival.copies]
                copies.append((store.record, history.every_game()))
                stored = stored._replace(record=recounted(stored.record, copies))
                done.filed.update(history.take_in(games))
            self._players.give_record(store, stored)
        except (Refusal, OSError):
            if player not in self.joined:
                with suppress(Refusal, OSError):
                    self._take_back(player, done)
            raise
        self.joined[player] = done._replace(after=store.record)

    def take_sheets(self, sheets: Mapping[str, Sections]) -> None:
        kept = (keep_sheet(self._players.roster.folder, *sheet) for sheet in sheets.items())
        self._sheets += filter(None, kept)

    def undo(self) -> Iterator[Player]:
        """Put everyone back as they were. Yield those who are not, as they have played since."""
        for player, done in self.joined.items():
            if _play(self._players.record_of(player) or Record()) == _play(done.after):
                self._take_back(player, done)
            else:
                yield player
        for path in self._sheets:
            path.unlink(missing_ok=True)

    def _add(self, name: str) -> Player:
        roster = self._players.roster
        taken = [each.name for each in roster.everyone()]
        wanted = [tr("Player")] * 2 if name == UNNAMED else [name]
        return roster.create([*told_apart([*taken, *wanted])][-1])

    def _take_back(self, player: Player, done: _Joined) -> None:
        if not done.before:
            self._players.forget(player)
            shutil.rmtree(player.folder)
            return
        if done.filed:
            History(player.folder).take_out(done.filed)
        self._players.give_record(self._players.store_of(player), done.before)


def _play(record: Record) -> object:
    return record.ledgers, record.course, record.begun
