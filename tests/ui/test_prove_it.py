"""Prove It, in the real window."""

import pytest

from bagels.core.course import Safe
from bagels.core.game import Game, Mark
from bagels.core.rules import CLASSIC
from tests.classroom import open_safe
from tests.pupil import Pupil

# 4 is out by What If: pretend it in, and row 3 would earn two Picos.
HARD = Game(CLASSIC, "358").scored("452", "590", "345", "716", "129")


def out(symbol):
    return Mark(symbol, None, False)


def prove(player, mark, *rows):
    player.mark(mark)
    for row in rows:
        player.click_tile(row, 1)
    if rows:
        player.click("That's Why")


@pytest.fixture
def prover(player):
    open_safe(player, "prove-it", Safe(HARD))
    return player


def safe_of(player):
    return player.saved.course.runs["prove-it"].safes[-1]


def test_a_row_of_bagels_needs_no_reason(prover):
    prover.click_clues(1)  # any other row's clues mark nothing
    prover.click_clues(4)
    assert (safe_of(prover).game.marks, prover.said[:7]) == (set(map(out, "716")), "Proved!")


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ((), "How do you know?"),
        ((4,), "Miss 1 of 3\nYour mark on 9 is true. The reason is what is lit."),
        ((5,), "Proved!"),
        ((2, 5), "Proved!"),  # one spare row is forgiven
        ((1, 2, 5), "Miss 1 of 3\nYour mark on 9 is true. The reason is what is lit."),
    ],
)
def test_a_reason_is_its_rows(player, rows, said):
    game = Game(CLASSIC, "358").scored("452", "590", "345", "716", "398")
    open_safe(player, "prove-it", Safe(game.with_marks([Mark("3", 0, True), Mark("8", 2, True)])))
    prove(player, out("9"), *rows)
    assert player.said.startswith(said)
    assert (out("9") in safe_of(player).game.marks) == bool(rows)
    assert player.lit == [5] or "Miss" not in said


def test_a_leap_that_no_trick_makes_is_not_given_away(prover):
    prove(prover, Mark("8", 2, True), 1)
    assert prover.said.startswith("Miss 1 of 3\n8 is a big leap")
    assert (prover.lit, safe_of(prover).game.marks) == ([4], set())


def test_a_mark_that_is_taken_back_costs_nothing_and_undo_does_not_bring_it_back(prover):
    prove(prover, out("3"))
    prover.press("Esc", "Ctrl+Z")
    assert (prover.phase.game.marks, safe_of(prover).wrong) == (set(), ())


def test_the_third_miss_ends_the_safe_and_a_fresh_one_comes(prover):
    prove(prover, out("3"), 3)
    assert prover.said == "Miss 1 of 3\nThat mark on 3 was not true, so I rubbed it out."
    prove(prover, out("4"), 2)
    prover.restart()
    assert len(safe_of(prover).wrong) == 2
    prove(prover, out("5"), 1)
    assert "It is jammed!" in prover.text
    prover.click("Next Safe")
    assert (safe_of(prover).wrong, prover.secret == "358", prover.saved.course.stars) == (
        (),
        False,
        {},
    )


def test_the_code_alone_does_not_open_it(prover):
    prover.guess("358")
    assert prover.said == "Not yet! Prove it first, one mark at a time. Begin with an easy one."


@pytest.mark.parametrize("by_hand", [False, True])
def test_after_a_what_if_the_chain_is_the_reason(player, by_hand):
    open_safe(player, "prove-it", Safe(HARD.with_marks([Mark("3", None, True)])))
    player.press("Q")
    player.mark(Mark("4", None, True))
    player.mark(Mark("4", 0, True))
    if by_hand:
        player.click("Stop Pretending")
        player.mark(out("4"))
    else:
        player.click("Cross Out 4")
    assert (player.said[:7], safe_of(player).proved) == ("Proved!", ((out("4"), (2,)),))


def test_a_chain_that_does_not_follow_is_a_miss(prover):
    prover.press("Q")
    prover.mark(Mark("5", None, True))
    prover.mark(Mark("7", None, True))
    prover.click("Cross Out 5")
    assert prover.said.startswith("Miss 1 of 3\nThis pretend mark on 7 does not follow")
    assert not safe_of(prover).game.marks


def test_after_hint_no_reason_is_asked_for_and_the_safe_does_not_count(prover):
    prover.ask("H")
    prover.guess("358")
    assert ("Good try!" in prover.text, prover.saved.course.stars) == (True, {})


def test_the_proof_plays_back_its_tricks_with_the_childs_rows(player):
    pupil = Pupil(player, mouse=True)
    pupil.open("Prove It")
    pupil.finish()
    proved = safe_of(player).proved
    player.click("Watch My Proof")
    assert player.lit == [row + 1 for row in proved[0].rows]
    titles = {player.said.split("\n")[0]}
    while player.window.showing.turning(+1):
        player.press("PgDown")
        titles.add(player.said.split("\n")[0])
    assert any("What If" in title for title in titles)
    assert player.pencilled == player.secret
