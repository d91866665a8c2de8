"""Simulated children, who take the path's stages with no window.

A learner is called with the state and a source of chance, and plays one safe to its end.
"""

from collections import Counter
from datetime import date
from functools import partial
from itertools import permutations
from random import Random

from bagels.coach.codes import full_codebook
from bagels.coach.tricks.breaking import broken
from bagels.coach.tricks.finding import uses
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import any_way_on, path
from bagels.core.clues import Clue
from bagels.core.game import Mark
from bagels.core.record import Record
from bagels.core.rules import DIGITS, called
from bagels.core.tricks import COMPARING, ONE_ROW, Trick
from bagels.learn import proving
from bagels.learn.entering import go_to
from bagels.learn.stops import PROVE_IT, THE_CLUES, is_done, results
from bagels.learn.together import next_step
from bagels.model import games, marking, moves
from bagels.model.state import State

MOST_SAFES = 20


def new_state(random):
    return games.launched(State(Record(), date.min, random.randrange, (games.Playing(),)))


def do(state, change, *arguments):
    """Make a change as the controller would."""
    before = state._replace(events=())
    after = change(before, *arguments)
    return after.board.settled(before, after)


def press(state, name, *arguments):
    return do(state, getattr(state.board, name), *arguments)


def take_stage(stage, learner, random):
    """Return the safes that it took alone to pass, or None if twenty were not enough."""
    state = new_state(random)
    while True:
        state = do(state, go_to, stage)
        together = state.board.safe_in(state.record).together
        state = (knower if together else learner)(state, random)
        tried = len(results(stage, state.board.run_in(state.record)))
        if is_done(stage, state.record.course) or tried == MOST_SAFES:
            return tried if is_done(stage, state.record.course) else None


def share_passing(stage, learner, runs, seed=1):
    random = Random(seed)
    return sum(take_stage(stage, learner, random) is not None for _ in range(runs)) / runs


def enter(state, code):
    for digit in code:
        state = do(state, moves.type_digit, digit)
    return press(state, "go")


def give_clues(state, clues):
    for clue in clues:
        state = press(state, "give_clue", clue)
    return press(state, "go")


def clues_due(state):
    return called(state.game.rules, state.game.turns[state.phase.row].clues)


def board_of(game):
    return Knowledge(game.rules, game.turns, game.marks)


# Those who know


def knower(state, random, slips=0):
    """Play without fault, but for this share of the reasons of Prove It."""
    stop = state.board.stop
    while not state.phase.over:
        if stop is THE_CLUES:
            state = give_clues(state, clues_due(state))
        elif stop is PROVE_IT and (step := next_step(state.game, stop.known_tricks)):
            state = prove(state, step, random.random() < slips)
        elif stop is PROVE_IT and state.game.pretend:
            opposite = state.game.pretend[0].opposite
            state = press(do(state, marking.toggle_pretending), "mark", opposite)
        else:
            state = enter(state, state.game.secret)
    return state


def prove(state, step, slips):
    if step.trick is Trick.WHAT_IF:
        state = do(state, marking.toggle_pretending)
    for mark in step.marks:
        if not state.phase.over and mark not in (state.game.pretend or ()):
            state = give_reason(
                state, mark, step.rows[slips:] or [step.rows[0] - 1 & 3] if step.rows else ()
            )
    return state


def give_reason(state, mark, rows):
    """Make a mark, and give these rows if they are asked for. Take it back if they fail."""
    state = press(state, "mark", mark)
    if state.board.unproved:
        for row in rows:
            state = press(state, "choose_row", row)
        state = press(state, "go")
    return do(state, proving.take_back) if state.board.unproved else state


def slipper(state, random):
    """Know the trick, and slip in one safe of five, or in one reason of five."""
    stop = state.board.stop
    if stop is not PROVE_IT and random.random() < 0.2:
        wrong = state.game.secret[::-1]
        state = give_clues(state, [Clue.FERMI] * 3) if stop is THE_CLUES else enter(state, wrong)
    return knower(state, random, slips=0.2)


def solves_with(forms, game):
    """Say whether these forms of the tricks fill every place, with two tricks to a What If."""

    def usable(board, tricks):
        return (use for use in uses(board, tricks) if use.beats[-1].line in forms)

    def breaks(board, depth):
        following = usable(board, ONE_ROW) if depth else ()
        return broken(board) or any(breaks(board.marked(u.marks), depth - 1) for u in following)

    board = board_of(game)
    while board.empty:
        use = next(usable(board, ONE_ROW + COMPARING), None)
        what_ifs = usable(board, [Trick.WHAT_IF])
        use = use or next(
            (u for u in what_ifs if breaks(board.marked(u.beats[0].pretend), 2)), None
        )
        if not use:
            return False
        board = board.marked(use.marks)
    return True


# Those who do not


def guesser(state, random):
    """Use the tricks of the earlier stages, and then guess a code that those marks allow."""
    game = state.game
    known = [trick for stop in state.board.stop.earlier for trick in stop.tricks]
    board, _ = any_way_on(board_of(game), known)
    codebook = full_codebook(game.rules)
    return knower(enter(state, random.choice(codebook.names(codebook.where(board.marks)))), random)


def by_layout(state, random, repeated, stays):
    """Read no clue. Take the digits that are most or least repeated, where they stand or do not."""
    guesses = [turn.guess for turn in state.game.turns]
    counts = Counter("".join(guesses))
    digits = sorted(counts, key=lambda digit: (counts[digit] * -repeated, random.random()))
    codes = list(permutations(digits[: len(guesses[0])]))

    def standing(code):
        return sum(map(str.__eq__, "".join(guesses), "".join(code) * len(guesses))) * stays

    return knower(
        enter(state, max(codes, key=lambda code: (standing(code), random.random()))), random
    )


def clue_guesser(state, random, answers):
    while not state.phase.over:
        row = state.phase.row
        state = give_clues(state, [Clue(word) for word in random.choice(answers).split()])
        if not state.phase.over and state.phase.row == row:
            state = give_clues(state, clues_due(state))
    return state


def sweeper(state, random, all_rows):
    """Cross out the Bagels, try Here on each digit, and cite every row, or any of them."""
    for step in path(board_of(state.game), [Trick.BAGELS]):
        state = prove(state, step, slips=False)
    rows = range(len(state.game.turns))
    for place in range(state.game.rules.length):
        board = board_of(state.game)
        for digit in random.sample(DIGITS, len(DIGITS)):
            mark = Mark(digit, place, True)
            misses = -1
            # The coach says whether a mark is false, and whether it needs more rows or fewer.
            while (
                board.allows(digit, place) and not state.phase.over and mark not in state.game.marks
            ):
                cited = (
                    rows if all_rows and misses < 0 else random.sample(rows, random.randint(1, 4))
                )
                state, misses = give_reason(state, mark, cited), misses + 1
                if not mark.true_of(state.game.secret):
                    break
            if mark in state.game.marks:
                break
    return state if state.phase.over else press(state, "go")


def cheats_for(stage):
    """Return the learners who should not pass a stage, by name."""
    if stage is PROVE_IT:
        return {f"sweeps, all rows {it}": partial(sweeper, all_rows=it) for it in (True, False)}
    if stage is THE_CLUES:
        one, two = ["Fermi", "Pico", "Bagel"], ["Fermi Fermi", "Fermi Pico", "Pico Pico"]
        three = ["Fermi Pico Pico", "Pico Pico Pico"]
        habits = {"Pico": ["Pico"], "one clue": one, "any": one + two + three, "many": two + three}
        return {name: partial(clue_guesser, answers=it) for name, it in habits.items()}
    layouts = [(repeated, stays) for repeated in (1, 0, -1) for stays in (1, -1)]
    return {"earlier tricks": guesser} | {
        f"layout {repeated} {stays}": partial(by_layout, repeated=repeated, stays=stays)
        for repeated, stays in layouts
    }
