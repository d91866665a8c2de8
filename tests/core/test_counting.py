"""How games are counted, stamped and taken in from another copy."""

from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from bagels.core.course import Course, Run, Safe
from bagels.core.game import Game
from bagels.core.joining import join, recounted, same_work, take_in
from bagels.core.ledger import Ending, Ledger
from bagels.core.modes import DAILY, GameSlot
from bagels.core.phases.base import Over
from bagels.core.phases.guessing import Guessing
from bagels.core.record import PastGame, Preferences, Record
from bagels.core.rules import CLASSIC
from bagels.core.stamping import is_begun, next_stamp, stamped
from bagels.core.tally import Outcome, Tally
from tests.boards import LOCK, marks

SOLO = GameSlot()
FRESH = Game(CLASSIC, "042")
WIN = FRESH.scored("123", "042")
TODAY = date(2027, 3, 15)
OUTCOMES = {"W": Outcome.WON, "H": Outcome.HELPED, "L": Outcome.LOST}


@pytest.mark.parametrize(
    ("game", "outcome", "guesses"),
    [
        (WIN, "W", 2),
        (WIN.with_help(), "H", 2),
        (replace(WIN, retried=True), "H", 2),
        (LOCK.scored("042"), "W", 6),
        (LOCK.scored("123"), "L", 0),
        (LOCK.scored("123", "042"), "W", 0),
    ],
)
def test_how_a_game_ended(game, outcome, guesses):
    assert Ending.of(game) == (OUTCOMES[outcome], guesses)


def test_wins_by_their_guesses():
    tally = Tally(wins=4, losses=1, wins_by_guesses=(1, 0, 3))
    assert [tally.wins_in(guesses) for guesses in (1, 2, 3, 4)] == [1, 0, 3, 0]
    assert (tally.played, tally.mean_guesses, Tally().mean_guesses) == (5, 2.5, None)
    assert Ledger().total == Tally() == (0, 0, 0, 0, 0, (), {})


@pytest.mark.parametrize(
    ("days", "today", "streak"),
    [("WW", 2, 2), ("WW", 3, 2), ("WW", 4, 0), ("WHW", 3, 2), ("WLW", 3, 1), ("WL", 2, 0),
     ("W.W", 3, 1), ("WWWW", 1, 4), ("WW.W", 2, 2), ("WLW", 2, 0)],
)  # fmt: skip
def test_a_daily_streak_ends_at_a_loss_or_a_missed_day(days, today, streak):
    played = {date(2027, 3, n): OUTCOMES[it] for n, it in enumerate(days, start=1) if it != "."}
    assert Tally(days=played).on(date(2027, 3, today)).streak == streak


@pytest.mark.parametrize(
    ("puzzles", "suggested"),
    [("", 1), ("1W 1W", 1), ("1W 1W 1W", 2), ("2W 2W 2H 2W", 2), ("1W 1W 2W", 2), ("4W 4W 4W", 4),
     ("3L", 3), ("3L 3L", 2), ("3L 3W 3L", 3), ("1L 1L", 1)],
)  # fmt: skip
def test_three_puzzles_solved_lead_up_and_two_given_up_lead_down(puzzles, suggested):
    course = Course()
    for difficulty, outcome in puzzles.split():
        course = course.after_puzzle(int(difficulty), OUTCOMES[outcome])
    assert course.suggested_difficulty == suggested


def test_a_stage_keeps_its_best_stars():
    course = Course().with_stars("swap", 2).with_stars("swap", 1)
    assert (course.stars, course.begun, Course().begun) == ({"swap": 2}, True, False)


def test_a_safe_that_is_open_is_further_than_one_changed_later():
    opened, waiting = Run(0, (Safe(WIN),), "a"), Run(0, (Safe(FRESH),), "b")
    assert opened.rank() > waiting.rank()


def test_a_stamp_is_the_time_and_its_noise_or_else_just_after_the_latest():
    stamp = next_stamp(Record(), 255, b"\x01\x02\x03\x04")
    assert stamp == "00000000000000ff01020304"
    assert next_stamp(Record(stamps={"seen": stamp}), 7, bytes(4)) == "000000000000010000000000"


def test_a_guess_a_mark_or_help_begins_a_game():
    games = [FRESH, LOCK, FRESH.with_marks(marks("-7")), FRESH.with_help()]
    assert [is_begun(Guessing.begin(game)) for game in games] == [False, True, True, True]


def moved(record, stamp, **changes):
    """Make a move whose stamps begin with this letter."""
    stamps = (f"{stamp}{number}" for number in count())
    return stamped(record, record._replace(**changes), TODAY, stamps.__next__)


def showing(game, slot=SOLO):
    return {slot: Over(game) if game.finished else Guessing.begin(game)}


ONE_GUESS = moved(Record(), "a", games=showing(FRESH.scored("123")))
TWO_GUESSES = moved(ONE_GUESS, "b", games=showing(FRESH.scored("123", "456")))
FINISHED = moved(ONE_GUESS, "c", games=showing(WIN), unfiled=(PastGame(SOLO, WIN),))


def test_a_game_keeps_its_id_from_its_first_guess_to_its_ledger():
    assert {key: it.rank() for key, it in TWO_GUESSES.begun.items()} == {"a0": (2, "b0")}
    assert FINISHED.unfiled == (PastGame(SOLO, WIN, "a0", TODAY),)
    assert FINISHED.ledger(SOLO).games == {"a0": (Outcome.WON, 2)}
    assert (FINISHED.begun, FINISHED.closed, ONE_GUESS.last_played) == ({}, set(), TODAY)
    assert moved(FINISHED, "d") == FINISHED


@pytest.mark.parametrize("game", [FRESH.scored("456"), Game(CLASSIC, "987").scored("123")])
def test_another_game_in_its_slot_closes_a_begun_one(game):
    record = moved(ONE_GUESS, "b", games=showing(game))
    assert (list(record.begun), record.closed) == (["b0"], {"a0"})


def test_only_the_parts_that_changed_are_stamped_and_the_later_is_kept():
    large = moved(Record(), "a", preferences=Preferences(zoom=200))
    assert (large.stamps, large.last_played) == ({"preferences": "a0"}, None)
    assert join(large, moved(large, "b", preferences=Preferences())).preferences == Preferences()
    record = moved(Record(), "a", course=Course(runs={"swap": Run()}, solved=1))
    assert (record.course.runs["swap"].changed, record.stamps) == ("a0", {"puzzles": "a1"})


def test_a_game_that_went_on_elsewhere_is_shown_as_it_stands_there():
    assert take_in(ONE_GUESS, TWO_GUESSES).games == TWO_GUESSES.games
    assert take_in(TWO_GUESSES, ONE_GUESS).games == TWO_GUESSES.games
    assert take_in(Record(), TWO_GUESSES).games == TWO_GUESSES.games
    assert take_in(ONE_GUESS, FINISHED).games == {}
    assert take_in(FINISHED, ONE_GUESS).games == FINISHED.games


def test_a_half_typed_row_is_no_work_and_outlasts_a_join():
    typing = moved(ONE_GUESS, "b", games={SOLO: ONE_GUESS.phase.typed("7")})
    assert take_in(typing, ONE_GUESS).games == typing.games
    assert (same_work(typing, ONE_GUESS), same_work(typing, TWO_GUESSES)) == (True, False)


def test_a_daily_played_elsewhere_comes_with_its_result():
    daily = GameSlot(DAILY, CLASSIC, TODAY)
    theirs = moved(Record(), "b", games=showing(WIN, daily), unfiled=(PastGame(daily, WIN),))
    assert take_in(ONE_GUESS, theirs).games == {**ONE_GUESS.games, **theirs.games}


def test_old_totals_are_added_up_by_the_games_in_their_histories():
    old = Record(ledgers={SOLO: Ledger(Tally(2, 0, 2, 2, 0, (0, 2)))})
    ours, theirs, cut = ([PastGame(SOLO, WIN, key) for key in ids] for ids in ("ab", "bc", "d"))
    record = recounted(old, [(old, ours), (old, theirs), (old, cut)])
    assert record.tally(SOLO) == Tally(3, 0, 3, 3, 0, (0, 3))
