"""The card that the focus rests on during play."""

from PySide6.QtWidgets import QWidget

from bagels.ui.text.language import tr
from bagels.ui.widgets.card import Card


class Home(Card):
    """While the coach thinks, a focus that is on its way here waits on a blank child.

    Orca reads a description some time after the focus arrives, and again when told that it has
    changed. So an answer that came just after the focus would be spoken twice.
    """

    def __init__(self) -> None:
        super().__init__(focusable=True)
        self._waiting_room = QWidget(self)
        self._waiting_room.resize(1, 1)

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        """Return where the focus should go now, if it should move."""
        focus = self.window().focusWidget()
        if focus is self._waiting_room:
            return None if busy else self
        # After a dialog, the focus arrives afresh once the window is active again.
        returning = focus is self and not self.isActiveWindow()
        if busy and (arriving or returning):
            self._waiting_room.setAccessibleName(tr("Thinking…"))
            return self._waiting_room
        return self if arriving else None
