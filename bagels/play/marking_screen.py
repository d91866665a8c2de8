"""A board that can be marked, and on which the coach can help: a game, a puzzle or a lesson."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from bagels.core.game import Fact
from bagels.core.marks import Marks, Shows
from bagels.core.phases.base import Can
from bagels.core.rows import SECRET_ROW
from bagels.core.rules import DIGITS
from bagels.core.tricks import Trick
from bagels.play import marking, moves
from bagels.play.board_screen import BoardScreen
from bagels.play.emphasis import Emphasis
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.shell.state import Did, Event, State
from bagels.text.language import labelled, sentences, tr, with_full_stop
from bagels.text.marks import (
    making_mark,
    mark_name,
    mark_spoken,
    mark_state,
    other_half,
    pretending_advice,
    tool_meaning,
)
from bagels.text.rows import row_spoken
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.board_page import Side
from bagels.widgets.board_table import BoardView
from bagels.widgets.face import Mood, Speech
from bagels.widgets.notebook import Notebook, NotebookView
from bagels.widgets.secret import SecretView
from bagels.widgets.tools import ToolsView


class MarkingScreen(BoardScreen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.marking = Can.NOTE in self.can
        self.pretending = self.marking and self.game.pretend is not None

    # What a tile and Esc do

    def make_mark(self, state: State, fact: Fact) -> State:
        if not state.coaching.speaking:
            return marking.mark(state, fact)
        from bagels.hints.changes import mark

        return mark(state, fact)

    def use_tool(self, state: State, symbol: str, place: int | None = None) -> State:
        fact = marking.mark_meant(state, symbol, place)
        if not fact:
            return marking.pick(state, symbol, place)
        return self.make_mark(state.with_board(picked=None), fact)

    def choose_tile(self, state: State, row: int, place: int) -> State:
        tiles = marking.tiles_of(state, row) if self.marking and self.game.turns else []
        return self.use_tool(state, *tiles[place]) if tiles else self.choose_row(state, row)

    def choose_box(self, state: State, symbol: str, index: int | None) -> State:
        """A box of the notebook has its own place, so the tool only says tick or cross."""
        fact = Fact(symbol, index, state.tool.affirms)
        return self.make_mark(state, fact) if self.marking else state

    def keep_opposite(self, state: State) -> State:
        pretend = state.game.pretend
        if not pretend:
            return state
        return self.make_mark(marking.toggle_pretending(state), pretend[0].opposite)

    def move_row(self, state: State, offset: int) -> State:
        if self.marking and self.game.turns:
            return marking.move_row(state, offset)
        return super().move_row(state, offset)

    def escape(self, state: State) -> State:
        if state.board.picked is not None:
            return state.with_board(picked=None).did(Did.SAID)
        if self.pretending and not state.coaching.speaking:
            return marking.toggle_pretending(state)
        return super().escape(state)

    @property
    def has_something_open(self) -> bool:
        picked = self.state.board.picked is not None
        return picked or self.pretending or super().has_something_open

    # Actions

    def own_actions(self) -> Iterator[Action]:
        if self.marking and self.game.turns:
            yield from self._tool_actions()
        yield from super().own_actions()
        yield from self._help_actions()

    def _tool_actions(self) -> Iterator[Action]:
        for tool, command in cmd.TOOL.items():
            action = self.does(command, partial(marking.choose_tool, tool=tool), tool_meaning(tool))
            yield action._replace(chosen=tool is self.state.tool)
        yield self.does(cmd.NEXT_TOOL, marking.next_tool)
        tip = tr("Pretend a mark, and see what follows. It is not help.")
        yield self.does(cmd.WHAT_IF, marking.toggle_pretending, tip)._replace(
            ticked=self.pretending
        )
        yield self.does(cmd.STOP_PRETENDING, marking.toggle_pretending)
        if self.game.pretend:
            yield self.does(self._keep_opposite, self.keep_opposite, cmd.KEEP_OPPOSITE.text)
        if spot := self._spot:
            yield self.does(cmd.PREVIOUS_TILE, partial(marking.move_column, offset=-1))
            yield self.does(cmd.NEXT_TILE, partial(marking.move_column, offset=+1))
            yield self.does(cmd.MARK, partial(self.choose_tile, row=spot[0], place=spot[1]))
        for digit in DIGITS:
            yield self.does(cmd.NOTE[digit], partial(self.use_tool, symbol=digit))

    def _help_actions(self) -> Iterator[Action]:
        cost = tr("The game is marked as helped: a win counts, but does not add to your streak.")
        if Can.HINT in self.can:
            tip = tr("First where to look, then which trick, and then the trick itself.")
            for command in cmd.HINT, cmd.WHICH_TRICK, cmd.SHOW_ME:
                yield self.does(command, _hint, sentences(tip, cost))
        if Can.GET_GUESS in self.can:
            tip = tr("Put the coach's own guess in the row.")
            yield self.does(cmd.JUST_A_GUESS, _suggest, sentences(tip, cost))
        if self.marking and self.phase.has_notebook:
            tip = tr("A grid for your own marks. Marking it yourself is not help.")
            notebook = self.does(cmd.NOTEBOOK, moves.toggle_notebook, tip)
            yield notebook._replace(ticked=self.state.notebook_open)
        if self.state.notebook_open and Can.GET_GUESS in self.can:  # it would solve a puzzle
            yield self.does(cmd.FILL_IN, _fill_in, cost)

    @cached_property
    def _keep_opposite(self) -> Command:
        assert self.game.pretend
        label = making_mark(self.game.pretend[0].opposite, self.rules)
        return cmd.KEEP_OPPOSITE._replace(label=lambda: label)

    @property
    def hint_button(self) -> Command:
        if not self.coaching.asked:
            return cmd.HINT
        return cmd.SHOW_ME if self.coaching.named else cmd.WHICH_TRICK

    def pretending_buttons(self) -> list[Command]:
        keep = [self._keep_opposite] if self.game.pretend else []
        return self.available(cmd.STOP_PRETENDING, self.hint_button, *keep)

    def turning(self, offset: int) -> Callable[[], None] | None:
        if not self.coaching.speaking and not self.coaching.findings:
            return None
        from bagels.hints.changes import turning

        change = turning(self.state, offset)
        return self.runs(change) if change else None

    # What is seen

    def speech(self, format_code: CodeFormatter) -> Speech:
        coaching = self.coaching
        picked = self.state.board.picked
        if self.state.notice:
            return super().speech(format_code)
        if picked is not None:
            return Speech(other_half(picked, self.rules, format_code), mood=Mood.ASKING)
        if coaching.busy and not coaching.speaking and (self.marking or self.phase.over):
            return Speech(tr("The coach is thinking…"), mood=Mood.THINKING)
        if coaching.speaking or (coaching.findings and self.game.turns):
            from bagels.hints.words import help_speech

            return help_speech(coaching, self.game, format_code)
        if self.pretending:
            advice = pretending_advice(self.game.pretend or (), self.rules)
            return Speech(advice, cmd.WHAT_IF.text, Mood.PRETENDING)
        return super().speech(format_code)

    def own_emphasis(self) -> Emphasis:
        emphasis = super().own_emphasis()
        picked = self.state.board.picked
        if isinstance(picked, int):
            return emphasis._replace(places=(picked,))
        return emphasis._replace(symbols=picked) if picked else emphasis

    @property
    def _spot(self) -> tuple[int, int] | None:
        """Return the row and the column of the tile that Space would mark."""
        board = self.state.board
        tiles = marking.tiles_of(self.state, board.reading) if self.marking else []
        if board.reading is None or not tiles:
            return None
        return board.reading, min(board.column, len(tiles) - 1)

    @property
    def marking_keys(self) -> str:
        return tr("The arrows read the rows, and Space marks a tile.")

    def _column_in(self, row: int) -> int | None:
        return self._spot[1] if self._spot and self._spot[0] == row else None

    @property
    def lit_tool(self) -> Command | None:
        """The coach's question is answered with this."""
        asked = self.coaching.asked
        if not asked or self.coaching.talk:
            return None
        if asked.trick is Trick.WHAT_IF and self.coaching.named:
            return cmd.TOOL[asked.beats[0].pretend[0].tool] if self.pretending else cmd.WHAT_IF
        return cmd.TOOL[asked.answers[0].tool]

    def tools_view(self) -> ToolsView | None:
        if not self.phase.shows_secret:
            return None
        emphasis = self.emphasis
        usable = self.marking and bool(self.game.turns)
        shown = bool(self.game.turns) and not self.secret
        not_tried = self.phase.row_in_play + 1
        tools = self.available(*cmd.TOOL.values(), cmd.WHAT_IF)
        return ToolsView(
            self.rules,
            [self.action(each) for each in tools] if usable else [],
            self.lit_tool,
            {s: emphasis.marks.on(s) for s in self.game.not_tried if shown},
            emphasis.symbols,
            self._column_in(not_tried),
            partial(self.run, self.choose_tile, not_tried),
        )

    def secret_view(self) -> SecretView | None:
        view = super().secret_view()
        return view and view._replace(column=self._column_in(SECRET_ROW))

    def board_view(self, animated: bool) -> BoardView:
        view = super().board_view(animated)
        on_a_row = view.reading == self.current_row
        column = self._column_in(self.current_row)
        return view._replace(reading=view.reading if on_a_row else None, column=column)

    def draw_panel(self, side: Side) -> None:
        if not (self.state.notebook_open and self.phase.has_notebook):
            super().draw_panel(side)
            return
        side.show_panel(Notebook).show_notes(
            NotebookView(self.rules, self.emphasis.marks, self.emphasis.facts, self.place_values),
            partial(self.run, self.choose_box),
            [self.action(each) for each in self.available(cmd.FILL_IN)],
        )

    # What is heard

    def describe_event(self, event: Event) -> str:
        match event:
            case Did.MOVED if self._spot:
                return self._row_of_tiles_spoken(self._spot[0])
            case Did.MOVED_ALONG if self._spot:
                row, column = self._spot
                return self._tile_spoken(*marking.tiles_of(self.state, row)[column])
            case Did.CHOSE_TOOL:
                tool = self.state.tool
                return sentences(labelled(tr("Tool"), cmd.TOOL[tool].text), tool_meaning(tool))
            case Did.TOGGLED_NOTEBOOK if self.state.notebook_open:
                return tr("The notebook is open. Tab leads to it; arrows move, and Space marks.")
            case Did.TOGGLED_NOTEBOOK:
                return tr("The notebook is closed.")
            case Fact(symbol, index):
                name = mark_name(self.rules, symbol, index, self.place_values)
                return with_full_stop(labelled(name, mark_state(Marks(self.game), symbol, index)))
        return super().describe_event(event)

    def _row_of_tiles_spoken(self, row: int) -> str:
        if row == self.current_row:
            return row_spoken(self.rows[row])
        name = tr("The secret code") if row == SECRET_ROW else tr("Not tried")
        return sentences(name, *(self._tile_spoken(*t) for t in marking.tiles_of(self.state, row)))

    def _tile_spoken(self, symbol: str, place: int | None) -> str:
        name = mark_name(self.rules, symbol, place, self.place_values)
        mark = self.emphasis.marks.on(symbol, place)
        marked = symbol and mark.shows is not Shows.NOTHING
        return with_full_stop(labelled(name, mark_spoken(mark)) if marked else name)


# A plain launch loads no coach, so what needs it is imported at the first press.


def _hint(state: State) -> State:
    from bagels.hints.changes import hint

    return hint(state)


def _suggest(state: State) -> State:
    from bagels.hints.changes import suggest

    return suggest(state)


def _fill_in(state: State) -> State:
    from bagels.hints.changes import fill_in

    return fill_in(state)
