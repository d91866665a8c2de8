import pytest
from PySide6.QtWidgets import QApplication

from bagels.core.game import Fact, in_order
from bagels.core.marks import Shows
from bagels.storage.values import write_facts
from bagels.widgets.secret import Secret


@pytest.fixture
def marker(player):
    player.guess("456", "541")
    return player


def notes(player):
    return write_facts(in_order(player.saved.phase.game.notes))


def test_the_tools_appear_with_the_first_clues_and_move_nothing(player):
    QApplication.processEvents()
    before = player.table.tile_rect(0, 2), player.table.geometry()
    assert not {"Out", "What If"} & player.buttons
    assert "Not tried" not in player.text
    player.guess("456")
    QApplication.processEvents()
    assert {"Out", "In", "Here", "Not Here", "What If"} <= player.buttons
    assert (player.table.tile_rect(0, 2), player.table.geometry()) == before


@pytest.mark.parametrize(
    ("tool", "key", "shows", "saved"),
    [
        ("Out", "O", Shows.OUT, "5/out"),
        ("In", "I", Shows.IN, "5/in"),
        ("Here", "E", Shows.HERE, "5/2"),
        ("Not Here", "X", Shows.NOT_HERE, "5/not-2"),
    ],
)
def test_a_tile_takes_the_tools_mark_and_loses_it_again(marker, tool, key, shows, saved):
    marker.click(tool)
    marker.click_tile(1, 2)
    assert (marker.marks(1)[1], notes(marker)) == (shows, saved)
    marker.click_tile(1, 2)
    assert notes(marker) == ""
    marker.press("F5", key, "Up", "Up", "Right", "Space")
    assert (marker.marks(1)[1], notes(marker), marker.row) == (shows, saved, "[X]XX")


def test_a_mark_replaces_those_that_it_contradicts(marker):
    marker.press("Ctrl+5", "E")
    marker.click_tile(1, 2)
    assert notes(marker) == "5/2"
    marker.click_tile(2, 2)
    assert (notes(marker), marker.pencilled) == ("4/2", "?4?")
    marker.press("Ctrl+Z", "O", "Ctrl+5")
    assert notes(marker) == "5/out"


def test_a_digit_in_no_row_is_marked_on_its_small_tile(marker):
    marker.click("Not tried: 7")
    marker.press("I", "Down", "Right", "Space")
    assert notes(marker) == "3/in 7/out"
    assert marker.heard == "3: in the code."
    marker.click("Here", "Not tried: 3")
    assert marker.said == "Now choose a place in the secret code, to mark 3 there."
    marker.click_place(3)
    assert marker.pencilled == "??3"


@pytest.mark.parametrize("mouse", [True, False])
def test_a_digit_can_be_marked_for_a_place_in_which_no_row_has_it(marker, mouse):
    marker.mark(Fact("1", 0, True), mouse)
    marker.mark(Fact("6", 1, False), mouse)
    assert notes(marker) == "1/1 6/not-2"
    assert marker.window.findChild(Secret).view.places[1].barred == "6"


def test_space_marks_after_tab_has_led_to_a_tool(marker):
    marker.press("Tab", "Tab", "Space", "Up", "Space")
    assert notes(marker) == "5/in"


def test_the_keys_show_the_marks_which_are_saved_and_are_no_help(marker):
    marker.press("Ctrl+4", "I", "Ctrl+5")
    marker.restart()
    assert [marker.button(key).accessibleDescription() for key in "456"] == [
        "ruled out",
        "in the code",
        "",
    ]
    marker.guess("123")
    assert marker.tally == (1, 0, 1)
    marker.click("New Game")
    assert marker.button("4").accessibleDescription() == ""


@pytest.mark.parametrize("keys", ["Ctrl+4", "?", "K Ctrl+I", "4 5 6 G", "Ctrl+="])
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


def test_the_arrows_on_a_tile_say_which_key_marks_it(player):
    player.guess("456")
    player.press("Up")
    assert "Space marks a tile" in player.text
