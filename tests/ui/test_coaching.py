"""Hint, Review and the assist."""

import re

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication, QTextBrowser

from bagels import Rules, advise


def hint(player):
    player.press("?")
    player.wait_for_coach()


def review(player):
    player.click("Review")
    player.wait_for_coach()
    return re.findall(r"\n\d+\n(.+)", player.window.findChild(QTextBrowser).toPlainText())


def test_a_hint_fills_the_row_and_gives_true_numbers(player):
    assert "marked as helped" in player.button("Hint").toolTip()
    player.guess("456")
    hint(player)
    guess = advise([("456", 0, 0)]).guess
    assert player.rows == [("456", "Bagels"), (f"[{guess[0]}]{guess[1:]}", "")]
    assert re.search(
        f"210 codes are left; {guess} .* leaves \\d+ at worst, .* sure to win", player.text
    )


def test_a_hint_without_proof_says_about(player):
    player.controller.choose_rules(Rules(length=6, guesses=5))
    hint(player)
    assert "the chance of winning is about" in player.text


def test_a_helped_win_counts_but_leaves_the_streak(player):
    player.guess("123")
    player.press("N")
    hint(player)
    player.restart()
    player.press("N")  # clearing the row does not clear the mark
    player.guess("123")
    assert player.tally == (2, 0, 1)
    player.choose("Copy Result")
    assert "helped" in QApplication.clipboard().text()
    player.choose("Statistics…")
    assert player.figure("Helped wins") == 1


@pytest.mark.parametrize(("move", "row"), [("Return", "[X]XX"), ("N", "[X]XX"), ("7", "47[6]")])
def test_an_answer_for_a_position_that_has_passed_is_dropped(player, move, row):
    player.press("4", "5", "6", "?", "Right")
    assert "The coach is thinking" in player.text
    assert player.row == "4[5]6"
    player.press(move)
    assert not [p for p in player.controller.findChildren(QProcess) if p.processId()]
    assert (player.row, player.controller.phase.game.helped) == (row, False)
    hint(player)
    assert "codes are left" in player.text


def test_past_its_limit_the_coach_says_so_at_once(player):
    player.controller.choose_rules(Rules(length=7, repeats=True))
    player.press("?")
    assert "more than 2,000,000 codes" in player.text.replace("2000000", "2,000,000")
    player.choose("You Lead, the Computer Guesses")
    assert player.action("Solo").isChecked()
    player.guess(player.secret)
    assert player.tally == (1, 0, 1)


def test_a_coach_that_dies_is_reported_and_replaced(player, qtbot):
    with qtbot.capture_exceptions() as exceptions:
        player.press("?")
        player.controller.findChild(QProcess).kill()
        player.wait_for_coach()
    assert len(exceptions) == 1
    assert "The coach stopped" in player.text
    hint(player)
    assert "720 codes are left" in player.text


def test_review_finds_the_slip_and_the_contradiction(player):
    player.choose("A Friend Leads")
    player.guess("238", "012", "453", "019", "238")
    lines = review(player)
    assert len(lines) == 4
    assert "012 left 252 of 720 codes" in lines[0]
    assert "453 left 96 of 252 codes" in lines[1]
    assert re.search(r"Chance of winning: 99%; with \d{3} it was 100%. .*slipped away", lines[1])
    assert "could not be the code, given the clues in rows 1 and 2" in lines[2]
    assert player.window.area.board.isVisible()
    player.press("Ctrl+C")
    assert "4/6" in QApplication.clipboard().text()
    player.press("N")
    assert player.button("Go").isEnabled()


def test_the_assist_lets_a_hint_through_that_cannot_be_the_code(player):
    player.choose("Assist (marks games as helped)")
    player.guess("145")
    hint(player)
    player.press("Ctrl+9")
    assert "cannot be the code, but" in player.text
    player.press("Return")
    assert len(player.rows) == 3


def test_the_assist_counts_warns_once_and_marks_the_game(player):
    player.guess("456")
    assert "codes left" not in player.text
    player.choose("Assist (marks games as helped)")
    player.wait_for_coach()
    assert "210 codes left." in player.text
    player.guess("124")
    assert "456 in row 1 would not have earned Bagels" in player.text
    assert len(player.rows) == 2
    player.press("Return")
    assert player.rows[1] == ("124", "Fermi Fermi")
    player.guess("123")
    assert player.tally == (1, 0, 0)
