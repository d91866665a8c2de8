"""The secret, the marks on the board, the coach's strip, and how a game ends."""

import pytest
from PySide6.QtWidgets import QApplication

from bagels import Clue
from bagels.assets import languages
from bagels.coach.beats import Beat, Explanation
from bagels.coach.lines import Line
from bagels.core import modes
from bagels.core.advancing import daily_code
from bagels.core.game import Mark
from bagels.core.marks import Look, Shows
from bagels.core.rules import Rules
from bagels.model.state import State, Talk
from bagels.text.symbols import written
from bagels.text.tricks import beat_text
from bagels.widgets.board_page import ResultPanel
from bagels.widgets.buttons import Button
from bagels.widgets.face import Mood
from bagels.widgets.painting import unit
from bagels.widgets.theme import LIGHT, SMALL_TEXT
from tests.player import TODAY
from tests.ui.test_variants import sit

LOSING = ("456", "457", "458", "459", "450", "467")


@pytest.fixture
def player(player):
    player.prefer(animations=False)
    return player


def secret_colour(player):
    QApplication.processEvents()
    secret = player.window.frame.page.card.secret
    tile = secret.tile_rect(0)
    return secret.grab().toImage().pixelColor(round(tile.left()) + 3, round(tile.center().y()))


def defaults(player):
    buttons = player.window.findChildren(Button)
    return [button.text() for button in buttons if button.isVisible() and button.isDefault()]


@pytest.mark.parametrize(
    ("guesses", "colour", "headline", "mood"),
    [
        (["456", "123"], LIGHT.good, "You cracked it in two", Mood.CHEERING),
        (LOSING, LIGHT.secret, "Not this time", Mood.SORRY),
    ],
)
def test_the_secret_turns_over_and_a_loss_is_no_win(player, guesses, colour, headline, mood):
    secret = player.window.frame.page.card.secret
    assert secret.accessibleName() == "The secret code is face down."
    assert player.shown_secret == ""
    player.guess(*guesses)
    assert secret.accessibleName() == "The code was 1 2 3."
    assert "The code was 1 2 3." in player.heard
    assert secret_colour(player).name() == colour
    assert player.text.startswith(headline)
    assert player.window.findChild(ResultPanel).face.mood is mood


@pytest.mark.parametrize("mode", [modes.SOLVE, modes.COMPUTER, modes.FRIEND])
def test_there_is_no_secret_where_there_is_none_to_show(player, mode):
    player.choose_mode(mode)
    assert not player.window.frame.page.card.secret.isVisible()


def test_a_mark_shows_wherever_its_digit_is(player):
    player.guess("145", "561")
    player.press("M")
    for tool, shows, heard in (
        ("Out", Shows.OUT, "5: ruled out."),
        ("In", Shows.IN, "5: in the code."),
        ("In", Shows.NOTHING, "5: unmarked."),
    ):
        player.click(tool)
        player.click_tile(1, 3)
        assert player.marks(1) == [Shows.NOTHING, Shows.NOTHING, shows]
        assert player.marks(2) == [shows, Shows.NOTHING, Shows.NOTHING]
        assert (player.button("5").mark, player.heard) == (Look(shows), heard)
    assert not player.phase.game.helped


def test_with_clues_by_position_the_keypad_shows_the_best_that_each_digit_earned(player):
    sit(player, "123", clues="by-position")
    player.guess("214", "153")
    clues = {digit: player.button(digit).clue for digit in "123456"}
    assert list(clues.values()) == [Clue.FERMI, Clue.PICO, Clue.FERMI, Clue.BAGEL, Clue.BAGEL, None]
    assert player.button("2").accessibleDescription() == "Pico"


def test_the_strip_holds_the_legend_only_while_the_coach_is_silent(player):
    assert (player.said, "Right digit, right place" in player.text) == ("", True)
    player.press("Return")
    assert player.said == "Fill every place first: the row still has a blank."
    assert "Right digit" not in player.text
    assert player.text.startswith("Guess 1 of 6\n")


@pytest.mark.layout
@pytest.mark.parametrize("size", [(360, 640), (790, 600), (1920, 1080)])
@pytest.mark.parametrize("language", languages())
def test_the_strip_has_room_for_the_longest_beat(player, language, size):
    player.prefer(language=language)
    player.window.resize(*size)
    player.guess("456")
    pretend = (Mark("4", 2, False),)  # for the longest title
    beats = [Beat(line, "456"[:n], "789"[:n], pretend=pretend) for line in Line for n in (1, 3)]
    beats.sort(key=lambda beat: -len(beat_text(beat, Rules(), written)))
    words = player.window.frame.strip.words
    for beat in beats[:8]:
        talk = Talk((Explanation((beat, beat)),), replay=True)
        player.run(State.with_talk, talk=talk)
        QApplication.processEvents()
        assert unit(words) >= round(unit(words.parentWidget()) * SMALL_TEXT), player.said


def test_return_presses_the_default_but_not_on_the_heels_of_the_last_guess(player):
    assert defaults(player) == ["Go"]
    player.guess("123")
    player.press("Return", "Enter")
    assert (defaults(player), player.phase.over) == (["New Game"], True)
    player.pause()
    player.press("Return")
    assert (player.rows, player.tally) == ([("[X]XX", "")], (1, 0, 1))


def test_after_the_daily_share_comes_first(player):
    player.choose_mode(modes.DAILY)
    player.guess(daily_code(TODAY))
    assert defaults(player) == ["Share"]
    assert player.window.frame.bar.buttons[0].text() == "Share"
    assert "Today's Puzzle" in player.buttons
    player.pause()
    player.press("Return")
    assert "1/6" in QApplication.clipboard().text()


def test_a_streak_is_praised(player):
    player.guess("123")
    player.press("N")
    player.guess("456", "123")
    assert "2 in a row!\n\nYou had 4 guesses to spare." in player.text
