"""A safe together: the coach shows each step that is new, and the player makes its marks."""

from dataclasses import dataclass, replace

from bagels.coach import helping
from bagels.coach.beats import Explanation
from bagels.coach.lines import Line
from bagels.coach.position import Position
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.what_if import shortest_chain
from bagels.core.draft import BLANK
from bagels.core.game import Game, Mark
from bagels.core.marks import Marks
from bagels.core.tricks import Trick
from bagels.learn.cracking import Cracking
from bagels.learn.stops import results
from bagels.model import marking
from bagels.model.state import Did, State, Talk


@dataclass(frozen=True, kw_only=True)
class Guided(Cracking):
    stray: bool = False  # the player's latest mark was turned down

    def followed(self, before: State, state: State) -> State:
        """Show the next step if it is a new one. The player finds the others."""
        if self.stray and before.coaching.talk != state.coaching.talk:
            state = state.with_screen(replace(self, stray=False))
        if state.coaching.speaking or state.notice or state.phase.over:
            return state
        step = next_step(state.game, self.tricks)
        if step and (state.game.pretend or step.beats[-1].line not in self._known(state)):
            return state.with_talk(Talk((step,)))
        return state

    def _known(self, state: State) -> set[Line]:
        """Return the forms of trick that the player needs no help with."""
        level = sum(results(self.stop, self.run_in(state.record)))
        return self.stop.earlier_forms.union(
            *self.stop.forms[: min(level, len(self.stop.forms) - 1)]
        )

    def mark(self, state: State, mark: Mark) -> State:
        """Make a mark that is true. While pretending, take only those that the coach asks for."""
        game = state.game
        talk = state.coaching.talk
        wanted = talk.step.marks if talk else ()
        if mark in Marks(game).known:
            return state.did(mark)
        if not (mark.true_of(game.secret) if game.pretend is None else mark in wanted):
            stray = all(each.symbol != mark.symbol for each in wanted)  # or only the tool is wrong
            state = state.with_screen(replace(self, stray=stray)).with_notice(None).did(Did.SAID)
            early = not (stray or marks_wanted(state))  # a lit tile, pressed before its turn
            return state.with_talk(talk.turned(+1)) if talk and early else state
        state = marking.mark(
            state.with_screen(replace(state.top_as(Guided), stray=False)), mark
        ).did(Did.SAID)
        made = Marks(state.game).known
        if not talk or made.issuperset(wanted) or not next_step(state.game, self.tricks):
            return state.quiet()
        its_turn_is_over = mark in talk.marks_so_far and made.issuperset(talk.marks_so_far)
        return state.with_talk(talk.turned(its_turn_is_over))

    def go(self, state: State) -> State:
        """Try the typed code, or with nothing typed turn to the coach's next beat."""
        talk = state.coaching.talk
        if not talk and state.game.pretend:
            return self.show_me(state)
        if not talk or set(state.phase.typed_symbols or "") != {BLANK}:
            return super().go(state)
        return state.with_talk(talk.turned(not marks_wanted(state)))

    def show_me(self, state: State) -> State:
        """Explain the next step, or else do what the coach is waiting for."""
        talk = state.coaching.talk
        if not talk and (pretend := state.game.pretend):  # it has broken something
            return self.mark(marking.toggle_pretending(state), pretend[0].opposite)
        if not talk:
            step = next_step(state.game, self.tricks)
            return state.with_talk(Talk((step,))) if step else state.with_notice(None).did(Did.SAID)
        if must_pretend(state):
            return marking.toggle_pretending(state)
        if marks := marks_wanted(state):
            return self.mark(state, marks[0])
        return state.with_talk(talk.turned(+1))


def next_step(game: Game, tricks: tuple[Trick, ...]) -> Explanation | None:
    """Return the step to take now. What If comes in parts: its pretend mark, and each trick."""
    if game.pretend:
        chain = shortest_chain(Knowledge(game.rules, game.turns, game.marks.union(game.pretend)))
        return chain[0] if chain else None
    step = helping.in_puzzle(Position(game.rules, game.turns), game.marks, tricks)
    if not step or step.trick is not Trick.WHAT_IF:
        return step
    first = step.beats[0]
    return Explanation((first._replace(marks=first.pretend, pretend=()),), Trick.WHAT_IF)


def marks_wanted(state: State) -> tuple[Mark, ...]:
    """Return the marks that the coach is waiting for, all of one tool."""
    talk = state.coaching.talk
    due = talk.marks_so_far - Marks(state.game).known if talk else frozenset()
    unmade = [mark for mark in talk.step.marks if mark in due] if talk else []
    first = min(unmade, key=lambda mark: mark.tool.value, default=None)
    return tuple(mark for mark in unmade if first and mark.tool is first.tool)


def must_pretend(state: State) -> bool:
    """Say whether the coach is waiting for the player to choose What If."""
    talk = state.coaching.talk
    return bool(talk and talk.step.trick is Trick.WHAT_IF and state.game.pretend is None)
