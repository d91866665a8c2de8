"""Prove It, on the lock puzzle: 682 Fermi, 614 Pico, 206 Pico Pico, 738 Bagels, 780 Pico."""

import pytest

from bagels.coach.lines import Line
from bagels.core.phases.base import Can
from bagels.core.tricks import Trick
from bagels.learn import proving, reasons
from bagels.learn.lines import PathLine
from bagels.learn.stops import PROVE_IT, results
from bagels.model.marking import toggle_pretending
from tests.boards import LOCK, at_safe, mark, marking, marks, safe_of, written
from tests.learners import do, enter, give_reason, press


def lock(made=""):
    return at_safe("prove-it", LOCK.with_marks(marks(made)))


def proof(state):
    return [(written([each.mark]), each.rows) for each in safe_of(state).proved]


def test_a_true_mark_is_not_taken_until_it_has_a_reason():
    state = press(marking(lock(), "-6 -7"), "go")
    assert (state.board.unproved, state.phase.allows) == (mark("-6"), Can.GO)
    assert (safe_of(state).game.marks, safe_of(state).wrong, proof(state)) == (set(), (), [])
    for row in 0, 2, 1, 2, 5:
        state = press(state, "choose_row", row)
    state = press(state, "go")
    assert (written(state.game.marks), proof(state)) == ("-6", [("-6", (0, 1))])
    assert (state.board.unproved, safe_of(state).wrong) == (None, ())


def test_bagels_the_marks_alone_and_the_latest_reason_go_without_saying():
    state = give_reason(marking(lock(), "-7 -8 -7"), mark("+0"), [4])
    state = marking(state, "-0c")
    assert proof(state) == [("-7", (3,)), ("-8", (3,)), ("+0", (4,)), ("-0c", (4,))]
    assert proof(marking(lock("+0 -0b -0c"), "+0a")) == [("+0a", ())]


@pytest.mark.parametrize(
    ("made", "word", "rows", "fault"),
    [
        ("", "-6", (0, 1), None),
        ("", "-6", (0, 1, 3), None),  # one spare row
        ("", "-6", (0, 1, 3, 4), (PathLine.OTHER_ROWS, (0, 1))),
        ("", "-6", (0,), (PathLine.OTHER_ROWS, (0, 1))),
        ("", "+0", (3, 4), None),
        ("", "+6", (0, 1), (PathLine.FALSE_MARK, (0, 1, 2))),
        ("", "+4b", (1,), (PathLine.BIG_LEAP, (3,))),
        ("", "+4b", (0, 1, 2, 3, 4), (PathLine.BIG_LEAP, (3,))),
        ("-7 -8", "+0", (0, 1, 4), (PathLine.OTHER_ROWS, (4,))),
    ],
)
def test_a_reason_is_judged(made, word, rows, fault):
    beat = reasons.fault_in(LOCK.with_marks(marks(made)), mark(word), rows)
    assert (beat and (beat.line, beat.rows)) == fault


def test_a_true_mark_with_the_wrong_rows_stays_and_is_a_miss():
    state = give_reason(lock(), mark("-6"), [4])
    assert (proof(state), safe_of(state).wrong) == ([("-6", (0, 1))], ("6",))
    talk = state.coaching.talk
    assert (talk.beat.line, talk.replay) == (PathLine.OTHER_ROWS, True)


def test_the_third_miss_ends_the_safe():
    state, over = lock(), []
    for each in marks("+6 +1 +5"):
        state = give_reason(state, each, [0])
        over.append(state.phase.over)
    assert (over, state.game.marks) == ([False, False, True], set())
    assert results(PROVE_IT, state.board.run_in(state.record)) == [False]


def test_the_right_code_does_not_open_it_until_every_place_is_proved():
    state = enter(lock(), "042")
    assert (state.phase.over, state.notice.topic) == (False, PathLine.PROVE_FIRST)
    state = press(give_reason(lock("+0a +2c"), mark("+6"), [0]).quiet(), "go")
    state = press(give_reason(state, mark("+4b"), [0, 1]), "go")
    assert (state.game.won, state.record.course.stars) == (True, {"prove-it": 2})


def test_after_help_no_reason_is_asked_for():
    state = marking(at_safe("prove-it", LOCK.with_help()), "-6")
    assert (written(state.game.marks), state.board.unproved) == ("-6", None)
    assert enter(state, "042").game.won


def pretended(text, then):
    state = marking(do(lock(), toggle_pretending), text)
    assert written(state.game.pretend) == text
    return marking(do(state, toggle_pretending), then)


def test_a_chain_of_pretend_marks_that_breaks_a_row_is_a_reason():
    assert proof(pretended("+6 +6a", then="-6")) == [("-6", (1,))]
    assert pretended("+6", then="-6").board.unproved == mark("-6")


def test_a_chain_with_a_mark_that_does_not_follow_is_a_miss():
    state = pretended("+4 +7", then="-4")
    assert (proof(state), safe_of(state).wrong) == ([], ("4",))
    beat = state.coaching.talk.beat
    assert (beat.line, beat.symbols) == (Line.DOES_NOT_FOLLOW, "7")


def test_a_proof_is_played_back_as_tricks_with_the_players_rows():
    state = give_reason(marking(lock(), "-7 -8"), mark("-6"), [0, 1, 4])
    talk = do(state, proving.play_back).coaching.talk
    assert talk.replay
    assert [(step.trick, step.beats[0].rows, written(step.marks)) for step in talk.steps] == [
        (Trick.BAGELS, (3,), "-7 -3 -8"),
        (Trick.SAME_SPOT, (0, 1, 4), "-6"),
    ]
