import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bagels.core.marks import Shows


def test_notes_cycle_show_block_nothing_and_are_saved(player):
    player.guess("456")
    player.press("Ctrl+4", "Ctrl+5", "Ctrl+5", "Ctrl+6", "Ctrl+6", "Ctrl+6")
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(5, 5), QPoint(5, 5))
    QApplication.sendEvent(player.button("1"), click)
    player.restart()
    notes = [player.button(digit).accessibleDescription() for digit in "1456"]
    assert notes == ["ruled out", "ruled out", "in the code", ""]
    assert player.marks(1) == [Shows.OUT, Shows.IN, Shows.NOTHING]
    player.guess("123")
    assert player.tally == (1, 0, 1)
    player.click("New Game")
    assert player.button("1").accessibleDescription() == ""


@pytest.mark.parametrize("keys", ["Ctrl+4", "?", "K I", "4 5 6 G", "Ctrl+="])
def test_every_change_is_saved_at_once(player, keys):
    player.guess("789")
    before = player.saved
    player.ask(*keys.split())
    record = player.record
    assert (player.saved.phase.game, player.saved.preferences) == (
        record.phase.game,
        record.preferences,
    )
    assert player.saved != before


def test_a_long_press_notes_a_digit_and_types_nothing(player, qtbot):
    key = player.button("7")
    QTest.mousePress(key, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: key.accessibleDescription() == "ruled out")
    QTest.mouseRelease(key, Qt.MouseButton.LeftButton)
    assert player.row == "[X]XX"
