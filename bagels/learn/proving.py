"""Prove It: a Hard puzzle, in which each mark is followed by the rows that prove it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from bagels.coach.beats import Explanation
from bagels.coach.course import checking
from bagels.coach.course.exercises import board_of
from bagels.coach.puzzles import Puzzle, make_puzzle
from bagels.core.challenge import Challenge
from bagels.core.course import PROVE_IT, Proof, ProvedMark
from bagels.core.game import Fact, Game, Tool
from bagels.core.lessons import stars_for
from bagels.core.rules import CLASSIC
from bagels.core.tricks import HARD
from bagels.learn.lesson import finish, overtaken, with_course
from bagels.play import marking
from bagels.play.own_board import Finding, OwnBoard, Studying
from bagels.play.undoing import remembering
from bagels.shell.state import SEEDS, Did, State, Talk


@dataclass(frozen=True, kw_only=True)
class Proving(OwnBoard):
    proof: Proof
    screen: str = "proof"
    unproved: Fact | None = None  # the mark that waits for its rows
    chosen: frozenset[int] = frozenset()

    def settled(self, before: State, state: State) -> State:
        """Follow the record, if another computer has gone on with the proof."""
        proof = state.record.course.proof
        if proof != self.proof and not self.complete:
            return overtaken(state, proof and begin_proof)
        return remembering(before, state)

    @property
    def game(self) -> Game:
        """Return the puzzle, with the marks that have been proved."""
        puzzle = self.proof.puzzle
        game = Game(puzzle.rules, puzzle.secret).scored(*puzzle.rows)
        return game.with_notes(each.mark for each in self.proof.marks)

    @property
    def complete(self) -> bool:
        return not board_of(self.game).empty


def begin_proof(state: State) -> State:
    proof = state.record.course.proof
    return _open(state, proof) if proof else another_puzzle(state)


def another_puzzle(state: State) -> State:
    def arrive(later: State, puzzle: Puzzle) -> State:
        code = Challenge(CLASSIC, puzzle.secret, tuple(turn.guess for turn in puzzle.turns), HARD)
        return _open(later, Proof(code)) if later.top.screen == state.top.screen else later

    return state.asking(partial(make_puzzle, CLASSIC, HARD, state.rand_below(SEEDS)), arrive)


def _open(state: State, proof: Proof) -> State:
    state = state._replace(tool=Tool.OUT)  # which a first mark nearly always needs
    proving = Proving(phase=Studying(Game(CLASSIC)), proof=proof)
    state = with_course(state, state.record.course.with_stars(PROVE_IT, 0))
    proving = replace(proving, phase=Finding(proving.game))
    return _with_proof(state._replace(stack=state.stack[:1]).opened(proving), proof)


def _with_proof(state: State, proof: Proof) -> State:
    """Put the proof on its board, and in the record unless it is complete."""
    state = state.with_board(proof=proof)
    kept = None if state.top_as(Proving).complete else proof
    return with_course(state, state.record.course._replace(proof=kept))


def make_mark(state: State, mark: Fact) -> State:
    proving = state.top_as(Proving)
    game = state.game
    if game.pretend is not None:
        return marking.mark(state, mark)
    if mark in game.marks:
        return state.did(mark)
    # One reason often proves several marks, as a Bagels row does, and is then not asked for again.
    latest = proving.proof.marks[-1].rows if proving.proof.marks else None
    if latest is not None and not checking.fault_in_reason(game, mark, latest):
        return _proved(state, ProvedMark(mark, latest))
    phase = Studying(game.with_notes([mark]))
    return state.with_board(phase=phase, unproved=mark).quiet().did(mark, Did.SAID)


def point(state: State, row: int) -> State:
    return state.with_board(chosen=state.top_as(Proving).chosen ^ {row}).quiet().did(Did.SAID)


def take_back(state: State) -> State:
    phase = Finding(state.top_as(Proving).game)
    return (
        state.with_board(phase=phase, unproved=None, chosen=frozenset(), undo=(), redo=())
        .quiet()
        .did(Did.SAID)
    )


def give_reason(state: State) -> State:
    proving = state.top_as(Proving)
    mark = proving.unproved
    if not mark:
        return state
    rows = tuple(sorted(proving.chosen))
    fault = checking.fault_in_reason(proving.game, mark, rows)
    if not fault:
        return _proved(state, ProvedMark(mark, rows))
    if state.coaching.talk and state.coaching.talk.beat == fault:  # it has been counted
        return state
    proof = proving.proof._replace(misses=proving.proof.misses + 1)
    state = _with_proof(state, proof).with_board(chosen=frozenset(fault.rows))  # less any spare row
    return state.with_talk(Talk((Explanation((fault,), before=state.game.notes),), replay=True))


def _proved(state: State, proved: ProvedMark) -> State:
    proof = state.top_as(Proving).proof
    state = take_back(_with_proof(state, proof._replace(marks=(*proof.marks, proved))))
    proving = state.top_as(Proving)
    if not proving.complete:
        return state
    course = state.record.course.with_stars(PROVE_IT, stars_for(proof.misses))
    state = with_course(state, course).with_board(phase=Studying(proving.game), reading=None)
    return state.did(Did.ENDED)


def play_back(state: State) -> State:
    return state.with_talk(Talk(tuple(_played_back(state.top_as(Proving).proof)), replay=True))


def _played_back(proof: Proof) -> Iterator[Explanation]:
    before: frozenset[Fact] = frozenset()
    for mark, rows in proof.marks:
        yield Explanation((checking.stating(mark, rows),), before=before)
        before |= {mark}


def end_proof(state: State) -> State:
    proof = state.top_as(Proving).proof
    return finish(state, PROVE_IT, proof.misses, proof.puzzle.secret)
