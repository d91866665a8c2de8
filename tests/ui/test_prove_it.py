"""Prove It. Its puzzle here is 736 P, 215 F, 813 F, 450 P and 036 Bagels, whose code is 875."""

from itertools import combinations

import pytest

from bagels.coach.queries import solution
from bagels.core.challenge import Challenge
from bagels.core.course import Course, Proof
from bagels.core.game import Fact, with_obvious
from bagels.core.marks import Shows
from bagels.core.rules import CLASSIC
from bagels.learn.lesson import with_course
from tests.coach.reasoning import follows
from tests.pupil import Pupil

PUZZLE = Challenge(CLASSIC, "875", ("736", "215", "813", "450", "036"), 3)


@pytest.fixture
def prover(player):
    player.run(lambda state: with_course(state, Course(proof=Proof(PUZZLE))))
    Pupil(player).open("Prove It")
    return player


def prove(player, mark, *rows, mouse=True):
    player.mark(mark, mouse)
    if "That's Why" in player.buttons:
        for row in rows:
            Pupil(player, mouse).point(row)
        player.click("That's Why") if mouse else player.press("Return")


def test_there_is_no_hint(prover):
    prover.ask("H")
    assert ("Hint" in prover.buttons, prover.lit) == (False, [])


@pytest.mark.parametrize(
    ("mark", "rows", "told"),
    [
        (Fact("0", None, False), (4, 3), "does not need the fourth row"),
        (Fact("0", None, False), (3,), "The dashed code fits your reason"),
        (Fact("0", None, False), (), "The dashed code fits your reason"),
        (Fact("8", None, False), (0, 1, 2, 3, 4), "That is not enough to prove this mark on 8."),
    ],
)
def test_a_wrong_reason_is_explained_and_never_shows_the_code(prover, mark, rows, told):
    prove(prover, mark, *rows)
    assert told in prover.said
    assert "875" not in [row.symbols for row in prover.model.rows]
    prover.click("Take It Back")
    assert (prover.phase.game.notes, prover.saved.course.proof.misses) == (frozenset(), 1)


def test_one_reason_serves_a_whole_bagels_row_and_the_proof_outlasts_closing(prover):
    prove(prover, Fact("0", None, False), 4)
    prover.press("Ctrl+3", "Ctrl+6")
    prover.restart()
    Pupil(prover).open("Prove It")
    assert prover.marks(5) == [Shows.OUT] * 3


@pytest.mark.parametrize("mouse", [True, False])
def test_the_childs_own_proof_plays_back_and_ends_the_course(prover, mouse):
    turns = prover.phase.game.turns
    made = []
    for mark in (mark for step in solution(CLASSIC, turns) for mark in step.marks):
        rows = next(
            rows
            for count in range(6)
            for rows in combinations(range(5), count)
            if follows(CLASSIC, [mark], [turns[row] for row in rows], made)
        )
        if mark not in with_obvious(made, CLASSIC):
            prove(prover, mark, *rows, mouse=mouse)
            made.append(mark)
    assert (prover.headline, prover.pencilled) == ("You proved it!", "875")
    prover.pause()
    prover.press("Return")
    assert prover.said == f"Your proof, step 1 of {len(made)}\nThe clues show that 0 is out."
    assert (prover.lit, prover.pencilled) == ([5], "???")
    prover.press(*["Return"] * (len(made) - 1))
    assert prover.pencilled == "875"
    prover.press("Return")
    assert (prover.headline, prover.said[:22]) == ("You proved it!", "You earned three stars")
    course = prover.saved.course
    assert (course.proof, course.leads_on) == (None, False)
