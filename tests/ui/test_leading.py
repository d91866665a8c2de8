"""You lead, the computer guesses."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bagels import Rules
from bagels.core.rules import judge

LEAD = "You Lead"


@pytest.fixture
def leader(player):
    player.choose(LEAD)
    player.wait_for_coach()
    return player


def answer(player, letters):
    player.guess(letters)
    player.wait_for_coach()


def truth(player, secret):
    phase = player.phase
    clues = judge(phase.game.rules, secret, phase.guesses[phase.row])
    return "".join(clue.value[0] for clue in clues)


def play_out(player, secret):
    while "I found it" not in player.text:
        assert "Is it" in player.text
        answer(player, truth(player, secret))


def marked(player):
    cells = [player.model.index(row, 0) for row in range(player.model.rowCount())]
    heard = [cell.data(Qt.ItemDataRole.AccessibleTextRole) for cell in cells]
    return [row for row, text in enumerate(heard) if "in question" in text]


def deny_everything(player):
    while not marked(player):
        answer(player, "b")


@pytest.mark.parametrize(
    ("rules", "secret"),
    [
        (Rules(), "462"),
        (Rules(4, True, "by-position"), "0440"),
        (Rules(1), "9"),
        (Rules(6), "908172"),
    ],
)
def test_the_computer_finds_the_code(leader, rules, secret):
    leader.choose_rules(rules)
    leader.wait_for_coach()
    play_out(leader, secret)
    assert (leader.row, leader.figure("Found")) == (secret, 1)
    leader.restart()
    assert (leader.row, leader.figure("Found")) == (secret, 1)


def test_answering_by_button_and_picking_up_after_a_restart(leader):
    leader.click("Pico", "Fermi", "Erase", "Pico")
    leader.restart()
    leader.click("Go")
    leader.wait_for_coach()
    assert leader.rows[0][1] == "Pico Pico"
    assert len(leader.rows) == 2


def test_go_alone_is_no_answer(leader):
    answer(leader, "")
    assert "Answer first" in leader.text
    assert len(leader.rows) == 1


@pytest.mark.parametrize(
    ("rules", "letters", "reason"),
    [(Rules(), "ffp", "nowhere else to go"), (Rules(7), "fp", "share at least four")],
)
def test_an_answer_that_cannot_occur_is_refused(leader, rules, letters, reason):
    leader.choose_rules(rules)
    leader.wait_for_coach()
    answer(leader, letters)
    assert reason in leader.text
    assert not leader.phase.game.turns


def test_a_conflict_is_marked_and_any_row_can_be_corrected(leader):
    deny_everything(leader)
    assert marked(leader) == [0, 1, 2]
    assert "No code fits rows 1, 2 and 3" in leader.text
    board = leader.window.frame.page.card.table
    cell = board.visualRect(leader.model.index(1, 1))
    QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    leader.press("Up")
    answer(leader, "ff")
    assert leader.rows[0][1] == "Fermi Fermi"
    assert not marked(leader)
    assert "Is it" in leader.text


def test_typing_the_code_shows_which_answer_was_wrong(leader):
    deny_everything(leader)
    second = leader.rows[1][0]
    secret = second[1:] + second[0]
    leader.type(secret)
    wrong = [row for row in range(3) if set(leader.rows[row][0]) & set(secret)]
    assert marked(leader) == wrong
    assert f"Row 2: {second} earns Pico Pico Pico." in leader.text
    answer(leader, "")
    assert "Corrected." in leader.text
    play_out(leader, secret)
    assert leader.row == secret


def test_the_computer_can_run_out_of_guesses(leader):
    leader.choose_rules(Rules(guesses=1))
    leader.wait_for_coach()
    answer(leader, "p")
    assert "You beat the computer" in leader.text
    assert leader.figure("Missed") == 1


def test_new_game_costs_the_leader_nothing(leader):
    answer(leader, "p")
    leader.click("New Game")
    assert "Your answers will be lost" in leader.text
    leader.click("Keep Playing")
    assert len(leader.rows) == 2
    leader.give_up()
    leader.wait_for_coach()
    assert (len(leader.rows), leader.figure("Missed")) == (1, 0)


def test_rows_after_a_corrected_winning_answer_are_dropped(leader):
    first = leader.rows[0][0]
    answer(leader, "p")
    answer(leader, "p")
    leader.press("Up", "Up")
    answer(leader, "fff")
    assert leader.rows == [(first, "Fermi Fermi Fermi")]
    assert "I found it in one" in leader.text


def test_half_an_answer_survives_a_look_at_another_row(leader):
    answer(leader, "p")
    leader.press("F", "Up", "Down")
    assert leader.rows[1][1] == "Fermi"


@pytest.mark.parametrize("conflict", [False, True])
def test_a_correction_under_way_survives_quitting(leader, conflict):
    deny_everything(leader) if conflict else answer(leader, "p")
    leader.press("Up", "F", "F")
    rows = leader.rows
    text = leader.text
    leader.restart()
    assert (leader.rows, leader.text) == (rows, text)
    assert "Fermi Fermi" in dict(rows).values()


def test_statistics_say_that_the_wins_are_the_computers(leader):
    play_out(leader, "462")
    leader.press("F4")
    assert "The computer's wins took" in leader.text
    assert "Your wins" not in leader.text


def test_a_corrected_answer_takes_the_place_of_the_old_one(leader):
    answer(leader, "p")
    answer(leader, "p")
    assert [row.number for row in leader.model.rows[:3]] == [1, 2, 3]
    first, second = (guess for guess, _ in leader.rows[:2])
    leader.press("Up")
    answer(leader, "f")
    assert (leader.rows[:2], len(leader.rows)) == ([(first, "Pico"), (second, "Fermi")], 3)
    assert "Is it" in leader.text


def test_only_a_code_that_was_found_can_be_passed_on(leader):
    play_out(leader, "462")
    assert leader.rows[-1] == ("462", "Fermi Fermi Fermi")
    assert leader.action("Copy This Code as a Challenge").isEnabled()
    leader.choose_rules(Rules(guesses=1))
    leader.wait_for_coach()
    answer(leader, "p")
    assert not leader.action("Copy This Code as a Challenge").isEnabled()


def test_the_conflict_waits_while_the_leader_types_their_code(leader):
    deny_everything(leader)
    leader.type("4")
    assert ("Type your code" in leader.text, marked(leader)) == (True, [0, 1, 2])
    leader.press("Down")
    assert "Type your code" in leader.text
    leader.restart()
    assert "These answers conflict" in leader.text
    leader.type("4")
    leader.press("Up")
    assert "These answers conflict" in leader.text
