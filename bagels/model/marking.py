"""Marking by hand: choosing a tool and a tile, pretending, and moving over the tiles by key."""

from dataclasses import replace

from bagels.core.game import Mark, Tool
from bagels.core.marks import Marks
from bagels.core.notices import Notice, Topic
from bagels.core.rows import SECRET_ROW
from bagels.model.state import Did, State, prefer


def choose_tool(state: State, tool: Tool) -> State:
    state = state._replace(tool=tool).with_notice(None).did(Did.CHOSE_TOOL)
    return state if tool.needs_place else state.with_picked(None)


def next_tool(state: State) -> State:
    tools = list(Tool)
    return choose_tool(state, tools[(tools.index(state.tool) + 1) % len(tools)])


def mark_meant(state: State, symbol: str, place: int | None) -> Mark | None:
    """Return the mark that the tool makes on a tile, or None if half of it is still to be chosen.

    A Not Tried tile has no place, and an empty place of the secret has no symbol.
    """
    tool = state.tool
    picked = state.board.picked
    if isinstance(picked, int) and symbol:
        return Mark(symbol, picked, tool is not Tool.NOT_HERE)
    if isinstance(picked, str) and place is not None:
        return Mark(picked, place, tool.affirms)
    if not symbol or (tool.needs_place and place is None):
        return None
    return Mark(symbol, place if tool.needs_place else None, tool.affirms)


def pick(state: State, symbol: str, place: int | None) -> State:
    """Select the symbol or the place to mark. Deselect a symbol that is picked again."""
    picked = None if symbol == state.board.picked else symbol or place
    return state.with_picked(picked).with_notice(None).did(Did.SAID)


def pick_place(state: State, place: int) -> State:
    """Put the brackets on a place of the secret, so that a typed digit is marked Here."""
    state = state.with_picked(place % state.game.rules.length)
    return state.with_notice(None).did(Did.SAID)


def marks_for_row(state: State, row: int) -> list[Mark]:
    """Return the tool's marks that a row lacks, or else those that it has, to rub them out.

    A tile that is marked otherwise is passed over, so that one press crosses out a row's rest.
    """
    marks = Marks(state.game)
    meant = dict.fromkeys(mark_meant(state, *tile) for tile in tiles_of(state, row))
    open_ = [mark for mark in meant if mark and mark.opposite not in marks.known]
    lacking = [mark for mark in open_ if mark not in marks.known]
    made = state.game.marks if state.game.pretend is None else state.game.pretend
    return lacking or [mark for mark in open_ if mark in made]


def clear(state: State) -> State:
    game = replace(state.game, marks=frozenset(), pretend=None)
    state = state.with_game(game).with_picked(None).quiet()
    return state.with_notice(Notice(Topic.MARKS_CLEARED))


def has_tools(state: State) -> bool:
    """Say whether the tools are out. A puzzle or Hint brings them for that game only."""
    return bool(state.record.preferences.tools or state.slot.difficulty or state.game.helped)


def keep_tools(state: State, kept: bool) -> State:
    return prefer(state, lambda now: now._replace(tools=kept))


def mark(state: State, mark: Mark) -> State:
    return state.with_game(state.game.marked(mark)).with_notice(None).did(mark)


# What If


def toggle_pretending(state: State) -> State:
    """Begin or end What If."""
    # The coach's question stays open until a pretend mark is made, for it says what to try.
    if state.game.pretend is not None:
        return _pretending(state.quiet(), None)
    return _pretending(state.quiet() if state.coaching.talk else state, ())


def _pretending(state: State, marks: tuple[()] | None) -> State:
    state = state.with_game(replace(state.game, pretend=marks)).with_picked(None)
    return state.with_notice(None).did(Did.ADVANCED)


# By keyboard


def tiles_of(state: State, row: int | None) -> list[tuple[str, int | None]]:
    """Return the symbol and the place of each tile that can be marked in a row."""
    game = state.game
    if row == SECRET_ROW:
        marks = Marks(game)
        return [(marks.placed(place), place) for place in range(game.rules.length)]
    if row == state.phase.row_in_play + 1:
        return [(symbol, None) for symbol in game.not_tried]
    if row is None or row not in range(len(game.turns)):
        return []
    return [(symbol, place) for place, symbol in enumerate(game.turns[row].guess)]


def move_row(state: State, offset: int) -> State:
    """Move the keyboard's spot up or down, as far as the secret and the Not Tried tiles."""
    reading = state.board.reading
    row = (state.phase.row_in_play if reading is None else reading) + offset
    tiles = tiles_of(state, row)
    if not tiles and row != state.phase.row_in_play:
        return state
    column = min(state.board.column, len(tiles) - 1) if tiles else state.board.column
    return state.with_reading(row, column).did(Did.MOVED)


def move_column(state: State, offset: int) -> State:
    count = len(tiles_of(state, state.board.reading))
    column = (state.board.column + offset) % count
    return state.with_reading(state.board.reading, column).did(Did.MOVED_ALONG)
