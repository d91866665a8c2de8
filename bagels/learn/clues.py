"""The first stage: the secret lies face up, and the player gives each row its clues."""

from dataclasses import dataclass, replace

from bagels.coach.beats import Beat, Explanation
from bagels.core.clues import Clue, Clues, score
from bagels.core.game import Game
from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Can, Edit, Phase
from bagels.core.phases.leading import with_clue, without_last_clue
from bagels.core.record import Record
from bagels.core.rows import Row
from bagels.core.rules import called
from bagels.learn.cracking import Cracking
from bagels.learn.lines import PathLine
from bagels.model import moves
from bagels.model.state import Did, State, Talk

_LINES = {
    Clue.FERMI: PathLine.EARNS_FERMI,
    Clue.PICO: PathLine.EARNS_PICO,
    Clue.BAGEL: PathLine.EARNS_NOTHING,
}


class Studying(Phase):
    shows_secret = True
    shows_unused_rows = False

    @property
    def allows(self) -> Can:
        return Can.NOTHING


@dataclass(frozen=True)
class GivingClues(Studying):
    """The phase of The Clues. Rows from `row` on do not show their clues yet."""

    row: int = 0
    answer: Clues = ()

    secret_face_up = True

    @property
    def allows(self) -> Can:
        return Can.GO | Can.GIVE_CLUES

    @property
    def row_in_play(self) -> int:
        return self.row

    def rows(self) -> list[Row]:
        *answered, asked = super().rows()[: self.row + 1]
        waiting = [Row(row.rules, row.number) for row in super().rows()[self.row + 1 :]]
        return [*answered, asked._replace(clues=self.answer, answering=True), *waiting]

    def answered(self, clue: Clue) -> Phase:
        return replace(self, answer=with_clue(self.game.rules, self.answer, clue))

    def erased(self, edit: Edit) -> Phase:
        return replace(self, answer=without_last_clue(self.game.rules, self.answer))

    @property
    def missing(self) -> Clue | None:
        """The next clue that the answer lacks."""
        due = called(self.game.rules, self.game.turns[self.row].clues)
        return next((each for each in due if self.answer.count(each) < due.count(each)), None)

    @property
    def spare(self) -> Clue | None:
        """A clue that the answer has too many of."""
        due = called(self.game.rules, self.game.turns[self.row].clues)
        return next((c for c in self.answer if self.answer.count(c) > due.count(c)), None)


@dataclass(frozen=True, kw_only=True)
class Scoring(Cracking):
    def phase_in(self, record: Record) -> Phase:
        phase = super().phase_in(record)
        answered = self.safe_in(record).answered
        stale = isinstance(phase, GivingClues) and phase.row != answered
        return GivingClues(phase.game, answered) if stale else phase

    def give_clue(self, state: State, clue: Clue) -> State:
        """Add a clue to the answer. Bagels cannot go with another, so the other is kept."""
        phase = _giving(state)
        state = state.quiet()
        if Clue.BAGEL in phase.answer and clue is not Clue.BAGEL:
            state = state.with_phase(replace(phase, answer=(clue,)))
            return state.did(Did.EDITED).with_notice(Notice(PathLine.BAGELS_ALONE, clue.value))
        if clue is Clue.BAGEL and phase.answer:
            return state.with_notice(Notice(PathLine.BAGELS_ALONE))
        return moves.give_clue(state, clue).did(*[Did.SAID] * self.safe_in(state.record).together)

    def go(self, state: State) -> State:
        phase = _giving(state)
        game = phase.game
        if state.notice == Notice(PathLine.BAGELS_ALONE) and phase.missing is Clue.BAGEL:
            phase = replace(phase, answer=(Clue.BAGEL,))  # the player has changed their mind
        if not phase.answer:
            return state.with_notice(Notice(Topic.NO_ANSWER))
        if phase.missing or phase.spare:
            guess, afresh = game.turns[phase.row].guess, replace(phase, answer=())
            why = clue_beat(game, phase.row, phase.missing or Clue.BAGEL)
            why = guiding_beat(afresh) if guess in self.safe_in(state.record).wrong else why
            state = self.with_miss(state, guess).with_phase(afresh)
            return state.with_talk(Talk((Explanation((why,)),), replay=True))
        state = state.quiet()
        if phase.row + 1 == len(game.turns):
            return state.with_game(game.scored(game.secret)).did(
                Did.SCORED, Did.ENDED, Did.ADVANCED
            )
        safe = self.safe_in(state.record)._replace(answered=phase.row + 1)
        return self.with_safe(state, safe).with_reading(None).did(Did.ADVANCED)

    def show_answer(self, state: State) -> State:
        """Point at the tiles that earn the next clue, which counts as help."""
        state = state.with_game(state.game.with_help())
        return state.with_talk(Talk((Explanation((guiding_beat(_giving(state)),)),)))


def _giving(state: State) -> GivingClues:
    assert isinstance(state.phase, GivingClues)
    return state.phase


def guiding_beat(phase: GivingClues) -> Beat:
    """Return the beat for the next clue to give, or for the last if the answer is whole."""
    beat = clue_beat(phase.game, phase.row, phase.missing or phase.answer[-1])
    mixed = not phase.missing and not phase.spare and len(set(phase.answer)) > 1
    return Beat(PathLine.FERMI_FIRST, rows=beat.rows) if mixed else beat


def clue_beat(game: Game, row: int, clue: Clue) -> Beat:
    """Light the tiles of a row that earn this clue, or its others if none does."""
    guess = game.turns[row].guess
    earned = score(game.secret, guess)
    clue = clue if clue in earned else earned[0]
    places = [place for place, each in enumerate(earned) if each is clue]
    symbols = "".join(guess[place] for place in places)
    return Beat(
        PathLine.EARNS_BAGELS if set(earned) == {Clue.BAGEL} else _LINES[clue],
        symbols,
        rows=(row,),
        tiles=frozenset((row, place) for place in places),
        places=tuple(game.secret.index(symbol) for symbol in symbols if symbol in game.secret),
    )
