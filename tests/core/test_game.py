"""A game's guesses and marks, and what its tiles show of them."""

from dataclasses import replace
from functools import reduce

import pytest

from bagels.core.draft import BLANK
from bagels.core.game import Game, Tool, in_order, with_obvious
from bagels.core.marks import Look, Marks, Shows
from bagels.core.notices import Refusal, Topic
from bagels.core.rules import CLASSIC, STRICT, Rules, can_coach, code_count, is_code, nth_code
from tests.boards import LOCK, mark, marks, written


def by_hand(text, game=LOCK):
    return reduce(Game.marked, marks(text), game)


def test_a_game_ends_at_a_win_or_at_its_last_guess():
    assert (LOCK.guesses_left, LOCK.finished, LOCK.not_tried) == (1, False, "59")
    lost, won = LOCK.guessed("123"), Game(CLASSIC, "042").guessed("123").guessed("042")
    assert [(game.won, game.finished) for game in (lost, won)] == [(False, True), (True, True)]


@pytest.mark.parametrize(
    ("rules", "guess", "topic", "row"),
    [(CLASSIC, "614", Topic.ALREADY_TRIED, 1), (STRICT, "062", Topic.MUST_FIT, 0)],
)
def test_a_refused_guess_names_its_row(rules, guess, topic, row):
    with pytest.raises(Refusal) as refusal:
        replace(LOCK, rules=rules).guessed(guess)
    notice = refusal.value.notice
    assert (notice.topic, notice.turns) == (topic, ((row, LOCK.turns[row]),))


def test_the_codes_with_no_leading_zero():
    rules = Rules(2, leading_zero=False)
    codes = [str(number) for number in range(10, 100) if number % 11]
    assert [nth_code(rules, index) for index in range(code_count(rules))] == codes
    texts = [f"{number:02}" for number in range(101)]
    assert [text for text in [*texts, "1x"] if is_code(rules, text)] == codes


def test_the_largest_games_that_have_a_coach():
    assert [can_coach(Rules(*it)) for it in [(8,), (6, True), (7, True)]] == [True, True, False]


def test_each_kind_of_mark_has_its_tool_and_only_not_here_is_minor():
    made = marks("-4 +4 +4b -4b")
    assert [each.tool for each in made] == list(Tool)
    assert [each.minor for each in made] == [False, False, False, True]
    assert [each.true_of("042") for each in made] == [False, True, True, False]
    assert written(in_order(marks("+5 -4b -4a +4"))) == "+4 -4a -4b +5"


def test_what_plainly_follows_from_a_mark():
    assert written(with_obvious(marks("-4"), CLASSIC)) == "-4 -4a -4b -4c"
    assert written(with_obvious(marks("+4 -5a"), CLASSIC)) == "+4 -5a"
    placed = set(marks("+4 +4b -0b -1b -2b -3b -5b -6b -7b -8b -9b"))
    assert with_obvious(marks("+4b"), Rules(repeats=True)) == placed
    assert with_obvious(marks("+4b"), CLASSIC) == placed.union(marks("-4a -4c"))


@pytest.mark.parametrize(
    ("made", "left"),
    [
        ("-4 -5 -4", "-5"),
        ("-4 +4", "+4"),
        ("+4b -4", "-4"),
        ("-4 -5 -4b", "-4b -5"),  # Not Here lifts a cross
        ("+4b +5b", "+5b"),
        ("+4a +4b", "+4b"),
        ("+4b -4a +5 +4", "+5 -4a"),  # a placed digit is circled already
    ],
)
def test_a_mark_by_hand_replaces_those_against_it_or_is_rubbed_out(made, left):
    assert written(by_hand(made).marks) == left


@pytest.mark.parametrize("word", ["-7", "+7", "+7a"])
def test_what_is_really_marked_cannot_be_pretended(word):
    with pytest.raises(Refusal) as refusal:
        by_hand("-7").with_pretend([]).marked(mark(word))
    assert refusal.value.notice.topic is Topic.REALLY_MARKED


def test_pretend_marks_keep_their_order_until_the_next_guess():
    game = by_hand("+6 -1 -2 -1", by_hand("-7").with_pretend([]))
    assert (written(game.marks), written(game.pretend)) == ("-7", "+6 -2")
    assert written(game.with_pretend(marks("-0 +6")).pretend) == "+6 -2 -0"
    assert game.guessed("123").pretend is None


def test_rubbing_out_takes_pretend_marks_as_well_as_real_ones():
    game = by_hand("-7 -3").with_pretend(marks("+6 -2")).without(marks("-7 -2"))
    assert (written(game.marks), written(game.pretend)) == ("-3", "+6")
    assert LOCK.without(marks("-7")).pretend is None


def test_the_coachs_marks_rub_out_those_that_they_contradict():
    assert written(by_hand("-4 +1b -7").with_marks(marks("+4b")).marks) == "+4b -7"


@pytest.mark.parametrize(
    ("made", "on_key", "at_first", "at_second"),
    [
        ("", Shows.NOTHING, Shows.NOTHING, Shows.NOTHING),
        ("-4", Shows.OUT, Shows.OUT, Shows.OUT),
        ("+4", Shows.IN, Shows.IN, Shows.IN),
        ("+4b", Shows.IN, Shows.IN_ELSEWHERE, Shows.HERE),
        ("-4a", Shows.NOTHING, Shows.NOT_HERE, Shows.NOTHING),
        ("+0a", Shows.NOTHING, Shows.NOTHING, Shows.NOTHING),
    ],
)
def test_a_tile_shows_its_most_telling_mark(made, on_key, at_first, at_second):
    shown = [Marks(by_hand(made)).on("4", place) for place in (None, 0, 1)]
    assert shown == [(on_key, False), (at_first, False), (at_second, False)]


def test_a_tile_looks_pretend_only_where_a_pretend_mark_changes_it():
    shown = Marks(by_hand("+4").with_pretend(marks("+4b")))
    assert (shown.on("4"), shown.on("4", 1)) == (Look(Shows.IN), Look(Shows.HERE, True))


def test_the_secret_shows_what_is_placed_and_the_bars_that_have_no_tile():
    shown = Marks(by_hand("+4b -9a -6a -5a -1c -3a -3"))
    assert (shown.code, shown.barred(0), shown.barred(1)) == (f"{BLANK}4{BLANK}", "59", "")
