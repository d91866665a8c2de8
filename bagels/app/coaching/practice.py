"""Try Again from Here: the position before the row under review, with a fresh code."""

from functools import partial

from bagels.app import games
from bagels.app.coaching.tasks import SEEDS
from bagels.app.state import Reviewing, State
from bagels.coach import queries
from bagels.core import progress
from bagels.core.game import Game
from bagels.core.modes import PRACTICE
from bagels.core.phases.guessing import Guessing
from bagels.core.slots import GameSlot


def practise(state: State) -> State:
    if not isinstance(state.screen, Reviewing):
        return state
    rules = state.game.rules
    turns = state.game.turns[: state.screen.page]

    def begin(state: State, secret: str) -> State:
        slot = GameSlot(PRACTICE, rules)
        record = progress.switch(state.record, slot, state.rand_below, state.today)
        if record.phase.at_stake:
            record = progress.enter(record, record.phase.given_up())
        record = record._replace(rules=state.record.rules)  # the player's choice stays
        phase = Guessing.begin(Game(rules, secret, turns, tallied=False))
        return games.arrive(state, progress.enter(record, phase))

    seed = state.rand_below(SEEDS)
    return state.asking(partial(queries.fresh_code, rules, turns, state.game.secret, seed), begin)
