"""Other rules."""

import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from bagels import Rules
from bagels.core.challenge import Challenge
from bagels.core.modes import GameSlot
from bagels.text.symbols import has_emoji_font
from tests.desktop import python, require


def sit(player, secret, **rules):
    player.open_slot(GameSlot.of_challenge(Challenge(Rules(len(secret), **rules), secret)))


def test_clues_by_position(player):
    sit(player, "462", clues="by-position")
    player.guess("260", "135")
    assert player.rows[:2] == [("260", "Pico Fermi Bagel"), ("135", "Bagel Bagel Bagel")]


def test_with_repeats_a_digit_is_simply_entered(player):
    sit(player, "446", clues="by-position", repeats=True)
    player.guess("044")
    assert player.rows[0] == ("044", "Bagel Fermi Pico")


def test_each_rule_set_has_its_own_game_and_tally(player):
    player.guess("456")
    player.type("7")
    player.choose("Beginner")
    player.guess("123")
    assert player.tally == (1, 0, 1)
    player.restart()
    assert player.action("Beginner").isChecked()
    player.choose("Classic")
    assert (player.rows, player.tally) == ([("456", "Bagels"), ("7[X]X", "")], (0, 0, 0))


def test_custom_rules_suggest_a_limit_and_can_be_found_again(player):
    player.choose("Custom…")
    player.pick("Length", 5)
    player.click("Symbols may repeat")
    player.pick("Clues", "One for each place, in order")
    assert player.chooser("Guesses").currentText() == str(Rules(5, True, "by-position").guesses)
    player.pick("Guesses", 12)
    player.click("OK")
    assert (player.row, player.model.rowCount()) == ("[X]XXXX", 12)
    player.guess("99999")

    player.choose("Classic")
    player.choose("Five digits that may repeat, clues by position, 12 guesses")
    assert player.rows[0][0] == "99999"


def test_cancelling_custom_rules_leaves_the_tick_where_it_was(player):
    player.choose("Custom…")
    player.click("Cancel")
    assert player.action("Classic").isChecked()
    assert not player.action("Custom…").isChecked()


def test_emoji_are_on_the_digit_keys_and_have_spoken_names(player):
    player.choose("Emoji")
    player.click("fish")
    player.guess("20")
    heard = player.model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert heard == "Row 1: fish moon apple: two Fermis."
    assert player.rows[0][0] == ("🐟🌙🍎" if has_emoji_font() else "120")


@pytest.mark.skipif(sys.platform != "linux", reason="chooses fonts through fontconfig")
@pytest.mark.parametrize(
    ("font", "shown"), [("dejavu/DejaVuSans.ttf", "012"), ("noto/NotoColorEmoji.ttf", "🍎🐟🌙")]
)
def test_without_an_emoji_font_the_digits_stand_in(tmp_path, font, shown):
    file = Path("/usr/share/fonts/truetype", font)
    require(file.is_file(), file.name)
    config = tmp_path / "fonts.conf"
    dirs = f"<dir>{file.parent}</dir><dir>{file.parent.with_name('dejavu')}</dir>"
    config.write_text(f"<fontconfig>{dirs}<cachedir>{tmp_path}</cachedir></fontconfig>")
    script = (
        "from bagels.shell.qt import start_qt; app = start_qt()\n"
        "from bagels.core.rules import EMOJI; from bagels.text.symbols import written\n"
        "print(written(EMOJI, '012'))"
    )
    assert python("-c", script, FONTCONFIG_FILE=str(config)).stdout.strip() == shown


def test_in_hard_a_guess_that_contradicts_a_row_costs_no_turn(player):
    player.choose("Strict")
    player.guess("456", "145")
    assert "row 1 would earn Pico Pico, not Bagels" in player.text
    assert (len(player.rows), player.lit, player.model.rowCount()) == (2, [1], 8)
    player.press("Return")
    assert len(player.rows) == 2
    player.press(*["Backspace"] * 3)
    player.guess("123")
    assert player.tally == (1, 0, 1)
    player.choose("Classic")
    assert player.tally == (0, 0, 0)


@pytest.mark.parametrize("mode", ["Solo", "With a Friend", "Set a Challenge", "Solve"])
def test_without_a_leading_zero_no_row_starts_with_one(player, mode):
    player.choose("Custom…")
    player.click("The code may start with 0")
    player.click("OK")
    player.choose(mode)
    player.guess("012b")
    assert "no code or guess starts with 0" in player.text
    assert not player.phase.game.turns


def test_beginner_has_six_guesses_and_the_released_default_stays(player):
    player.choose("Beginner")
    assert player.model.rowCount() == 6
    assert Rules(clues="by-position").guesses == 5
    player.choose("Two Digits")
    assert player.row == "[X]X"
