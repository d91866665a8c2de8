"""A safe that is opened alone or together, a real game, and The Clues."""

import pytest

from bagels.coach.lines import Line
from bagels.coach.tricks.finding import next_use
from bagels.core.clues import Clue
from bagels.core.course import Course, Run, Safe
from bagels.core.game import Game
from bagels.core.notices import Topic
from bagels.core.phases.base import Can
from bagels.core.rules import CLASSIC
from bagels.core.tricks import Trick
from bagels.hints.changes import hint
from bagels.learn.clues import clue_beat
from bagels.learn.cracking import PATH_SCREEN
from bagels.learn.dealing import boards
from bagels.learn.lines import PathLine
from bagels.learn.stops import PATH, STOPS, is_done, safes_needed, stage_of
from bagels.learn.together import marks_wanted
from bagels.model import moves
from bagels.model.state import Talk
from tests.boards import LOCK, answered, at_safe, marking, marks, safe_of, written
from tests.classroom import run_of
from tests.learners import board_of, do, enter, give_clues, press

F, P, B = Clue
SCORING = Game(CLASSIC, "042").scored("024", "738", "145")


def test_a_wrong_code_is_one_miss_however_often_it_is_tried():
    state = enter(enter(enter(at_safe("swap", LOCK), "642"), "642"), "042")
    assert (safe_of(state).wrong, state.game.won) == (("642",), True)
    assert (state.phase.allows, state.phase.shows_unused_rows) == (Can.NOTHING, False)


def test_the_third_safe_gives_the_stars_and_the_prize():
    earlier = run_of("T11").safes
    state = at_safe("swap", LOCK, *earlier)
    assert not marking(state, "-7").record.course.stars
    record = enter(state, "042").record
    assert (record.course.stars, record.preferences.topping) == ({"swap": 3}, "stardust")
    assert record.course.runs["swap"].safes[:-1] == earlier


@pytest.mark.parametrize(("stop", "helped"), [("cross-out", True), ("swap", False)])
def test_a_hint_about_an_earlier_stages_trick_is_not_help(stop, helped):
    state = answered(do(at_safe(stop, LOCK), hint))
    assert (state.coaching.asked.trick, state.game.helped) == (Trick.BAGELS, helped)


def test_a_reminder_does_not_take_back_earlier_help():
    assert answered(do(at_safe("swap", LOCK.with_help()), hint)).game.helped


def test_the_board_closes_when_another_computer_has_gone_on():
    state = at_safe("swap", LOCK)
    record = state.record._replace(course=Course(runs={"swap": run_of("11")}))
    assert do(state, lambda it: it._replace(record=record)).top == PATH_SCREEN


def test_the_real_games_and_the_stage_of_a_trick():
    games = [(stop.name, stop.rules.length, stop.rules.guesses) for stop in PATH if stop.rules]
    assert games == [
        ("game-1", 2, 6),
        ("game-2", 2, 6),
        ("game-3", 3, 7),
        ("game-4", 3, 7),
        ("game-5", 3, 6),
    ]
    assert stage_of(Trick.NO_ROOM).name == "stay-or-move"


def test_a_real_game_is_done_even_if_it_is_lost():
    stop = STOPS["game-5"]
    lost = Run(0, (Safe(LOCK.scored("123")),))
    assert [safes_needed(stop, run) for run in (Run(0, (Safe(LOCK),)), lost)] == [1, 0]
    assert is_done(stop, Course(runs={stop.name: Run(1)}))


# Together


def together(stop, made="", *earlier):
    return at_safe(stop, LOCK.with_marks(marks(made)).with_help(), *earlier, together=True)


def test_the_coach_waits_for_each_mark_of_a_step_one_tool_at_a_time():
    state = marking(together("cross-out"), "-3")
    assert written(marks_wanted(state)) == "-7 -8"
    state = press(press(state, "go"), "show_me")
    assert written(marks_wanted(state)) == "-8"
    state = marking(state, "-8")
    assert (state.coaching.talk.beat.line, marks_wanted(state)) == (Line.ONLY_LEFT, ())
    state = press(state, "go")
    assert written(marks_wanted(state)) == "+0"
    assert written(marks_wanted(marking(state, "+0"))) == "-0c"


@pytest.mark.parametrize(("word", "stray"), [("+7", False), ("-4", True)])
def test_a_false_mark_is_turned_down(word, stray):
    state = marking(together("cross-out"), word)
    assert (state.game.marks, state.board.stray) == (set(), stray)
    assert not marking(state, "-7").board.stray


def test_a_step_that_has_been_taught_is_shown_only_when_asked_for():
    assert not together("cross-out", "", *run_of("T1").safes).coaching.talk
    state = together("swap")
    assert not state.coaching.talk
    assert press(state, "show_me").coaching.talk.step.trick is Trick.BAGELS


def test_the_newest_form_is_shown_at_every_level():
    game = boards(STOPS["swap"], 0, together=True)[0]
    state = at_safe("swap", game, *run_of("T11").safes, together=True)
    assert state.coaching.talk.step.trick is Trick.SWAP


def test_show_me_leads_through_what_if_to_the_opposite_of_its_first_mark():
    state = at_safe("what-if", boards(STOPS["what-if"], 0, together=True)[0], together=True)
    before, (pretended,) = state.game.marks, marks_wanted(state)
    state = press(state, "show_me")
    assert state.game.pretend == ()
    for _ in range(20):
        if state.game.pretend is not None:
            state = press(state, "show_me")
    assert (state.game.pretend, state.game.marks - before) == (None, {pretended.opposite})


def test_making_a_beats_marks_turns_to_the_next_beat():
    game = Game(CLASSIC, "412").scored("123", "124", "567", "089", "241").with_help()
    step = next_use(board_of(game), [Trick.SWAP])
    state = at_safe("swap", game, together=True).with_talk(Talk((step,), at=1))
    assert written(marks_wanted(state)) == "+4"
    assert written(marks_wanted(marking(state, "+4"))) == "-3"


@pytest.mark.parametrize("stop", ["cross-out", "swap"])
def test_a_typed_code_opens_a_safe_whether_or_not_the_coach_speaks(stop):
    assert enter(together(stop), "042").game.won


# The Clues


def test_rows_show_their_clues_as_they_are_answered():
    state = press(give_clues(at_safe("clues", SCORING), [P, P, F]), "give_clue", B)
    rows = [(row.symbols, row.clues, row.answering) for row in state.phase.rows()]
    assert rows[:2] == [("024", (F, P, P), False), ("738", (B,), True)]
    assert len(rows) == 3
    state = give_clues(press(state, "go"), [F])
    assert (state.game.won, safe_of(state).wrong) == (True, ())


@pytest.mark.parametrize(
    ("clues", "line", "symbols"),
    [
        ([P, P], PathLine.EARNS_FERMI, "0"),
        ([F, P], PathLine.EARNS_PICO, "24"),
        ([F, F, P], PathLine.EARNS_PICO, "24"),
    ],
)
def test_a_wrong_answer_is_a_miss_and_shows_the_clue_that_it_lacks(clues, line, symbols):
    state = give_clues(at_safe("clues", SCORING), clues)
    assert state.coaching.talk.beat[:2] == (line, symbols)
    assert (safe_of(state).wrong, state.phase.row, state.phase.answer) == (("024",), 0, ())


def test_no_answer_is_no_miss():
    state = do(press(at_safe("clues", SCORING), "give_clue", F), moves.backspace)
    state = press(state, "go")
    assert (state.notice.topic, safe_of(state).wrong) == (Topic.NO_ANSWER, ())


def test_bagels_goes_with_no_other_clue():
    state = press(press(at_safe("clues", SCORING), "give_clue", B), "give_clue", P)
    state = press(state, "give_clue", B)
    assert (state.phase.answer, state.notice.topic) == ((P,), PathLine.BAGELS_ALONE)
    state = give_clues(give_clues(at_safe("clues", SCORING), [F, P, P]), [P, B])
    assert (state.phase.row, safe_of(state).wrong) == (2, ())  # a change of mind


@pytest.mark.parametrize(
    ("guess", "given", "line"),
    [
        ("024", [], PathLine.EARNS_FERMI),
        ("024", [F], PathLine.EARNS_PICO),
        ("024", [F, P, P], PathLine.FERMI_FIRST),
        ("145", [F], PathLine.EARNS_FERMI),
        ("145", [F, P], PathLine.EARNS_NOTHING),
    ],
)
def test_show_me_points_at_the_next_clue_and_is_help(guess, given, line):
    state = at_safe("clues", Game(CLASSIC, "042").scored(guess))
    for clue in given:
        state = press(state, "give_clue", clue)
    state = press(state, "show_answer")
    assert (state.coaching.talk.beat.line, state.game.helped) == (line, True)


@pytest.mark.parametrize(
    ("row", "clue", "line", "tiles", "places"),
    [
        (0, P, PathLine.EARNS_PICO, [1, 2], (2, 1)),
        (0, B, PathLine.EARNS_FERMI, [0], (0,)),
        (1, B, PathLine.EARNS_BAGELS, [0, 1, 2], ()),
        (2, B, PathLine.EARNS_NOTHING, [0, 2], ()),
    ],
)
def test_a_clue_lights_its_tiles_and_their_places_in_the_secret(row, clue, line, tiles, places):
    beat = clue_beat(SCORING, row, clue)
    assert (beat.line, beat.tiles, beat.places) == (line, {(row, it) for it in tiles}, places)
