"""The keypad's buttons: QPushButtons that paint themselves."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from bagels.core.clues import Clue
from bagels.core.game import Note
from bagels.core.rules import Rules
from bagels.ui.style.painting import (
    draw_box,
    draw_clue_shape,
    draw_symbol,
    draw_text,
    sized_font,
    smooth_painter,
    stroke,
    unit,
)
from bagels.ui.style.theme import Theme, clue_colours, theme_of
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import note_name, shows_emoji, spoken, written


class Button(QPushButton):
    def __init__(self, scale: float = 1.15, soft: bool = False) -> None:
        super().__init__()
        self._scale, self._soft, self._primary = scale, soft, False
        # A click leaves the focus where it was, so Space never repeats it.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def set_primary(self, primary: bool) -> None:
        if primary != self._primary:
            self._primary = primary
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1)  # the keypad shares out the room

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == " ":
            super().keyPressEvent(event)
        else:
            event.ignore()  # a button would take the arrows, to move the focus

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect, radius = theme_of(self.palette()), QRectF(self.rect()), unit(self) * 0.75
        fill, ink = self.colours(theme)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, radius, fill, None if self._primary else theme.line)
            if self.isEnabled() and (self.isDown() or self.isChecked() or self.underMouse()):
                wash = QColor(ink)
                wash.setAlpha(36 if self.isDown() or self.isChecked() else 14)
                draw_box(painter, rect, radius, wash.name(QColor.NameFormat.HexArgb))
            if self.hasFocus():
                draw_box(painter, rect.adjusted(3, 3, -3, -3), radius - 3, None, ink, 2)
            self.paint_face(painter, rect, ink, theme)

    def colours(self, theme: Theme) -> tuple[str, str]:
        if self._primary:
            return theme.accent, theme.on_accent
        if not self.isEnabled():
            return theme.window, theme.muted
        return theme.tile if self._soft else theme.card, theme.text

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size, bold = self.text_size(), self._primary or self._scale > 1.3
        width = QFontMetricsF(sized_font(size, bold)).horizontalAdvance(self.text())
        fit = min(1, (rect.width() - unit(self)) / max(width, 1))
        draw_text(painter, rect, self.text(), sized_font(int(size * fit), bold), ink)

    def text_size(self) -> float:
        # Text keeps up with a key that a large window has stretched.
        stretch = min(self.width() / 5.6, self.height() / 4.8)
        return min(
            max(unit(self), min(stretch, unit(self) * 1.3)) * self._scale, self.height() * 0.52
        )


class DigitButton(Button):
    noted = Signal()

    def __init__(self, digit: str) -> None:
        super().__init__(scale=1.85)
        self._digit, self._note = digit, Note.UNMARKED

    def show_symbol(self, rules: Rules, note: Note) -> None:
        self._note = note
        self.setText(written(rules, self._digit))
        self.setAccessibleName(spoken(rules, self._digit))
        details = [] if note is Note.UNMARKED else [note_name(note)]
        if rules.symbols == "emoji":
            details.append(tr("key {digit}").format(digit=self._digit))
        self.setAccessibleDescription(", ".join(details))
        self.setToolTip(self.accessibleName() if shows_emoji(rules) else "")
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.noted.emit()

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = self.text_size()
        draw_symbol(painter, rect, self.text(), size, ink, self._note, theme)
        if self.text() != self._digit:  # the key to press for this emoji
            corner = QRectF(size * 0.15, size * 0.15, size * 0.6, size * 0.6)
            draw_text(painter, corner, self._digit, sized_font(size * 0.46), theme.muted)


class ArrowButton(Button):
    def __init__(self, step: int) -> None:
        super().__init__(scale=1.85, soft=True)
        self._step = step

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        reach, centre = self.text_size() * 0.36 * self._step, rect.center()
        stroke(painter, ink, abs(reach) / 3.4)
        painter.drawLine(centre - QPointF(reach, 0), centre + QPointF(reach, 0))
        head = ((0.35, -0.65), (1, 0), (0.35, 0.65))
        painter.drawPolyline([centre + QPointF(x, y) * reach for x, y in head])


class ClueButton(Button):
    def __init__(self, clue: Clue) -> None:
        super().__init__(scale=1.45)
        self._clue = clue

    def colours(self, theme: Theme) -> tuple[str, str]:
        return clue_colours(theme, self._clue)

    def paint_face(self, painter: QPainter, rect: QRectF, ink: str, theme: Theme) -> None:
        size = self.text_size()
        draw_clue_shape(painter, QPointF(size * 1.6, rect.center().y()), size / 2, self._clue, ink)
        super().paint_face(painter, rect, ink, theme)
