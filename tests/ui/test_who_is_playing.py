"""The question at launch, and the pasted list that makes a class."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from bagels.core.names import read_name, same_name
from bagels.players.class_list import Caution, newcomers
from bagels.storage.roster import Roster
from tests.classroom import add, click_name, names, paste, select, switch

WHO = "Who is playing?"


def test_someone_who_plays_alone_is_not_asked(player):
    player.guess("123")
    player.launch()
    assert player.headline != WHO


def test_a_launch_asks_with_the_last_one_chosen(player):
    add(player, "Ana", "Bo")
    switch(player, "Bo")
    player.guess("456")
    player.launch()
    assert (player.headline, names(player)) == (WHO, ["Ana", "Bo"])
    assert player.window.windowTitle() == "Bagels"
    player.press("Return")
    assert (player.window.windowTitle(), player.rows[0]) == ("Bo – Bagels", ("456", "Bagels"))
    player.launch()
    click_name(player, "Ana")
    assert (player.window.windowTitle(), player.headline) == ("Ana – Bagels", "Guess 1 of 6")
    player.launch()
    player.press("B", "Return")
    assert player.window.windowTitle() == "Bo – Bagels"


def test_no_key_and_no_menu_leads_to_a_game_before_the_answer(player):
    player.guess("123")
    add(player, "Ana")
    player.launch()
    assert names(player) == ["Player 1", "Ana"]
    player.press("Esc", "F2", "F4", "F9", "Ctrl+N", "Ctrl+V", "F3")
    player.click("For Grown-Ups")
    player.click("See Results")
    player.press("L", "W")
    assert player.headline == WHO
    offered = {item.text().replace("&", "") for item in player.menu_items() if item.isEnabled()}
    assert not offered & {"New Game", "Learn", "Ways to Play", "Progress", "Daily", "Classic"}


def test_removing_the_last_player_does_not_answer_the_question(player):
    add(player, "Ana", "Bo", "Cleo")
    switch(player, "Bo")
    player.launch()
    select(player, "Bo")
    player.click("Remove…")
    player.click("Remove")
    player.click("Close")
    player.press("Return")
    assert (player.headline, names(player)) == (WHO, ["Ana", "Cleo"])


def test_a_flag_waits_for_the_answer_and_a_name_skips_the_question(player):
    add(player, "Ana", "Bo")
    player.launch("learn")
    click_name(player, "Bo")
    assert player.window.windowTitle() == "Bo – Learn – Bagels"
    player.launch(name="Bo")
    assert player.headline == "Crack the safes"


def test_the_only_one_who_plays_is_not_asked_again(player):
    add(player, "Ana")
    player.launch()
    click_name(player, "Ana")
    player.launch()
    assert player.window.windowTitle() == "Ana – Bagels"


def listed_in(text, here=()):
    found = newcomers(text.splitlines(), here, ())
    return [name for name, caution in found.items() if caution is not Caution.HERE]


@given(st.lists(st.sampled_from(["Sam", "SAM", "Sam 2", "Ana", "x" * 40, "Işık", "IŞIK"])))
def test_everyone_in_a_list_gets_a_name_of_their_own_and_only_once(lines):
    added = listed_in("\n".join(lines))
    assert len(added) == len(lines)
    assert not any(same_name(*pair) for pair in combinations(added, 2))
    assert all(read_name(name) == name for name in added)
    assert listed_in("\n".join(lines), here=added) == []


def test_add_shows_what_it_will_do(player):
    add(player, "Ana")
    player.choose("Players…")
    paste(player, "Sam\nana\nSam\n")
    assert "2 players will be added" in player.text
    assert "ana is a player already" in player.text
    assert "Sam 2: this name is in the list twice" in player.text
    player.click("Add")
    assert names(player) == ["Player 1", "Ana", "Sam", "Sam 2"]


def test_a_line_that_is_too_long_is_named_and_nobody_is_added(player):
    player.choose("Players…")
    paste(player, "Bo\nAsh Ketchum of Pallet Town in the Kanto Region")
    assert "“Ash Ketchum of Pallet Town in the Kanto …” is too long" in player.text
    assert not player.button("Add", player.dialog).isEnabled()


def test_return_begins_the_next_name_and_on_an_empty_line_adds_them(player):
    player.choose("Players…")
    player.click("Add…")
    player.press("A", "Return", "B", "Return", "Return")
    assert player.dialog.windowTitle() == "Players"
    assert [each.name for each in Roster(player.folder).everyone()][1:] == ["a", "b"]
