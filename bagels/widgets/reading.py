"""Text to read. Each paragraph takes the focus in turn, so a screen reader says one at a time."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from bagels.widgets.painting import draw_box, smooth_painter, unit
from bagels.widgets.parts import Label, Part, Scroller, headroom
from bagels.widgets.theme import Theme, current_theme

_OFFSETS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -5,
    Qt.Key.Key_PageDown: 5,
    Qt.Key.Key_Home: -1000,
    Qt.Key.Key_End: 1000,
}
# At these, QFrame also drops any margins that are wider than the label is so far.
_LOSING_MARGINS = (
    *(QEvent.Type.FontChange, QEvent.Type.ParentChange),
    *(QEvent.Type.Polish, QEvent.Type.StyleChange),
)
_BY_KEYBOARD = Qt.WidgetAttribute.WA_KeyboardFocusChange


class Paragraph(Label):
    entered = Signal()
    _room: tuple[float, ...] = (0, 0, 0, 0, 0)

    def __init__(self, text: str = "", heard: str = "", bold: bool = False) -> None:
        super().__init__(text, bold)
        self.setAccessibleName(heard or text)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumWidth(1)
        self.leave_room()

    def leave_room(
        self,
        left: float = 0,
        top: float = 0,
        right: float = 0,
        bottom: float = 0,
        height: float = 0,
    ) -> None:
        """Leave margins around the words for a picture, and a least height, in units."""
        self._room = (left, top, right, bottom, height)
        self._apply_room()

    def _apply_room(self) -> None:
        left, top, right, bottom, height = (round(unit(self) * each) for each in self._room)
        self.setContentsMargins(
            left + 4, top + 2 + headroom(self), right + 4, bottom + 2 + headroom(self) // 2
        )
        self.setMinimumHeight(height)

    def event(self, event: QEvent) -> bool:
        taken = super().event(event)
        if event.type() in _LOSING_MARGINS:
            self._apply_room()
        return taken

    def paint_picture(self, painter: QPainter, theme: Theme) -> None:
        """Paint the picture in the room that was left for it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.entered.emit()
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = current_theme()
        with smooth_painter(self) as painter:
            self.paint_picture(painter, theme)
            if self.hasFocus() and self.window().testAttribute(_BY_KEYBOARD):
                draw_box(painter, QRectF(self.rect()), unit(self) * 0.4, None, theme.muted)


class Reading(Scroller):
    """Up and Down move from paragraph to paragraph.

    The one stop for Tab is the first paragraph. If the page took the focus and passed it on, Qt
    would tell a screen reader of the page last, and nothing would be read.
    """

    def __init__(self) -> None:
        content = Part()
        super().__init__(content)
        self.paragraphs: list[Paragraph] = []
        self._nothing = QWidget(self)
        self._nothing.hide()
        self._column = content.spaced(QVBoxLayout(content), gap=0.4)
        self._column.addStretch()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # with none, it has no place in Tab's order

    def add_part(self, part: QWidget, stretch: int = 0) -> None:
        self._column.insertWidget(self._column.count() - 1, part, stretch)

    def add(self, paragraph: Paragraph, layout: QBoxLayout | None = None) -> None:
        """Add it at the end of the page, or of the `layout` of a part that has been added."""
        # As a dialog opens, Orca reads out every label that does not belong to something else.
        paragraph.setBuddy(self._nothing)
        if layout is None:
            self.add_part(paragraph)
        else:
            layout.addWidget(paragraph)
        if self.paragraphs:
            self.setTabOrder(self.paragraphs[-1], paragraph)
        else:
            paragraph.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            paragraph.entered.connect(self._scroll_to_top)
            self.setTabOrder(self, paragraph)
        self.paragraphs.append(paragraph)
        paragraph.show()

    def height_of_text(self, width: int) -> int:
        return self._column.totalHeightForWidth(width)

    def _scroll_to_top(self) -> None:
        self.verticalScrollBar().setValue(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._go_to(0)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Make Tab leave the page, from whichever paragraph has the focus."""
        if not self.paragraphs:
            return super().focusNextPrevChild(forwards)
        first = self.paragraphs[0]
        first.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        moved = super().focusNextPrevChild(forwards)
        first.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        offset = _OFFSETS.get(event.key())
        if offset and focus and focus in self._shown:
            self.window().setAttribute(_BY_KEYBOARD)
            self._go_to(self._shown.index(focus) + offset)
        else:
            event.ignore()

    @property
    def _shown(self) -> list[QWidget]:
        return [paragraph for paragraph in self.paragraphs if not paragraph.isHidden()]

    def _go_to(self, order: int) -> None:
        if shown := self._shown:
            paragraph = shown[min(max(order, 0), len(shown) - 1)]
            paragraph.setFocus()
            self.ensureWidgetVisible(paragraph, 0, unit(self))
