"""The marking tools of a board: what their keys and tiles do, and what is heard of them."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial, reduce

from bagels.coach.beats import Beat
from bagels.core.game import Mark, Tool
from bagels.core.marks import Marks, Shows
from bagels.core.phases.base import Can
from bagels.core.rows import SECRET_ROW
from bagels.core.rules import DIGITS
from bagels.hints.words import break_in, is_pretended
from bagels.model import marking
from bagels.model.state import Did, State
from bagels.shell import commands as cmd
from bagels.shell.screen import Screen
from bagels.text.language import labelled, sentences, tr
from bagels.text.marks import making_mark, mark_name, mark_spoken, tool_meaning
from bagels.widgets.actions import Action, Command


class MarkingTools:
    def __init__(self, screen: Screen, make: Callable[[State, Mark], State], shown: bool) -> None:
        """Set up the tools. The screen's `make` takes each mark. Unless `shown`, only keys mark."""
        state = self._state = screen.state
        self._does = screen.does
        self._make = make
        self.allowed = Can.MARK in state.phase.allows
        self.in_use = self.allowed and shown
        self.pretending = self.allowed and state.game.pretend is not None
        self.picked = state.board.picked if self.allowed else None
        self.brackets = self.picked if isinstance(self.picked, int) else None  # on the secret

    def actions(self) -> Iterator[Action]:
        does = self._does
        for tool, command in cmd.TOOL.items():
            action = does(command, partial(marking.choose_tool, tool=tool), tool_meaning(tool))
            yield action._replace(chosen=tool is self._state.tool)
        if self.in_use:
            yield does(cmd.NEXT_TOOL, marking.next_tool)
        tip = tr("Pretend a mark, and see what follows. It is not help.")
        yield does(cmd.WHAT_IF, marking.toggle_pretending, tip)._replace(ticked=self.pretending)
        yield does(cmd.STOP_PRETENDING, marking.toggle_pretending)
        if self.keep_opposite:
            yield does(self.keep_opposite, self._keep_opposite, cmd.KEEP_OPPOSITE.text)
        for place, command in enumerate(cmd.PLACE[: self._state.game.rules.length]):
            yield does(command, partial(marking.pick_place, place=place))
        for digit in DIGITS:
            yield does(cmd.MARK_DIGIT[digit], partial(self.use_tool, symbol=digit))
        if self.brackets is not None:
            yield from self._bracket_actions(self.brackets)
        elif spot := self.spot:
            yield does(cmd.PREVIOUS_TILE, partial(marking.move_column, offset=-1))
            yield does(cmd.NEXT_TILE, partial(marking.move_column, offset=+1))
            yield does(cmd.MARK, partial(self.choose_tile, row=spot[0], place=spot[1]))

    def _bracket_actions(self, place: int) -> Iterator[Action]:
        """Yield a place's keys. A digit marks Here; with Ctrl, Not Here unless Here is the tool."""

        def mark(state: State, symbol: str, holds: bool) -> State:
            state = state.with_picked(None)
            return self._make(state, Mark(symbol, place, holds)) if symbol else state.did(Did.SAID)

        placed = Marks(self._state.game).placed(place)
        yield self._does(cmd.LEFT, partial(marking.pick_place, place=place - 1))
        yield self._does(cmd.RIGHT, partial(marking.pick_place, place=place + 1))
        yield self._does(cmd.ERASE, partial(mark, symbol=placed, holds=True))
        here = self._state.tool is Tool.HERE
        for digit in DIGITS:
            yield self._does(cmd.DIGIT[digit], partial(mark, symbol=digit, holds=True))
            yield self._does(cmd.MARK_DIGIT[digit], partial(mark, symbol=digit, holds=here))

    # By mouse

    def choose_tile(self, state: State, row: int, place: int) -> State:
        symbol, index = marking.tiles_of(state, row)[place]
        return self.use_tool(state, "" if row == SECRET_ROW else symbol, index)

    def use_tool(self, state: State, symbol: str, place: int | None = None) -> State:
        mark = marking.mark_meant(state, symbol, place)
        return (
            self._make(state.with_picked(None), mark)
            if mark
            else marking.pick(state, symbol, place)
        )

    def marks_many(self, row: int) -> bool:
        """Say whether several tiles of a row can be marked at once, as they cannot in a replay."""
        talk = self._state.coaching.talk
        return self.in_use and row < len(self._state.game.turns) and not (talk and talk.replay)

    def mark_row(self, state: State, row: int) -> State:
        state = state.with_picked(None)
        return reduce(self._make, marking.marks_for_row(state, row), state)

    def drag_over(self, state: State, tile: tuple[int, int], first: tuple[int, int]) -> State:
        """Do to this tile what the press did to the `first`: mark it, or rub its mark out."""
        if not self.marks_many(tile[0]) or self.picked is not None:
            return state
        began, mark = (
            marking.mark_meant(state, *marking.tiles_of(state, r)[p]) for r, p in (first, tile)
        )
        marks = Marks(state.game).known
        differs = mark and mark.opposite not in marks and (mark in marks) != (began in marks)
        return self._make(state, mark) if mark and differs else state

    # What If

    @cached_property
    def broken(self) -> Beat | None:
        """The beat that shows what the player's pretend marks have broken, if anything."""
        game = self._state.game
        return break_in(game) if self.pretending and game.pretend else None

    @cached_property
    def keep_opposite(self) -> Command | None:
        game = self._state.game
        if not (self.broken and game.pretend):
            return None
        label = making_mark(game.pretend[0].opposite, game.rules)
        return cmd.KEEP_OPPOSITE._replace(label=lambda: label) if is_pretended(game) else None

    def _keep_opposite(self, state: State) -> State:
        pretend = state.game.pretend
        return (
            self._make(marking.toggle_pretending(state), pretend[0].opposite) if pretend else state
        )

    # By keyboard and by ear

    @property
    def spot(self) -> tuple[int, int] | None:
        """The row and the column of the tile that Space would mark."""
        board = self._state.board
        tiles = marking.tiles_of(self._state, board.reading) if self.in_use else []
        if board.reading is None or not tiles:
            return None
        return board.reading, min(board.column, len(tiles) - 1)

    def column_in(self, row: int) -> int | None:
        return self.spot[1] if self.spot and self.spot[0] == row else None

    def tiles_spoken(self, row: int, column: int | None = None) -> str:
        """Name one tile of a row with its mark, or with no `column` all of them."""
        state = self._state
        parts = []
        for order, (symbol, place) in enumerate(marking.tiles_of(state, row)):
            name = mark_name(state.game.rules, symbol, place, state.record.preferences.place_values)
            mark = Marks(state.game).on(symbol, place)
            marked = symbol and mark.shows is not Shows.NOTHING
            if column in (None, order):
                parts.append(labelled(name, mark_spoken(mark)) if marked else name)
        return sentences(*parts)
