"""Prove It: a Hard safe, in which each mark is followed by the rows that prove it."""

from dataclasses import dataclass, replace

from bagels.coach.beats import Beat, Explanation
from bagels.coach.lines import Line
from bagels.coach.tricks.knowledge import lighting
from bagels.core.course import ProvedMark
from bagels.core.draft import BLANK
from bagels.core.game import Mark
from bagels.core.marks import Marks
from bagels.core.notices import Notice
from bagels.core.phases.base import Can, Phase
from bagels.core.phases.guessing import Puzzling
from bagels.core.record import Record
from bagels.hints.words import break_in
from bagels.learn import reasons
from bagels.learn.cracking import Cracking
from bagels.learn.lines import PathLine
from bagels.model import marking
from bagels.model.state import Did, State, Talk


class GivingReason(Puzzling):
    """The tools are put away, so that choosing a tile chooses its row."""

    @property
    def allows(self) -> Can:
        return Can.GO


@dataclass(frozen=True, kw_only=True)
class Proving(Cracking):
    """The board of Prove It. After Hint the safe no longer counts, and no reason is asked for."""

    unproved: Mark | None = None  # the mark that waits for its reason
    chosen: frozenset[int] = frozenset()  # rows
    chain: tuple[Mark, ...] = ()  # the latest pretend marks that broke something

    def phase_in(self, record: Record) -> Phase:
        phase = super().phase_in(record)
        if not self.unproved or phase.over:
            return phase
        return GivingReason.begin(phase.game.with_marks([self.unproved]))

    def moved_on(self, state: State, phase: Phase) -> State:
        return state if self.unproved else super().moved_on(state, phase)

    def followed(self, before: State, state: State) -> State:
        game = state.game
        broke = game.pretend and game.pretend != self.chain and break_in(game)
        return state.with_screen(replace(self, chain=game.pretend or ())) if broke else state

    def mark(self, state: State, mark: Mark) -> State:
        game = state.game
        if self.unproved or state.phase.over:  # the rest of a whole row's marks must wait
            return state
        if game.helped or game.pretend is not None:
            return super().mark(state, mark)
        if mark in game.known:
            return state.did(mark)
        if self.chain[:1] == (mark.opposite,):
            return self._conclude(state.with_screen(replace(self, chain=())), mark)
        rows = reasons.plain_reason(game, mark)
        # One reason often proves several marks, and is then not asked for again.
        for latest in self.safe_in(state.record).proved[-1:]:
            if rows is None and not reasons.fault_in(game, mark, latest.rows):
                rows = latest.rows
        if rows is not None:
            return self._proved(state, ProvedMark(mark, rows))
        return (
            state.quiet()
            .with_screen(replace(state.quiet().top_as(Proving), unproved=mark))
            .did(mark, Did.SAID)
        )

    def choose_row(self, state: State, row: int) -> State:
        if not self.unproved or row not in range(len(state.game.turns)):
            return super().choose_row(state, row)
        return state.with_screen(replace(self, chosen=self.chosen ^ {row})).quiet().did(Did.SAID)

    def go(self, state: State) -> State:
        if self.unproved:
            return self._give_reason(state, self.unproved)
        if state.game.helped:
            return super().go(state)
        game = replace(state.game, pretend=None)
        if BLANK in Marks(game).code:
            return state.quiet().with_notice(Notice(PathLine.PROVE_FIRST))
        return super().go(state.with_phase(Puzzling.begin(game)))

    def _conclude(self, state: State, mark: Mark) -> State:
        """Take What If's chain as the reason, unless it rests on a mark that does not follow."""
        rows = reasons.rows_broken_by(state.game, self.chain)
        if rows is not None:
            return self._proved(state, ProvedMark(mark, rows))
        beat = lighting(Line.DOES_NOT_FOLLOW, state.game.turns, self.chain[-1])
        return self._missed(state, mark, beat._replace(pretend=self.chain))

    def _give_reason(self, state: State, mark: Mark) -> State:
        rows = tuple(sorted(self.chosen))
        if not rows:
            return state.did(Did.SAID)
        fault = reasons.fault_in(self.safe_in(state.record).game, mark, rows)
        state = take_back(state)
        if not fault:
            return self._proved(state, ProvedMark(mark, rows))
        if fault.line is PathLine.OTHER_ROWS:  # the mark stays, with the reason that is shown
            state = self._proved(state, ProvedMark(mark, fault.rows))
        return self._missed(state, mark, fault)

    def _proved(self, state: State, proved: ProvedMark) -> State:
        state = marking.mark(state.quiet(), proved.mark).did(Did.SAID)
        safe = self.safe_in(state.record)
        return self.with_safe(state, safe._replace(proved=(*safe.proved, proved)))

    def _missed(self, state: State, mark: Mark, why: Beat) -> State:
        state = self.with_miss(state, mark.symbol)
        if state.phase.over:
            return take_back(state).did(Did.ENDED, Did.ADVANCED)
        return state.with_talk(Talk((Explanation((why,), before=state.game.marks),), replay=True))


def take_back(state: State) -> State:
    board = replace(state.top_as(Proving), unproved=None, chosen=frozenset())
    return state.with_screen(board).quiet().did(Did.SAID)


def play_back(state: State) -> State:
    safe = state.top_as(Proving).safe_in(state.record)
    return state.with_talk(Talk(tuple(reasons.played_back(safe.game, safe.proved)), replay=True))
