"""What each press of Hint does, and how the coach takes an answer."""

from bagels.coach.lines import Line
from bagels.coach.tricks.finding import next_use
from bagels.core.game import Game, Tool
from bagels.core.phases.guessing import Puzzling
from bagels.core.rules import CLASSIC
from bagels.core.tricks import Trick
from bagels.hints import changes
from bagels.model.state import Praise, Remark
from tests.boards import LOCK, answered, mark, marks, playing, written
from tests.learners import board_of, do


def hinted(state, times=1):
    for _ in range(times):
        state = answered(do(state, changes.hint))
    return state


def puzzle(made="", pretend=None):
    game = LOCK.with_marks(marks(made))
    return playing(game.with_pretend(marks(pretend)) if pretend else game, Puzzling)


def answering(state, text):
    for each in marks(text):
        state = answered(do(state, changes.answer, each))
    return state


def test_hint_asks_and_then_shows_a_trick_of_one_beat():
    state = hinted(playing(LOCK))
    assert (state.coaching.asked.rows, state.coaching.named) == ((3,), False)
    assert (state.game.helped, state.game.marks) == (True, set())
    state = hinted(state)
    assert (state.coaching.talk.beat.line, state.coaching.asked) == (Line.CROSS_OUT_BAGELS, None)
    assert (written(state.game.marks), state.game.pretend) == ("-3 -7 -8", None)


def test_a_longer_trick_is_named_before_it_is_shown():
    state = hinted(playing(LOCK.with_marks(marks("-7 -3 -8"))))
    assert (state.coaching.asked.trick, state.tool) == (Trick.ONLY_ONES_LEFT, Tool.IN)
    state = hinted(state)
    assert (state.coaching.named, state.coaching.talk) == (True, None)
    state = hinted(state)
    assert (state.coaching.talk.at, written(state.game.marks)) == (1, "+0 -0c -3 -7 -8")


def test_a_press_while_the_coach_thinks_follows_its_answer():
    state = answered(do(do(playing(LOCK), changes.hint), changes.hint))
    assert written(state.game.marks) == "-3 -7 -8"


def test_with_no_trick_to_use_hint_reads_the_row_and_then_suggests_a_guess():
    state = hinted(playing(Game(CLASSIC, "042").scored("145")))
    assert state.coaching.talk.beat.line is Line.READ_FERMIS
    for each in hinted(state), hinted(playing(Game(CLASSIC, "042"))):
        assert (each.coaching.remark, each.game.helped) == (Remark.SUGGESTED, bool(each.game.turns))
        assert each.phase.typed_symbols == each.coaching.hint.guess


def test_a_puzzle_with_every_place_marked_needs_no_hint():
    assert hinted(puzzle("+0a +4b +2c")).coaching.remark is Remark.ALL_PLACED


def test_a_wrong_mark_is_rubbed_out_only_at_the_last_beat():
    state = hinted(playing(LOCK.with_marks(marks("+7"))), 2)
    assert (state.coaching.talk.at, written(state.game.marks)) == (1, "+7")
    assert do(state, changes.turning(state, -1)).coaching.talk.at == 0
    state = do(state, changes.turning(state, +1))
    assert (state.coaching.talk.beat.line, state.game.marks) == (Line.RUB_OUT, set())
    assert changes.turning(state, +1) is None


def test_next_leads_to_another_step_in_a_puzzle():
    state = hinted(puzzle("+7"), 3)
    assert changes.turning(state, +1) is changes.hint
    assert changes.turning(hinted(puzzle("+7")), -1) is None
    assert changes.turning(puzzle(), +1) is None


def test_a_question_stays_open_until_all_its_marks_are_made():
    state = answering(hinted(playing(LOCK)), "-7 -3 -3")
    assert (written(state.game.marks), state.coaching.asked.trick) == ("-3 -7", Trick.BAGELS)
    coaching = answering(state, "-8").coaching
    assert (coaching.asked, coaching.remark) == (None, Praise(Trick.BAGELS))


def test_another_true_answer_is_praised_for_its_own_trick():
    coaching = answering(hinted(playing(LOCK)), "-6").coaching
    assert (coaching.asked.trick, coaching.remark) == (Trick.BAGELS, Praise(Trick.SAME_SPOT))


def test_after_a_wrong_answer_next_leads_back_to_the_question():
    state = answering(hinted(playing(LOCK)), "+7")
    assert state.coaching.talk.step.wrong == (mark("+7"),)
    for _ in range(3):
        state = do(state, changes.turning(state, +1))
    assert (state.coaching.talk, state.coaching.asked.trick) == (None, Trick.BAGELS)
    assert not state.game.marks


def test_making_the_mark_that_the_coach_has_just_made_does_not_rub_it_out():
    state = answering(hinted(playing(LOCK), 2), "-7")
    assert (written(state.game.marks), state.coaching.talk) == ("-3 -7 -8", None)
    assert written(answering(state, "-7").game.marks) == "-3 -8"


def test_while_pretending_hint_makes_pretend_marks_and_ends_with_the_real_one():
    state = hinted(puzzle(pretend="+6"), 2)
    assert (written(state.game.pretend), state.game.marks) == ("+6 +6a", set())
    state = answered(do(state, changes.turning(state, +1)))
    assert state.coaching.talk.step.trick is Trick.WHAT_IF
    while not state.coaching.talk.ended:
        state = hinted(state)
    assert (state.game.pretend, written(state.game.marks)) == (None, "-6")


def test_what_if_is_named_with_its_question():
    game = Game(CLASSIC, "351").scored("452", "590", "345").with_marks(marks("+3"))
    step = next_use(board_of(game), [Trick.WHAT_IF])
    state = do(playing(game), changes.hint)
    state = do(state.without_pending(), state.coaching.pending.then, step)
    assert (state.coaching.named, state.tool) == (True, step.beats[0].pretend[0].tool)
