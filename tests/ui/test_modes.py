"""A friend leads, challenges and sharing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from bagels import Rules
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.rules import nth_code
from tests.records import readable


def paste(player, text):
    player.choose("Play a Challenge…")
    player.dialog.findChild(QLineEdit).setText(str(text))
    player.click("OK")


def test_a_friend_leads(player):
    player.choose("With a Friend")
    player.type("46")
    assert player.row == "••[X]"
    player.click("Peek")
    assert player.row == "46[X]"
    heard = player.model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert heard == "hidden hidden blank. Place 3."
    player.guess("2")
    assert player.rows == [("[X]XX", "")]
    player.restart()
    player.guess("426", "462")
    assert (player.rows[0], player.tally) == (("426", "Fermi Pico Pico"), (1, 0, 1))
    player.click("New Game")
    assert "Leader, hide a code" in player.text
    player.choose("Solo")
    assert player.tally == (0, 0, 0)


def test_a_code_being_hidden_is_neither_saved_nor_left_in_view(player):
    player.choose("With a Friend")
    player.type("987")
    player.click("Peek")
    player.choose("Solo", "With a Friend")
    assert player.row == "[X]XX"
    player.type("987")
    player.restart()
    (copy,) = player.folder.rglob("*.ini")
    assert "987" not in readable(copy)


def test_setting_a_challenge_copies_it_and_the_setter_is_not_tallied(player):
    player.choose("Four Digits", "Set a Challenge")
    player.guess("0123")
    code = QApplication.clipboard().text()
    assert read_challenge(code) == Challenge(Rules(length=4), "0123")
    assert code in player.text
    player.restart()
    player.choose("Play a Challenge…")
    player.click("OK")  # the code on the clipboard is offered
    assert "not tallied" in player.text
    player.guess("0123")
    assert player.tally == (0, 0, 0)


def test_a_challenge_is_tallied_once_and_leads_back_to_solo(player):
    challenge = Challenge(Rules(length=4), "9876")
    for _ in range(2):
        paste(player, f"try “{str(challenge).lower()}”!")
        player.guess("9876")
        assert player.tally == (1, 0, 1)
        player.click("New Game")
    assert (player.row, player.tally) == ("[X]XX", (0, 0, 0))


def test_a_typo_is_named_and_starts_nothing(player):
    code = str(Challenge(Rules(), "462"))
    paste(player, code[:-1] + ("2" if code[-1] != "2" else "3"))
    assert "has a typo" in player.text
    assert player.secret == "123"


def test_a_second_challenge_displaces_nothing(player):
    first = Challenge(Rules(), "462")
    second = Challenge(Rules(), "789")
    paste(player, first)
    player.guess("012")
    paste(player, second)
    paste(player, first)
    assert (player.rows[0], player.tally) == (("012", "Fermi"), (0, 0, 0))


def test_copy_result_spoils_nothing_and_passes_the_game_on(player):
    player.guess("456", "132", "123")
    player.press("Ctrl+C")
    title, *grid, invitation = QApplication.clipboard().text().splitlines()
    assert (title, grid) == ("Bagels · Classic · 3/6", ["⚪⚪⚪", "🟩🔶🔶", "🟩🟩🟩"])
    assert "123" not in invitation
    assert read_challenge(invitation).secret == "123"
    player.choose("Copy This Code as a Challenge")
    assert QApplication.clipboard().text() in invitation


def test_a_game_under_way_cannot_be_passed_on(player):
    player.guess("456")
    assert not player.action("Copy This Code as a Challenge").isEnabled()
    assert not player.action("Share").isEnabled()


def test_untouched_challenges_do_not_pile_up(player):
    for secret in ("462", "789", "012"):
        paste(player, Challenge(Rules(), secret))
    assert len([slot for slot in player.saved.games if slot.challenge]) == 1


def test_a_held_new_game_does_not_give_up_the_solo_game_it_returns_to(player):
    player.guess("456")
    player.choose("Daily")
    player.guess("012")
    player.give_up()
    player.press("N", "N")
    player.click("Keep Playing")
    assert (player.rows[0], player.tally) == (("456", "Bagels"), (0, 0, 0))
    player.press("N")
    player.click("Give Up")
    assert player.tally == (0, 1, 0)


def test_the_last_ten_codes_are_remembered(player):
    codes = [nth_code(Rules(), index) for index in range(11)]
    for code in codes:
        player.choose("Solo", "Set a Challenge")
        player.guess(code)
    player.restart()
    for code, tallied in ((codes[0], True), (codes[1], False), (codes[-1], False)):
        paste(player, Challenge(Rules(), code))
        assert ("not tallied" not in player.text) == tallied


@pytest.mark.parametrize("mode", ["daily", "challenge", "friend"])
def test_giving_up_what_cannot_be_replayed_asks_and_can_be_reviewed(player, mode):
    if mode == "challenge":
        paste(player, Challenge(Rules(), "462"))
    else:
        player.choose({"daily": "Daily", "friend": "With a Friend"}[mode])
    if mode == "friend":
        player.guess("462")
    player.guess("012")
    player.press("N")
    player.click("Keep Playing")
    assert player.tally == (0, 0, 0)
    player.give_up()
    assert player.headline == "You gave up"
    assert player.face_up == f"The code was {' '.join(player.secret)}."
    player.ask("R")
    assert "012 is as good a start as any." in player.said


def test_new_game_asks_a_friend_for_a_new_code(player):
    player.choose("With a Friend")
    player.guess("462")
    player.press("N")
    assert "Leader, hide a code" in player.text


def test_sharing_a_loss_leaves_the_code_in_view(player):
    player.guess("456", "457", "458", "459", "450", "467")
    player.click("Share")
    assert player.said.startswith("Result copied.")
    assert player.shown_secret == "123"


def test_peek_turns_into_mask(player):
    player.choose("With a Friend")
    player.type("46")
    player.click("Peek")
    assert player.row == "46[X]"
    player.click("Mask")
    assert "4" not in player.row
