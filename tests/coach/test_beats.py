"""Just what the coach says on known boards. That all it says is true is tested in test_tricks."""

import pytest

from bagels.coach.lines import Aside, Line
from bagels.coach.queries import help_with, judge_mark, solution
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.finding import uses
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import any_way_on, difficulty_of, key_trick, path
from bagels.core.rules import BEGINNER, CLASSIC
from bagels.core.tricks import EXPERT, HARD, MEDIUM, ONE_ROW, TRICKS, Trick
from tests.boards import LOCK, mark, marks, written
from tests.coach.games import parse, turns_against


def board(rows, made=""):
    return Knowledge(CLASSIC, parse(rows), frozenset(marks(made)))


def said(beats):
    return ", ".join(f"{beat.line.name} {beat.symbols}".strip() for beat in beats)


@pytest.mark.parametrize(
    ("trick", "rows", "made", "beats"),
    [
        (Trick.ONLY_ONES_LEFT, "123:1,2", "", "CLUE_FOR_EACH, SO_IN 123"),
        (Trick.ONLY_ONES_LEFT, "123:1,0", "-1 -2", "ONLY_LEFT 3, SO_IN_AND_STAYS 3"),
        (Trick.ALL_USED_UP, "", "+1 +2 +3", "CODE_FULL 123"),
        (Trick.STAY_OR_MOVE, "123:1,1", "+1a +2", "FERMIS_TAKEN 1, REST_MOVES 2"),
        (Trick.LAST_PLACE, "", "+1a +2b +3", "ONE_PLACE_EMPTY 3"),
        (Trick.LAST_PLACE, "", "+1a +3 -3b", "ONE_PLACE_LEFT 3"),
        (Trick.NO_ROOM, "123:1,0", "+4a", "WOULD_STAY 1, PLACE_TAKEN 1"),
        (Trick.SAME_SPOT, "123:1,0 415:1,0", "", "WOULD_STAY 1, TWO_SPOTS 1, NOT_BOTH 1"),
        (Trick.SAME_SPOT, "123:0,1 415:0,1", "+9c", "EVERY_SPOT 1, NEVER_FERMI 1, NOWHERE 1"),
        (Trick.SWAP, "123:0,1 124:0,2", "", "IN_BOTH_ROWS 12, EXTRA_CLUES 4, SWAPPED_OUT 3"),
        (Trick.SWAP, "123:0,2 124:0,2", "+3", "SWAP_EVEN 4, IN_TOO 4"),
        (Trick.SWAP, "124:0,2 123:0,2", "+3", "SWAP_EVEN 3, IN_TOO 4"),
        (Trick.COUNT_UP, "123:0,2 456:1,0", "", "ROW_FILLS 123, MORE_FILLS 456, WHOLE_CODE 0789"),
        (Trick.COUNT_UP, "123:0,2", "-4 -5 -6 -7 -8 -9", "ROW_FILLS 123, CODE_NEEDS 0"),
    ],
)
def test_the_one_use_of_a_trick(trick, rows, made, beats):
    assert [said(use.beats) for use in uses(board(rows, made), [trick])] == [beats]


def test_a_row_with_a_clue_for_each_digit_is_not_counted_up():
    assert not list(uses(board("123:0,3"), [Trick.COUNT_UP]))


def test_once_every_digit_is_in_crosses_come_last():
    found = uses(board("123:0,1", "+1 +4 +5"), ONE_ROW)
    assert [written(use.marks) for use in found] == ["-1a", "-0 -2 -3 -6 -7 -8 -9", "-2 -3"]


def test_the_lock_yields_to_no_trick_before_no_room():
    known = Knowledge(CLASSIC, LOCK.turns)
    end, steps = any_way_on(known, [Trick.BAGELS, Trick.ONLY_ONES_LEFT])
    assert (written(end.marks), steps) == ("+0 -0c -3 -7 -8", 2)
    assert key_trick(known) is Trick.NO_ROOM


@pytest.mark.parametrize(
    ("rows", "made", "beats"),
    [
        ("123:1,1", "+1a +2b", "TOO_MANY_FERMIS 12"),
        ("123:1,1", "+1b +2a", "TOO_MANY_PICOS 12"),
        ("123:1,1", "+1 +2 +3", "TOO_MANY_CLUES 123"),
        ("123:1,1", "-1 -2", "TOO_FEW_CLUES 12"),
        ("123:1,0", "-1a -2 +4c", "NO_FERMI_MARKED 1, NO_FERMI_PLACE_TAKEN 3, TOO_FEW_FERMIS"),
        ("123:0,1", "-2 -3 +4b +5c", "NO_PICO_PLACES_TAKEN 1, TOO_FEW_PICOS"),
        ("123:0,1", "-2 -3 -1b -1c", "NO_PICO_NO_PLACE 1, TOO_FEW_PICOS"),
        ("", "+1 +2 +3 +4", "CODE_OVERFULL 1234"),
        ("", "+1 -1a -1b -1c", "NO_PLACE_LEFT 1"),
        ("123:1,1", "+1a +2c +4b", ""),
    ],
)
def test_what_false_marks_break(rows, made, beats):
    assert said(broken(board(rows, made))) == beats


@pytest.mark.parametrize(
    ("made", "breaks"),
    [("-0", True), ("-2", True), ("+2b", True), ("+7", True), ("+0a +2c -7", False), ("", False)],
)
def test_marks_break_clues_by_position_tile_by_tile(made, breaks):
    known = Knowledge(BEGINNER, turns_against(BEGINNER, "042", ["027"]), frozenset(marks(made)))
    assert said(broken(known)) == "ROW_BREAKS" * breaks


@pytest.mark.parametrize(
    ("rows", "word", "beats"),
    [
        ("123:0,1", "+1", "MARKED_IN 1, WHICH_EARN 123, BOTH_FIT 1, RUB_OUT 1"),
        ("123:1,2", "+1a", "MARKED_HERE 1, WHICH_CLUE 1, BOTH_FIT_PLACE 1, RUB_OUT 1"),
        ("123:0,1", "-9", "MARKED_OUT 9, NO_ROW_SAYS 9, BOTH_FIT 9, RUB_OUT 9"),
        ("123:0,1", "+1a", "MARKED_HERE 1, BREAKS_IF_HERE 1, RUB_OUT 1"),
        ("123:1,0 145:0,1", "+1", "MARKED_IN 1, WHICH_EARN 123, BOTH_FIT 1, RUB_OUT 1"),
        ("123:0,2 456:0,1", "+9", "MARKED_IN 9, BREAKS_IF_IN 9, RUB_OUT 9"),
    ],
)
def test_why_a_mark_is_not_certain(rows, word, beats):
    doubt = judge_mark(CLASSIC, parse(rows), frozenset(), (), mark(word)).doubt
    assert said(doubt.beats) == beats


def test_a_false_mark_is_doubted_from_the_lit_row_alone():
    doubt = judge_mark(CLASSIC, LOCK.turns, frozenset(), (1,), mark("+6")).doubt
    both = doubt.beats[2]
    assert (doubt.rows, both.rows) == ((1,), (1,))
    assert [dashed.verdict for dashed in both.dashed] == [Aside.FITS_LIT] * 2
    assert all(set(dashed.symbols).isdisjoint("042") for dashed in both.dashed)


def test_a_break_that_takes_two_rows_lights_just_those():
    turns = parse("123:0,2 123:0,2 780:0,0 456:0,1")
    assert judge_mark(CLASSIC, turns, frozenset(), (), mark("+9")).doubt.rows == (1, 3)


def test_while_pretending_any_trick_is_offered_if_nothing_is_about_to_break():
    step = help_with(CLASSIC, parse("123:0,1"), frozenset(), False, TRICKS, marks("+1"))
    assert (step.trick, written(step.marks)) == (Trick.ALL_USED_UP, "-2 -3")
    step = help_with(CLASSIC, parse("123:0,1"), frozenset(), False, TRICKS, marks("-9"))
    assert [beat.line for beat in step.beats] == [Line.NOTHING_BREAKS]


def test_last_place_lights_the_tiles_that_bar_the_other_places():
    (use,) = uses(board("415:0,1 641:0,1 167:1,0", "+1 -1b -1c"), [Trick.LAST_PLACE])
    assert (use.beats[0].places, use.beats[0].tiles) == ((0,), {(0, 1), (1, 2)})


def test_same_spot_shows_where_the_digit_would_be():
    (use,) = uses(board("123:1,0 415:1,0"), [Trick.SAME_SPOT])
    assert [written(beat.ghosts) for beat in use.beats] == ["+1a", "+1a +1b", "+1a +1b"]


def test_no_room_points_at_the_places_that_are_taken():
    (use,) = uses(board("614:0,1", "+0a +2c"), [Trick.NO_ROOM])
    assert (use.beats[-1].places, use.beats[-1].others) == ((0, 2), "02")


def test_no_room_leaves_a_row_whose_clues_are_taken_to_all_used_up():
    assert not list(uses(board("123:1,0", "+1a +4b"), [Trick.NO_ROOM]))


def test_the_gift_is_the_first_empty_place():
    steps = solution(CLASSIC, parse("029:1,1 752:0,1 874:1,0 564:0,0"))
    gift = next(step for step in steps if step.beats[-1].line is Line.GIFT)
    assert gift.marks[0].index == Knowledge(CLASSIC, (), gift.before).empty[0]


def test_what_if_tries_a_place_only_where_a_tile_can_show_it():
    known = board("452:1,0 590:0,1")
    assert [known.on_a_tile(each) for each in marks("+5a -5b +5c")] == [True, True, False]


@pytest.mark.parametrize(
    ("codes", "grade", "made"),
    [
        # The What If from which the other tricks can finish.
        ("174 596 138 710 321 387", HARD, "-5 -9 -6, +1, -3 -8, +7 -7c, -0, -2, +1a, +7b, +4c"),
        # Short chains, though a longer one would get further.
        ("203 104 287 576 290", EXPERT, "-5 -7 -6, +2, -8, +2a, +0, -1 -4, -9, +0b, +3c"),
        # 4 and 5 could be crossed out, but nothing needs that.
        (
            "013 154 179 136 390",
            MEDIUM,
            "-2 -6 -7 -8, +1 +3 -1a -3b, -9, +0 -3a -0c, +3c, +1b, +0a",
        ),
    ],
)
def test_the_path_through_a_puzzle(codes, grade, made):
    secret, *guesses = codes.split()
    steps = path(Knowledge(CLASSIC, turns_against(CLASSIC, secret, guesses)))
    assert ", ".join(written(step.marks) for step in steps) == made
    assert difficulty_of(steps) == grade
