"""Simulated children. Each sees only what the screen shows of a lesson."""

from dataclasses import replace
from datetime import date
from functools import partial, reduce
from itertools import product
from random import Random
from typing import NamedTuple

from bagels.coach.course.exercises import (
    ClueExercise,
    CrackExercise,
    Example,
    FindExercise,
    GuessExercise,
    JudgeExercise,
)
from bagels.coach.course.guesses import habitual_guess
from bagels.coach.course.making import make_exercise
from bagels.coach.position import Position
from bagels.coach.tricks.board import Board, among
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.finding import all_steps, next_use, uses
from bagels.coach.tricks.solving import after
from bagels.core.clues import counted
from bagels.core.game import Fact, Game, Tool, with_obvious
from bagels.core.lessons import LESSONS
from bagels.core.marks import Marks
from bagels.core.notices import Refusal
from bagels.core.record import Record
from bagels.core.rules import CLASSIC, judge
from bagels.core.tricks import ONE_ROW, TRICKS, Trick
from bagels.learn import answers
from bagels.learn.lesson import Finished, Stage, begin_lesson, can_go_on, turn
from bagels.play import marking, moves
from bagels.play.games import Playing, resume
from bagels.shell.state import State
from bagels.text.symbols import called
from tests.coach.reasoning import codes_fitting

GIVES_UP_AFTER = 40  # exercises


class Sight(NamedTuple):
    asks: type  # the kind of exercise, which its heading tells
    game: Game  # with no secret, unless that lies face up
    pointing: bool
    chosen: frozenset[int]
    lit: Fact | None
    choices: tuple
    guess: str  # that awaits its clues
    what_if: Fact | None
    by_guessing: bool

    @property
    def board(self):
        return Board(CLASSIC, self.game.turns, Marks(self.game).made)


def sight_of(learning):
    exercise = learning.exercise
    kind = type(exercise)
    game = learning.phase.game
    choices = ()
    if kind is JudgeExercise:
        choices = answers.judge_answers(exercise)
    elif kind is GuessExercise:
        choices = tuple(split.guess for split in exercise.splits)
    asks_what_if = kind is FindExercise and exercise.trick is Trick.WHAT_IF
    return Sight(
        kind,
        game if kind is ClueExercise else replace(game, secret=""),
        learning.stage is Stage.POINTING,
        learning.chosen,
        exercise.asked if kind is JudgeExercise else None,
        choices,
        exercise.guess if kind is ClueExercise else "",
        exercise.step.beats[0].pretend[0] if asks_what_if else None,
        kind is CrackExercise and exercise.by_guessing,
    )


# A move is a name and what it is done to, so that the window's tests can make it too.
def play(state, move):
    match move:
        case "choose", index:
            return answers.choose(state, index)
        case "mark", fact:
            return answers.make_mark(state, fact)
        case "pretend", fact:
            return answers.make_mark(marking.toggle_pretending(state), fact)
        case "point", row:
            return answers.point(state, row)
        case "clues", clues:
            return answers.go(reduce(moves.give_clue, clues, state))
        case "type", code:
            return answers.go(reduce(moves.type_digit, code, state))
    return answers.show_me(state)


SHOW_ME = ("show me", None)


class Knower:
    """It knows these tricks, and guesses where they do not help."""

    def __init__(self, lesson, random, knows_this=True):
        self.lesson = lesson
        self.random = random
        self.knows_this = knows_this
        known = LESSONS[: lesson.number - (not knows_this)]
        self.tricks = [
            each.trick for each in known if each.trick and each.trick is not Trick.WHAT_IF
        ]
        self.guesser = AnyTile(lesson, random)
        self.use = None

    def begin_exercise(self):
        self.use = None

    def move(self, sight):
        if not self.knows_this and (sight.what_if or not self.lesson.trick):
            return self.guesser.move(sight)
        if sight.asks is ClueExercise:
            return "clues", called(CLASSIC, judge(CLASSIC, sight.game.secret, sight.guess))
        if sight.asks is GuessExercise:
            merits = [merit(sight.board, guess) for guess in sight.choices]
            return "choose", merits.index(max(merits))
        if sight.asks is JudgeExercise:
            return "choose", sight.choices.index(self._judged(sight))
        if sight.asks is CrackExercise:
            return "type", self._code(sight)
        return self._pretending(sight) if sight.what_if else self._finding(sight)

    def _judged(self, sight):
        if sight.game.pretend:
            return sight.lit.opposite if self.knows_this and broken(sight.board) else None
        marks = with_obvious(
            [f for use in uses(sight.board, self.tricks) for f in use.marks], CLASSIC
        )
        return next((fact for fact in (sight.lit, sight.lit.opposite) if fact in marks), None)

    def _finding(self, sight):
        self.use = self.use or (not sight.pointing and next_use(sight.board, self.tricks))
        if not self.use or (sight.pointing and sight.chosen.issuperset(self.use.rows)):
            return self.guesser.move(sight)
        if sight.pointing:
            return "point", min(set(self.use.rows) - sight.chosen)
        marks = (fact for fact in self.use.answers if fact not in sight.game.marks)
        return next((("mark", fact) for fact in marks), SHOW_ME)

    def _pretending(self, sight):
        board = sight.board
        if not sight.game.pretend:
            return "pretend", sight.what_if
        return "mark", next_use(board, ONE_ROW).marks[0]

    def _code(self, sight):
        board = sight.board
        if sight.by_guessing:
            return habitual_guess(Position(CLASSIC, sight.game.turns), self.random)
        tricks = self.tricks or [Trick.ONLY_ONES_LEFT]  # three Picos need no more than the clues
        if self.lesson.trick is Trick.WHAT_IF and self.knows_this:
            tricks = TRICKS
        if not self.knows_this:
            tricks = self.tricks
        return self.random.choice(allowed(after(board, all_steps(board, tricks))))


def merit(board, guess):
    """The last lesson's three habits, read off the marks."""
    if len(board.empty) == 1 and len(board.open) > 2:
        return len(among(guess, board.open))
    return all(map(board.allows, guess, range(3)))


def allowed(board):
    return sorted(codes_fitting(CLASSIC, [], board.notes))


class AnyTile:
    """It picks at random, though with a tool that the lesson's examples have used."""

    def __init__(self, lesson, random):
        self.random = random
        examples = [make_exercise(task, 0) for task in lesson.watching]
        self.tools = [each.own.tool for each in examples if each.own]

    def begin_exercise(self):
        pass

    def pick(self, options):
        return self.random.choice(options)

    def move(self, sight):
        if sight.choices:
            return "choose", self.pick(range(len(sight.choices)))
        if sight.asks is ClueExercise:
            return "clues", self.pick(ALL_CLUES)
        if sight.asks is CrackExercise:
            tried = dict(sight.game.turns)
            return "type", self.pick([code for code in allowed(sight.board) if code not in tried])
        if sight.pointing:
            return "point", self.pick(
                [n for n in range(len(sight.game.turns)) if n not in sight.chosen]
            )
        if sight.what_if and not sight.game.pretend:
            return "pretend", sight.what_if
        tool = self.pick(list(Tool) if sight.what_if else self.tools)
        tiles = [(s, place) for turn in sight.game.turns for place, s in enumerate(turn.guess)]
        tiles += product(sight.game.not_tried, range(3))
        marks = [Fact(s, place if tool.needs_place else None, tool.affirms) for s, place in tiles]
        known = Marks(sight.game).facts
        unmarked = [mark for mark in marks if known.isdisjoint([mark, mark.opposite])]
        return ("mark", self.pick(unmarked)) if unmarked else SHOW_ME


ALL_CLUES = [
    called(CLASSIC, counted(fermis, picos, 3))
    for fermis, picos in ((1, 0), (0, 1), (0, 0), (1, 1), (2, 0), (0, 2), (1, 2), (0, 3))
]


class Sweeper(AnyTile):
    """It takes everything in order."""

    def pick(self, options):
        return options[0]


class SameAnswer(AnyTile):
    """Of any choice, it takes the last. In Judge that is Can't Tell Yet, the likeliest answer."""

    def pick(self, options):
        return options[-1]


class Copier(AnyTile):
    """It makes the moves that a child who knew the lesson has just made."""

    def __init__(self, lesson, random):
        super().__init__(lesson, random)
        self.exercises = take_lesson(lesson, Knower(lesson, random), random).moves
        self.moves = []

    def begin_exercise(self):
        self.moves = self.exercises.pop(0) if self.exercises else []

    def move(self, sight):
        mine = super().move(sight)
        theirs = self.moves.pop(0) if self.moves else mine
        no_such_row = theirs[0] == "point" and theirs[1] >= len(sight.game.turns)
        return theirs if theirs[0] == mine[0] and not no_such_row else mine


class Slipper(Knower):
    def begin_exercise(self):
        super().begin_exercise()
        self.slips = self.random.random() < 0.2

    def move(self, sight):
        return SHOW_ME if self.slips else super().move(sight)


class Report(NamedTuple):
    stars: int  # 0 if it was stopped
    moves: list  # for each exercise


def take_lesson(lesson, learner, random, most_misses=GIVES_UP_AFTER):
    state = run(State(Record(), date(2027, 3, 15), random.randrange, (Playing(),)), resume)
    state = run(state, partial(begin_lesson, lesson=lesson))
    made = []
    seen = None
    while not isinstance(state.top, Finished) and state.top.run.misses <= most_misses:
        learning = state.top
        if can_go_on(state):
            state = run(state, partial(turn, offset=+1))
            continue
        if isinstance(learning.exercise, Example):  # the coach says just what to do
            state = run(state, partial(answers.make_mark, mark=learning.exercise.own))
            continue
        if learning.exercise is not seen:
            seen = learning.exercise
            learner.begin_exercise()
            made.append([])
        move = learner.move(sight_of(learning)) if len(made[-1]) < 30 else SHOW_ME
        made[-1].append(move)
        state = run(state, partial(play, move=move))
    return Report(state.top.stars if isinstance(state.top, Finished) else 0, made)


def run(state, change):
    """Do as the controller does, with the coach in this process."""
    before = state._replace(events=())
    try:
        state = change(before)
    except Refusal:
        return state
    state = state.board.settled(before if before.record.games else state, state)
    if pending := state.coaching.pending:
        return run(state.without_pending(), lambda state: pending.then(state, pending.query()))
    return state


GUESSERS = {
    "the same answer": SameAnswer,
    "any tile": AnyTile,
    "sweeps": Sweeper,
    "copies": Copier,
}
EARLIER = partial(Knower, knows_this=False)


def stars_won(lesson, make_learner, runs):
    """A run stops once two stars are out of reach."""
    random = Random(lesson.number)
    return [take_lesson(lesson, make_learner(lesson, random), random, 2).stars for _ in range(runs)]
