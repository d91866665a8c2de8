"""The rules of a stage, the safes that it deals, and who can pass it."""

from random import Random
from statistics import median

import pytest

from bagels.coach.codes import full_codebook
from bagels.coach.position import Position
from bagels.coach.puzzles import make_puzzles
from bagels.coach.tricks.solving import any_way_on, solution
from bagels.core.course import Course, Run, Safe
from bagels.core.game import Game
from bagels.core.rules import CLASSIC
from bagels.core.tricks import HARD, Trick
from bagels.learn.dealing import boards, next_safe
from bagels.learn.stops import (
    PROVE_IT,
    STAGES,
    STOPS,
    latest_stop,
    next_stop,
    safes_needed,
    stars_for,
)
from tests.classroom import run_of
from tests.learners import (
    board_of,
    cheats_for,
    knower,
    share_passing,
    slipper,
    solves_with,
    take_stage,
)

SWAP = STOPS["swap"]
WITH_TRICKS = [stage for stage in STAGES if stage.tricks]
every_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
trick_stages = pytest.mark.parametrize("stage", WITH_TRICKS, ids=lambda stage: stage.name)


@pytest.mark.parametrize(
    ("safes", "needed"),
    [("", 3), ("T", 3), ("T1", 2), ("T11", 1), ("T110", 1), ("T100", 3), ("T1010", 2),
     ("T1100T1", 2), ("T11H", 1), ("T111", 0), ("T1101", 0), ("T01011", 0), ("T11001", 2)],
)  # fmt: skip
def test_three_of_the_last_four_pass_a_stage(safes, needed):
    assert safes_needed(SWAP, run_of(safes)) == needed


@pytest.mark.parametrize(
    ("safes", "stars"), [("T111", 3), ("T1H11", 2), ("00111", 2), ("000111", 1)]
)
def test_stars_go_by_the_misses(safes, stars):
    assert stars_for(SWAP, run_of(safes)) == stars


def dealt(stage, outcomes):
    """Play safes with these outcomes. Return T for each one together, or else its steps."""
    random, run, told = Random(1), Run(), ""
    for opened in outcomes:
        while (safe := next_safe(stage, run, random)).together:
            run = Run(0, (*run.safes, safe._replace(game=safe.game.scored(safe.game.secret))))
            told += "T"
        told += str(len(solution(board_of(safe.game), stage.known_tricks)))
        done = Safe(safe.game.scored(safe.game.secret), wrong=() if opened == "1" else ("987",))
        run = Run(0, (*run.safes, done))
    return told, run


@pytest.mark.parametrize(
    ("stage", "outcomes", "expected"),
    [
        ("cross-out", "111", "T3T4T4"),  # each level has a new form
        ("cross-out", "01011", "T33T44T4"),
        ("count-up", "111", "T445"),
        ("count-up", "100001", "T444T44T4"),  # more help, and never a harder safe
        ("count-up", "110101", "T445555"),
    ],
)
def test_the_order_of_safes_by_their_steps(stage, outcomes, expected):
    assert dealt(STOPS[stage], outcomes)[0] == expected


@trick_stages
def test_twenty_safes_in_a_row_are_all_different(stage):
    safes = dealt(stage, "0" * 14)[1].safes[:20]
    assert len({(safe.game.secret, frozenset(safe.game.turns)) for safe in safes}) == 20


@trick_stages
def test_every_safe_needs_its_stages_trick_and_only_forms_that_have_been_shown(stage):
    earlier = [trick for trick in stage.known_tricks if trick not in stage.tricks]
    for level in range(3):
        shown = stage.earlier_forms.union(*stage.forms[: level + 1])
        assert len(boards(stage, level, together=False)) >= 12
        for game in boards(stage, level, together=False):
            stuck, _ = any_way_on(board_of(game), earlier)
            assert Position(game.rules, game.turns).possible == 1
            assert full_codebook(game.rules).where(stuck.marks).bit_count() >= 12
            assert solves_with(shown, game)


@trick_stages
def test_a_safe_together_begins_at_its_new_trick_and_shows_every_new_form(stage):
    for level, forms in enumerate(stage.forms):
        assert boards(stage, level, together=True)
        for game in boards(stage, level, together=True):
            steps = solution(board_of(game), stage.known_tricks)
            assert all(mark.true_of(game.secret) for mark in game.marks)
            assert steps[0].beats[-1].line in forms
            assert {link.beats[-1].line for it in steps for link in (it, *it.chain)} >= {*forms}
            assert all(len(step.beats) <= 3 for step in steps if step.trick is not Trick.WHAT_IF)


@every_stage
def test_knowing_the_trick_passes_and_guessing_does_not(stage):
    random = Random(1)
    assert take_stage(stage, knower, random) == (1 if stage is PROVE_IT else 3)
    assert median(take_stage(stage, slipper, random) or 99 for _ in range(9)) <= 4
    cheat = next(iter(cheats_for(stage).values()))
    assert share_passing(stage, cheat, runs=5) == 0


def test_the_forms_that_the_path_shows_solve_hard_puzzles():
    games = [Game(CLASSIC, it.secret, it.turns) for it in make_puzzles(CLASSIC, [HARD], 20, 1)]
    assert sum(solves_with(PROVE_IT.earlier_forms, game) for game in games) >= 19


@pytest.mark.parametrize(
    ("stars", "runs", "upcoming"),
    [
        ("", [], "clues"),
        ("clues", ["clues"], "game-1"),
        ("clues cross-out", [], "all-used-up"),  # as after an upgrade
        ("clues", ["swap", "clues", "count-up"], "count-up"),
        ("swap", ["swap"], "what-if"),
        ("prove-it", ["prove-it"], None),
    ],
)
def test_the_path_leads_on_from_the_latest_stop(stars, runs, upcoming):
    begun = {name: Run(changed=str(order)) for order, name in enumerate(runs)}
    course = Course(dict.fromkeys(stars.split(), 3), begun)
    assert next_stop(course, latest_stop(course)) == STOPS.get(upcoming)
