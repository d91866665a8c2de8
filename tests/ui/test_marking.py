import pytest
from PySide6.QtWidgets import QApplication

from bagels.core.challenge import Challenge
from bagels.core.game import Mark, in_order
from bagels.core.marks import Shows
from bagels.core.modes import GameSlot
from bagels.core.rules import CLASSIC
from bagels.storage.values import write_marks
from bagels.widgets.secret import Secret


@pytest.fixture
def marker(player):
    player.guess("456", "541")
    player.press("M")
    return player


def marks(player):
    return write_marks(in_order(player.saved.phase.game.marks))


TOOLS = {"Out", "In", "Here", "Not Here", "What If"}


def test_a_new_player_sees_no_tools_and_a_click_marks_nothing(player):
    player.guess("456")
    player.click_tile(1, 1)
    player.click_clues(1)
    player.click_place(1)
    player.type("7")
    assert (TOOLS & player.buttons, "Not tried" in player.text) == (set(), False)
    assert (marks(player), player.row) == ("", "7[X]X")


@pytest.mark.parametrize(
    ("ask", "stay"),
    [
        (lambda player: player.click("Marking Tools"), True),
        (lambda player: player.press("Ctrl+4"), True),
        (lambda player: player.ask("H", "Ctrl+4"), False),
        (lambda player: open_puzzle(player), False),
    ],
)
def test_the_tools_stay_only_for_a_player_who_took_them_out(player, ask, stay):
    player.guess("456")
    ask(player)
    assert player.buttons >= TOOLS
    player.choose("Solo")
    player.guess("123")
    player.press("N")
    player.restart()
    assert (player.buttons >= TOOLS) == stay


def test_the_tools_can_be_put_away_while_nothing_is_marked(player):
    player.guess("456")
    player.press("M", "Ctrl+4")
    assert "Hide Tools" not in player.buttons
    player.click("Clear Marks", "Hide Tools")
    player.restart()
    assert not player.buttons & TOOLS
    player.press("M", "M")
    assert not player.buttons & TOOLS


def test_a_marked_place_is_not_called_the_secret_code(marker):
    marker.press("Alt+1", "9")
    assert ("What the marks say" in marker.text, "The secret code" in marker.text) == (True, False)


def open_puzzle(player):
    """Its rows earn Bagels, Pico Pico, and Fermi Pico."""
    player.open_slot(GameSlot.of_challenge(Challenge(CLASSIC, "089", ("123", "904", "058"), 1)))
    QApplication.processEvents()


def test_a_puzzle_of_three_rows_fills_the_card(player):
    open_puzzle(player)
    QApplication.processEvents()
    assert player.table.rowHeight(0) >= 56
    assert not player.table.verticalScrollBar().maximum()


def test_a_rows_clue_marks_the_rest_of_the_row_and_rubs_that_out_again(marker):
    marker.click_clues(1)
    assert marks(marker) == "4/out 5/out 6/out"
    marker.press("Ctrl+Z", "I", "Ctrl+1", "O")
    marker.click_clues(2)
    assert marks(marker) == "1/in 4/out 5/out"
    marker.click_clues(2)
    assert marks(marker) == "1/in"


def test_dragging_does_to_each_tile_what_it_did_to_the_first(marker):
    marker.drag((1, 1), (1, 2), (1, 3), (2, 2), (2, 1), (3, 1))
    assert (marks(marker), marker.row) == ("4/out 5/out 6/out", "[X]XX")
    marker.drag((1, 3), (2, 3), (2, 2))
    assert marks(marker) == "5/out"


@pytest.mark.parametrize("tool", ["Out", "Here", "Not Here"])
def test_a_place_of_the_secret_takes_the_brackets_for_one_digit(marker, tool):
    marker.click(tool)
    marker.click_place(2)
    assert marker.window.findChild(Secret).view.brackets == 1
    marker.click("9", "8")
    assert (marker.pencilled, marker.row) == ("?9?", "8[X]X")
    marker.click_place(1)
    marker.press("Right", "Backspace")
    assert (marker.pencilled, marker.row) == ("???", "8[X]X")


@pytest.mark.parametrize("tool", "OIEX")
@pytest.mark.parametrize(
    ("keys", "saved"),
    [("O Ctrl+7", "7/out"), ("I Ctrl+7", "7/in"), ("Alt+3 7", "7/3"), ("Alt+3 Ctrl+7", "7/not-3")],
)
def test_a_mark_takes_two_keys(marker, tool, keys, saved):
    marker.press(tool, *keys.split())
    saved = saved.replace("not-", "") if tool == "E" else saved  # Here never marks its opposite
    assert (marks(marker), marker.row) == (saved, "[X]XX")


def test_go_with_an_empty_row_sends_a_puzzles_marked_code(player):
    open_puzzle(player)
    player.press("Alt+1", "0", "Alt+2", "8", "Return")
    assert "Fill every place first" in player.said
    player.press("Alt+3", "7", "Return")
    assert ("row 2 would earn" in player.said, player.row) == (True, "[X]XX")
    player.press("Alt+3", "9")
    assert player.said == "Every place is filled. Press Go."
    player.click("Go")
    assert (player.headline, "key trick" in player.text) == (
        "You solved it",
        False,
    )  # two codes fit


def test_clear_marks_can_be_undone(player):
    open_puzzle(player)
    assert not player.button("Clear Marks").isEnabled()
    player.click_clues(1)
    player.click("Clear Marks")
    assert marks(player) == ""
    player.click("Undo")
    assert marks(player) == "1/out 2/out 3/out"


@pytest.mark.parametrize("leave", [lambda it: it.restart(), lambda it: it.choose("Daily", "Solo")])
def test_undo_outlasts_a_restart_and_a_change_of_mode(marker, leave):
    marker.press("Ctrl+4", "Ctrl+5", "Ctrl+6")
    for left in ("4/out 5/out", "4/out", "", ""):
        leave(marker)
        marker.press("Ctrl+Z")
        assert marks(marker) == left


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
    assert (marker.marks(1)[1], marks(marker)) == (shows, saved)
    marker.click_tile(1, 2)
    assert marks(marker) == ""
    marker.press("F5", key, "Up", "Up", "Right", "Space")
    assert (marker.marks(1)[1], marks(marker), marker.row) == (shows, saved, "[X]XX")


def test_a_mark_replaces_those_that_it_contradicts(marker):
    marker.press("Ctrl+5", "E")
    marker.click_tile(1, 2)
    assert marks(marker) == "5/2"
    marker.click_tile(2, 2)
    assert (marks(marker), marker.pencilled) == ("4/2", "?4?")
    marker.press("Ctrl+Z", "O", "Ctrl+5")
    assert marks(marker) == "5/out"


def test_a_digit_in_no_row_is_marked_on_its_small_tile(marker):
    marker.click("Not tried: 7")
    marker.press("I", "Down", "Right", "Space")
    assert marks(marker) == "3/in 7/out"
    assert marker.heard == "3: in the code."
    marker.click("Here", "Not tried: 3")
    assert marker.said == "Now choose a place in the secret code, to mark 3 there."
    marker.click_place(3)
    assert marker.pencilled == "??3"


@pytest.mark.parametrize("mouse", [True, False])
def test_a_digit_can_be_marked_for_a_place_in_which_no_row_has_it(marker, mouse):
    marker.mark(Mark("1", 0, True), mouse)
    marker.mark(Mark("6", 1, False), mouse)
    assert marks(marker) == "1/1 6/not-2"
    assert marker.window.findChild(Secret).view.places[1].barred == "6"


def test_space_marks_after_tab_has_led_to_a_tool(marker):
    marker.press("Tab", "Tab", "Space", "Up", "Space")
    assert marks(marker) == "5/in"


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


@pytest.mark.parametrize("keys", ["Ctrl+4", "?", "4 5 6 G", "Ctrl+="])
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
    player.press("M", "Up")
    assert "Space marks a tile" in player.text
