"""What can be wrong with a screen."""

from functools import cache
from itertools import combinations
from xml.etree import ElementTree

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QHeaderView,
    QLineEdit,
    QWidget,
)

from bagels.assets import resource
from bagels.help.rules_page import RulesPage
from bagels.text.symbols import spoken
from bagels.ways.pictures import Picture
from bagels.ways.screen import WaysPage
from bagels.widgets.actions import Command
from bagels.widgets.keypad import DigitButton
from bagels.widgets.painting import unit
from bagels.widgets.parts import Scroller, SizedLabel
from bagels.widgets.theme import SMALLEST_TARGET
from bagels.widgets.tiles import symbol_size
from tests.screens.painted import painted_text

SMALLEST_TEXT = 9  # pixels
PROJECTED_TEXT = 18


def faults_of(player):
    window = player.dialog or player.window
    texts = [each for each in painted_text(window) if not _scrolled_away(window, each)]
    smallest = PROJECTED_TEXT if player.window.isFullScreen() else SMALLEST_TEXT
    for each in texts:
        lost = (each.clip | each.ink).size() - each.clip.size()
        if max(lost.width(), lost.height()) > _slack(each):
            yield f"clipped by {lost.width():.0f} × {lost.height():.0f} px: {each.text!r}"
        if each.size < smallest and not _decorates(window, each):
            yield f"{each.size} px: {each.text!r}"
        if _elided(each.text) and not _has_tooltip(window, each):
            yield f"elided: {each.text!r}"
    for first, second in combinations(texts, 2):
        shared = first.ink & second.ink
        # An accent may reach up between the tails of the line above.
        if shared.width() > _slack(first) and shared.height() > 2 * _slack(first):
            yield f"overlapped: {first.text!r} and {second.text!r}"
    for label in player.labels(window):  # a line that has no room at all is never painted
        wraps = label.wordWrap() and not isinstance(label, SizedLabel)
        if wraps and label.heightForWidth(label.width()) > label.height():
            yield f"cut short: {label.text()!r}"
    yield from _faults_of_controls(window)
    for page in window.findChildren(RulesPage) + window.findChildren(WaysPage):
        scroller = page.findChild(Scroller) or _scroller_of(page)
        roomy = player.window.isFullScreen() or player.window.height() > unit(page) * 44
        wide = player.window.width() > player.window.height()
        if (
            page.isVisible()
            and roomy
            and (wide or isinstance(page, WaysPage))
            and scroller
            and scroller.verticalScrollBar().maximum()
        ):
            yield "it has to be scrolled"
    if not window.screen().geometry().contains(window.geometry()):
        yield "off the screen"
    if player.window.size().expandedTo(window.size()) != player.window.size():
        yield "larger than the game's window"
    if not player.dialog and player.table.isVisible():
        yield from _faults_of_the_board(player, texts)


def _slack(painted):
    """Allow for rounding, and for the tip of a glyph that overhangs its box."""
    return 1 + painted.size / 10


def _faults_of_controls(window):
    for control in window.findChildren(QWidget):
        if (
            isinstance(control, QAbstractButton | QLineEdit | QAbstractItemView)
            and control.isVisible()
        ):
            name = control.accessibleName() or control.property("text")
            rect = QRect(control.mapTo(window, QPoint()), control.size())
            if not _scroller_of(control) and control.window() is window:
                hidden = (
                    isinstance(control, QAbstractButton)
                    and control.visibleRegion().boundingRect() != control.rect()
                )
                if hidden or not window.rect().contains(rect):
                    yield f"out of view: {name!r}"
            small = min(rect.width(), rect.height()) < SMALLEST_TARGET
            if small and not isinstance(control, QHeaderView):
                yield f"too small: {name!r}"


def _faults_of_the_board(player, texts):
    table = player.table
    keys = sorted(
        (each for each in player.window.findChildren(DigitButton) if each.isVisible()),
        key=lambda key: (key.y(), key.x()),
    )
    if keys and [key.accessibleName() for key in keys[:2]] != [
        spoken(player.phase.game.rules, each) for each in "12"
    ]:
        yield "the keypad runs backwards"
    if table.tile_rect(0, 0).left() > table.tile_rect(0, 1).left() or table.isRightToLeft():
        yield "the board runs backwards"
    if any(each.isdecimal() and not each.isascii() for text in texts for each in text.text):
        yield "two kinds of digit"
    if not player.window.isFullScreen() or player.phase.game.rules.length > 4:
        return
    if table.verticalScrollBar().maximum():
        yield "a row is out of view"
    if any(key.text_size() > symbol_size(QRectF(QPointF(), table.sizes.tile)) for key in keys):
        yield "the keys are larger than the clues"


def _scroller_of(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QAbstractScrollArea) and widget.verticalScrollBar().maximum():
            return widget
    return None


def _scrolled_away(window, painted):
    """Text may pass the edge of what scrolls."""
    for area in filter(QWidget.isVisible, window.findChildren(QAbstractScrollArea)):
        frame = QRectF(QRect(area.mapTo(window, QPoint()), area.size()))
        if (
            area.horizontalScrollBar().isVisible()
            and frame.top() < painted.ink.top() < frame.bottom()
        ):
            return True
        if area.verticalScrollBar().maximum():
            port = QRectF(QRect(area.viewport().mapTo(window, QPoint()), area.viewport().size()))
            passes = painted.ink.top() < port.top() or painted.ink.bottom() > port.bottom()
            if passes and (painted.clip.isEmpty() or port.contains(painted.clip.center())):
                return True
    return False


def _decorates(window, painted):
    """The pictures on the ways to play have digits in them, which nobody needs to read."""
    point = painted.ink.center().toPoint()
    pictures = filter(QWidget.isVisible, window.findChildren(Picture))
    return any(each.rect().contains(each.mapFrom(window, point)) for each in pictures)


def _elided(text):
    return "…" in text and not any(text.strip() in each for each in _with_dots())


@cache
def _with_dots():
    """Return the game's own sentences that have them."""
    files = resource("translations").glob("*.ts")
    texts = (each for file in files for each in ElementTree.parse(file).getroot().itertext())
    return {Command(lambda each=each: each).text for each in texts if "…" in each}


def _has_tooltip(window, painted):
    point = painted.ink.center().toPoint()
    widget = window.childAt(point)
    view = widget.parentWidget()
    if isinstance(view, QAbstractItemView):
        return bool(view.indexAt(widget.mapFrom(window, point)).data(Qt.ItemDataRole.ToolTipRole))
    return bool(widget.toolTip())
