"""What the Progress page draws of the record. Its games come from the history."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bagels.app.state import Elsewhere, State
from bagels.core.categories import Category
from bagels.core.slots import GameSlot
from bagels.core.tally import Outcome, Tally


class Days(NamedTuple):
    today: date
    played: Mapping[date, Outcome]
    under_way: frozenset[date]


class ProgressView(NamedTuple):
    visit: Elsewhere  # another object each time that the page is asked for
    player: str
    here: Category  # of the game in play
    tallies: Mapping[GameSlot, Tally]
    days: Days


def progress_of(state: State, visit: Elsewhere) -> ProgressView:
    record = state.record
    here = record.slot if record.slot.counted else GameSlot(rules=record.rules)
    tallies = {kind: record.tally_on(kind, state.today) for kind in record.tallies}
    begun = frozenset(slot.day for slot in record.under_way if slot.day)
    days = Days(state.today, record.days_played, begun)
    return ProgressView(visit, state.player, Category.of(here), tallies, days)
