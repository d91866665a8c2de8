"""Changes to what surrounds the games: preferences, tallies, the notebook and the alerts."""

from collections.abc import Callable, Collection

from bagels import deferred
from bagels.app.state import Alert, State
from bagels.core.preferences import Preferences
from bagels.core.slots import GameSlot
from bagels.core.tally import Tally


def prefer(state: State, change: Callable[[Preferences], Preferences]) -> State:
    preferences = change(state.record.preferences)
    return state._replace(record=state.record._replace(preferences=preferences))


def reset_tallies(state: State, kinds: Collection[GameSlot]) -> State:
    tallies = {
        kind: Tally() if kind in kinds else tally for kind, tally in state.record.tallies.items()
    }
    return state._replace(record=state.record._replace(tallies=tallies))


def name_player(state: State, name: str) -> State:
    return state._replace(player=name)


def forget_unfiled(state: State) -> State:
    return state._replace(record=state.record._replace(unfiled=()))


def toggle_notebook(state: State) -> State:
    return state._replace(notebook_open=not state.notebook_open)


def close_help(state: State) -> State:
    """What the coach is saying goes first, then the notebook, and then a lesson."""
    if state.exercise or (state.lesson and not state.coaching.speaking and not state.notebook_open):
        return deferred.lesson_flow.leave(state)
    if state.coaching.speaking:
        return state.quiet().without_pending() if state.coaching.asked else state.quiet()
    return state._replace(notebook_open=False)


def dismiss_alerts(state: State) -> State:
    return state._replace(alerts=())


def withdraw_alert(state: State, alert: Alert) -> State:
    return state._replace(alerts=tuple(other for other in state.alerts if other != alert))
