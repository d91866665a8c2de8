"""Saves the record whenever it has changed in a way that matters, and says when it cannot."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from bagels.app.state import StateHolder
from bagels.core.notices import Notice, Topic
from bagels.core.past_games import PastGame
from bagels.core.record import Record
from bagels.storage.store import Store


class Saver(QObject):
    def __init__(
        self, holder: StateHolder, store: Store, file: Callable[[tuple[PastGame, ...]], bool]
    ) -> None:
        """`file` puts ended games into the history, and returns whether it could."""
        super().__init__(holder)
        self._holder = holder
        self._store = store
        self._file = file
        self._saved = _worth_saving(holder.state.record)
        self._failure: Notice | None = None
        holder.shown.connect(self._save_if_changed)

    def save(self) -> None:
        self.catch_up()
        holder = self._holder
        earlier = self._failure
        record = holder.state.record
        self._saved = _worth_saving(record)
        try:
            self._store.save(record)
        except OSError as error:
            if not earlier:
                cause = error.strerror or str(error)
                self._failure = Notice(Topic.CANNOT_SAVE, cause, path=self._store.folder)
                holder.alert(self._failure)
            return
        self._failure = None
        if earlier:
            holder.update(alerts=tuple(each for each in holder.state.alerts if each != earlier))
        # A game is saved with its tally first, and only then filed. A kill between the two leaves
        # it in the saved record, to be filed at the next launch.
        if record.unfiled and not self._store.read_only and self._file(record.unfiled):
            holder.state = holder.state._replace(record=record._replace(unfiled=()))

    def catch_up(self) -> bool:
        """Take in what another computer has saved to the same file. Return whether it had."""
        record, report = self._store.catch_up(self._holder.state.record)
        if report:
            self._saved = _worth_saving(record)
            self._holder.update(record=record)
            self._holder.alert(report)
        return bool(report)

    def _save_if_changed(self) -> None:
        if self._saved != _worth_saving(self._holder.state.record):
            # The repaint goes first: a slow disk must not hold back the clues.
            for event in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                QCoreApplication.sendPostedEvents(None, event)
            self.save()


def _worth_saving(record: Record) -> object:
    """All but the half-typed row, which can wait for the window to close."""
    return record._replace(games={}, unfiled=()), type(record.phase), record.phase.game
