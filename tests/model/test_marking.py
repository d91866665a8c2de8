"""The tools, the tiles that they mark, and moving over those by key."""

import pytest

from bagels.core.game import Tool
from bagels.core.rows import SECRET_ROW
from bagels.model import marking
from tests.boards import LOCK, mark, marks, playing, written
from tests.learners import do


def test_the_tools_come_round_in_order():
    state, tools = playing(LOCK), []
    for _ in Tool:
        state = do(state, marking.next_tool)
        tools.append(state.tool)
    assert tools == [Tool.IN, Tool.HERE, Tool.NOT_HERE, Tool.OUT]


@pytest.mark.parametrize(
    ("tool", "picked", "tile", "meant"),
    [
        (Tool.OUT, None, ("4", 2), "-4"),
        (Tool.IN, None, ("5", None), "+5"),
        (Tool.HERE, None, ("4", 2), "+4c"),
        (Tool.NOT_HERE, None, ("4", 2), "-4c"),
        (Tool.HERE, None, ("5", None), None),
        (Tool.OUT, None, ("", 0), None),
        (Tool.OUT, 0, ("4", 2), "+4a"),
        (Tool.NOT_HERE, 0, ("5", None), "-5a"),
        (Tool.HERE, "5", ("", 1), "+5b"),
        (Tool.HERE, "5", ("9", None), None),
    ],
)
def test_the_mark_that_a_tool_makes_on_a_tile(tool, picked, tile, meant):
    state = do(playing(LOCK), marking.choose_tool, tool).with_picked(picked)
    assert marking.mark_meant(state, *tile) == (meant and mark(meant))


def test_half_a_mark_is_picked_and_let_go_of():
    state = do(playing(LOCK), marking.pick, "5", None)
    assert state.board.picked == "5"
    assert do(state, marking.pick, "5", None).board.picked is None
    assert do(state, marking.pick, "", 2).board.picked == 2
    assert do(state, marking.pick_place, 3).board.picked == 0


@pytest.mark.parametrize(
    ("made", "meant"), [("", "-6 -8 -2"), ("-8 +2", "-6"), ("-6 -8 +2", "-6 -8")]
)
def test_a_whole_row_gets_the_marks_that_it_lacks_or_else_loses_them(made, meant):
    assert written(marking.marks_for_row(playing(LOCK.with_marks(marks(made))), 0)) == meant


def test_pretend_marks_go_when_pretending_ends_and_all_go_when_cleared():
    state = do(playing(LOCK.with_marks(marks("-7"))), marking.toggle_pretending)
    state = do(state, marking.mark, mark("+6"))
    assert written(state.game.pretend) == "+6"
    assert do(state, marking.toggle_pretending).game == LOCK.with_marks(marks("-7"))
    assert do(state, marking.clear).game == LOCK
    assert state.record.preferences.tools


def test_the_tiles_of_the_secret_of_a_guess_and_of_not_tried():
    state = playing(LOCK.with_marks(marks("+4b")))
    assert [marking.tiles_of(state, row) for row in (SECRET_ROW, 0, 5, 6, None)] == [
        [("", 0), ("4", 1), ("", 2)],
        [("6", 0), ("8", 1), ("2", 2)],
        [],
        [("5", None), ("9", None)],
        [],
    ]


@pytest.mark.parametrize(
    ("start", "move", "offset", "end"),
    [
        ((None, 0), marking.move_row, -1, (4, 0)),
        ((4, 2), marking.move_row, +1, (5, 2)),
        ((None, 2), marking.move_row, +1, (6, 1)),
        ((6, 1), marking.move_row, +1, (6, 1)),
        ((0, 1), marking.move_row, -1, (SECRET_ROW, 1)),
        ((0, 0), marking.move_column, -1, (0, 2)),
        ((6, 1), marking.move_column, +1, (6, 0)),
    ],
)
def test_the_arrows_stay_on_the_tiles(start, move, offset, end):
    board = do(playing(LOCK).with_reading(*start), move, offset).board
    assert (board.reading, board.column) == end
