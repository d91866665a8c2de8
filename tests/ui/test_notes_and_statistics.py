import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bagels.core.marks import Shows
from bagels.core.slots import GameSlot
from bagels.storage.store import Store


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


def win_win_give_up(player):
    for guesses in (["123"], ["456", "123"], ["456"]):
        player.guess(*guesses)
        player.press("N")


def test_statistics(player):
    win_win_give_up(player)
    assert player.tally == (2, 1, 0)
    player.press("F4")
    captions = ("Played", "Win rate", "Streak", "Best streak", "Helped wins")
    assert list(map(player.figure, captions)) == [3, "67%", 0, 2, 0]
    assert "took 1.50 guesses on average.\nPerfect play takes 4.97" in player.text
    heard = " ".join(label.accessibleName() for label in player.labels(player.dialog))
    assert "1 win on guess 1. 1 win on guess 2." in heard


def test_statistics_are_kept_for_each_rule_set(player):
    player.guess("123")
    player.choose("Four Digits", "Statistics…")
    assert player.figure("Played") == 0
    assert "Perfect play" not in player.text
    player.pick("Mode and rules", "Classic")
    assert player.figure("Played") == 1


def test_reset_asks_first_and_keeps_a_backup(player, tmp_path):
    win_win_give_up(player)
    player.choose("Statistics…")
    player.click("Reset…")
    assert "The games stay in the history" in player.text
    player.click("Cancel")
    assert player.figure("Played") == 3
    player.click("Reset…")
    player.click("Reset")
    assert player.figure("Played") == 0
    backup = player.folder / "bagels.before-reset-1.ini"
    assert str(backup) in player.text
    backup.rename(tmp_path / "bagels.ini")
    assert Store(tmp_path).load()[0].tally(GameSlot()).wins == 2


def test_asking_before_giving_up(player):
    assert not player.action("Ask Before Giving Up").isChecked()
    player.choose("Ask Before Giving Up")
    player.press("N")
    assert player.dialog is None  # nothing is at stake yet
    player.guess("456")
    player.restart()
    player.press("N")
    player.click("Cancel")
    assert player.tally == (0, 0, 0)
    player.press("N")
    player.click("Give Up")
    assert player.tally == (0, 1, 0)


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
