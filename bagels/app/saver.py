"""Saves the record whenever it has changed in a way that matters, and says when it cannot."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from bagels.app.state import StateHolder
from bagels.core.notices import Notice, Topic
from bagels.core.record import Record
from bagels.storage.store import Store


class Saver(QObject):
    def __init__(self, holder: StateHolder, store: Store) -> None:
        super().__init__(holder)
        self._holder, self._store = holder, store
        self._saved = _worth_saving(holder.state.record)
        self._failure: Notice | None = None
        holder.shown.connect(self._save_if_changed)

    def save(self) -> None:
        state, earlier = self._holder.state, self._failure
        self._saved = _worth_saving(state.record)
        try:
            self._store.save(state.record)
        except OSError as error:
            if not earlier:
                cause = error.strerror or str(error)
                self._failure = Notice(Topic.CANNOT_SAVE, cause, path=self._store.folder)
                self._holder.alert(*state.alerts, self._failure)
        else:
            self._failure = None
            if earlier:
                self._holder.alert(*(alert for alert in state.alerts if alert != earlier))

    def _save_if_changed(self) -> None:
        if self._saved != _worth_saving(self._holder.state.record):
            # The repaint goes first: a slow disk must not hold back the clues.
            for event in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                QCoreApplication.sendPostedEvents(None, event)
            self.save()


def _worth_saving(record: Record) -> object:
    """All but the half-typed row, which can wait for the window to close."""
    return record._replace(games={}), type(record.phase), record.phase.game
