"""What fills the middle of the window, between the heading and the coach's strip."""

from typing import TypeVar

from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from bagels.widgets.parts import Part
from bagels.widgets.theme import Arrangement


class Page(Part):
    header_widget: QWidget | None = None  # it stands at the right of the heading
    aside: QWidget | None = None  # in full screen, the frame puts it under the strip
    zoomed = False  # beyond what the window has room for

    @property
    def shows_face(self) -> bool:
        """If the page shows the coach's face, the strip does without."""
        return False

    def arrange(self, arrangement: Arrangement) -> None:
        """Lay the page out. This is called when the size, or what `parts` returns, has changed."""

    def parts(self) -> object:
        return None

    def tab_stops(self) -> list[QWidget]:
        """List what Tab leads to, in the order of reading."""
        return [self]

    def place_for_focus(self, arriving: bool, busy: bool) -> QWidget | None:
        """Say where the focus should go now, if anywhere. It is `arriving` if it has no place."""
        return self.tab_stops()[0] if arriving else None


AnyPage = TypeVar("AnyPage", bound=Page)


class Pages(QWidget):
    """It makes one page of each kind, when that is first wanted.

    A QStackedWidget would be announced as a "layered pane".
    """

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack = QStackedLayout(self)
        self._made: list[Page] = []

    def get(self, kind: type[AnyPage]) -> AnyPage:
        for page in self._made:
            if isinstance(page, kind):
                return page
        page = kind()
        self._made.append(page)
        self._stack.addWidget(page)
        return page

    def bring_forward(self, page: Page) -> None:
        self._stack.setCurrentWidget(page)
