"""A board that can be marked, and on which the coach can help: a game, a puzzle or a lesson."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial, reduce
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:  # the coach is not loaded until it is asked
    from bagels.coach.beats import Beat


class MarkingScreen(BoardScreen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.marking = Can.NOTE in self.can
        self.pretending = self.marking and self.game.pretend is not None
        self.picked = state.board.picked if self.marking else None

    @property
    def has_tools(self) -> bool:
        return True

    @property
    def _usable(self) -> bool:
        return self.marking and self.has_tools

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

    def type_digit(self, state: State, digit: str) -> State:
        if isinstance(self.picked, int):
            return self.make_mark(state.with_board(picked=None), Fact(digit, self.picked, True))
        return super().type_digit(state, digit)

    def mark_digit(self, state: State, digit: str) -> State:
        """Use the tool on a digit. With the brackets on a place, mark it Not Here instead."""
        if isinstance(self.picked, int):
            return self.make_mark(state.with_board(picked=None), Fact(digit, self.picked, False))
        return self.use_tool(state, digit)

    def empty_place(self, state: State, place: int) -> State:
        symbol = Marks(state.game).placed(place)
        state = state.with_board(picked=None).did(Did.SAID)
        return self.make_mark(state, Fact(symbol, place, True)) if symbol else state

    def choose_tile(self, state: State, row: int, place: int) -> State:
        tiles = marking.tiles_of(state, row) if self._usable else []
        if not tiles:
            return self.choose_row(state, row)
        return (
            self.use_tool(state, "", place)
            if row == SECRET_ROW
            else self.use_tool(state, *tiles[place])
        )

    def drag_over(self, state: State, row: int, place: int, first: tuple[int, int]) -> State:
        """Do to this tile what the press did to the first: mark it, or rub its mark out."""
        if not self._marks_many(row) or self.picked is not None:
            return state
        began, fact = (
            marking.mark_meant(state, *marking.tiles_of(state, r)[p])
            for r, p in (first, (row, place))
        )
        facts = Marks(state.game).facts
        differs = fact and fact.opposite not in facts and (fact in facts) != (began in facts)
        return self.make_mark(state, fact) if fact and differs else state

    def choose_clues(self, state: State, row: int) -> State:
        if not self._marks_many(row):
            return self.choose_row(state, row)
        state = state.with_board(picked=None)
        return reduce(self.make_mark, marking.marks_for_row(state, row), state)

    def _marks_many(self, row: int) -> bool:
        """Say whether several tiles of a row can be marked at once, as they cannot in a replay."""
        talk = self.coaching.talk
        return self._usable and row < len(self.game.turns) and not (talk and talk.replay)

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
        if self._usable:
            return marking.move_row(state, offset)
        return super().move_row(state, offset)

    def escape(self, state: State) -> State:
        if self.picked is not None and not state.coaching.asked:
            return state.with_board(picked=None).did(Did.SAID)
        if self.pretending and not state.coaching.speaking:
            return marking.toggle_pretending(state)
        return super().escape(state)

    @property
    def has_something_open(self) -> bool:
        return self.picked is not None or self.pretending or super().has_something_open

    # Actions

    def own_actions(self) -> Iterator[Action]:
        tools = {each.command: each for each in self._tool_actions()} if self.marking else {}
        yield from tools.values()
        yield from (each for each in super().own_actions() if each.command not in tools)
        yield from self._help_actions()

    def _tool_actions(self) -> Iterator[Action]:
        for tool, command in cmd.TOOL.items():
            action = self.does(command, partial(marking.choose_tool, tool=tool), tool_meaning(tool))
            yield action._replace(chosen=tool is self.state.tool)
        if self.has_tools:
            yield self.does(cmd.NEXT_TOOL, marking.next_tool)
        tip = tr("Pretend a mark, and see what follows. It is not help.")
        yield self.does(cmd.WHAT_IF, marking.toggle_pretending, tip)._replace(
            ticked=self.pretending
        )
        yield self.does(cmd.STOP_PRETENDING, marking.toggle_pretending)
        if self._keep_opposite:
            yield self.does(self._keep_opposite, self.keep_opposite, cmd.KEEP_OPPOSITE.text)
        for place, command in enumerate(cmd.PLACE[: self.rules.length]):
            yield self.does(command, partial(marking.pick_place, place=place))
        if isinstance(self.picked, int):
            yield self.does(cmd.LEFT, partial(marking.pick_place, place=self.picked - 1))
            yield self.does(cmd.RIGHT, partial(marking.pick_place, place=self.picked + 1))
            yield self.does(cmd.ERASE, partial(self.empty_place, place=self.picked))
        elif spot := self._spot:
            yield self.does(cmd.PREVIOUS_TILE, partial(marking.move_column, offset=-1))
            yield self.does(cmd.NEXT_TILE, partial(marking.move_column, offset=+1))
            yield self.does(cmd.MARK, partial(self.choose_tile, row=spot[0], place=spot[1]))
        for digit in DIGITS:
            yield self.does(cmd.NOTE[digit], partial(self.mark_digit, digit=digit))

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
    def pretend_break(self) -> "Beat | None":
        """Return the beat that shows what the player's pretend marks have broken, if anything."""
        if not (self.pretending and self.game.pretend):
            return None
        from bagels.hints.pretending import break_in

        return break_in(self.game)

    @cached_property
    def _keep_opposite(self) -> Command | None:
        if not (self.pretend_break and self.game.pretend):
            return None
        from bagels.hints.pretending import is_pretended

        label = making_mark(self.game.pretend[0].opposite, self.rules)
        return cmd.KEEP_OPPOSITE._replace(label=lambda: label) if is_pretended(self.game) else None

    @property
    def hint_button(self) -> Command:
        asked = self.coaching.asked
        if not asked:
            return cmd.HINT
        return cmd.SHOW_ME if self.coaching.named or len(asked.beats) == 1 else cmd.WHICH_TRICK

    def pretending_buttons(self) -> list[Command]:
        return self.available(cmd.STOP_PRETENDING, self.hint_button)

    def offers(self) -> list[Command]:
        return [self._keep_opposite] if self._keep_opposite and not self.coaching.talk else []

    def turning(self, offset: int) -> Callable[[], None] | None:
        if not self.coaching.speaking and not self.coaching.findings:
            return None
        from bagels.hints.changes import turning

        change = turning(self.state, offset)
        return self.runs(change) if change else None

    # What is seen

    def speech(self, format_code: CodeFormatter) -> Speech:
        coaching = self.coaching
        if self.state.notice:
            return super().speech(format_code)
        if self.picked is not None and not coaching.asked:
            return Speech(other_half(self.picked, self.rules, format_code), mood=Mood.ASKING)
        if self.pretend_break and not coaching.talk:
            from bagels.hints.pretending import break_speech

            return break_speech(self.pretend_break, self.game, format_code)
        if coaching.busy and not coaching.speaking and (self.marking or self.phase.over):
            return Speech(tr("The coach is thinking…"), mood=Mood.THINKING)
        if coaching.speaking or (coaching.findings and self.game.turns):
            from bagels.hints.words import help_speech

            return help_speech(coaching, self.game, format_code)
        if self.pretending:
            advice = pretending_advice(self.game.pretend or ())
            return Speech(advice, cmd.WHAT_IF.text, Mood.PRETENDING)
        return super().speech(format_code)

    def own_emphasis(self) -> Emphasis:
        emphasis = super().own_emphasis()
        if self.pretend_break:
            emphasis = Emphasis.of_beat(self.pretend_break, emphasis.marks)._replace(dims=False)
        return emphasis._replace(symbols=self.picked) if isinstance(self.picked, str) else emphasis

    @property
    def _spot(self) -> tuple[int, int] | None:
        """Return the row and the column of the tile that Space would mark."""
        board = self.state.board
        tiles = marking.tiles_of(self.state, board.reading) if self._usable else []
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
        """Return the tool with which the player can try the coach's What If."""
        asked = self.coaching.asked
        return cmd.WHAT_IF if asked and asked.trick is Trick.WHAT_IF else None

    def tools_view(self) -> ToolsView | None:
        if not (self.phase.shows_secret and self.has_tools):
            return None
        emphasis = self.emphasis
        shown = bool(self.game.turns) and not self.secret
        not_tried = self.phase.row_in_play + 1
        tools = self.available(*cmd.TOOL.values(), cmd.WHAT_IF)
        return ToolsView(
            self.rules,
            [self.action(each) for each in tools] if self.marking else [],
            self.lit_tool,
            {s: emphasis.marks.on(s) for s in self.game.not_tried if shown},
            emphasis.symbols,
            self._column_in(not_tried),
            partial(self.run, self.choose_tile, not_tried),
        )

    def secret_view(self) -> SecretView | None:
        view = super().secret_view()
        return view and view._replace(column=self._column_in(SECRET_ROW), brackets=self._brackets)

    @property
    def _brackets(self) -> int | None:
        """Return the place of the secret that has the brackets, if they have left the row."""
        return self.picked if isinstance(self.picked, int) else None

    def board_view(self, animated: bool) -> BoardView:
        view = super().board_view(animated)
        on_a_row = view.reading == self.current_row
        column = self._column_in(self.current_row)
        if self._brackets is not None:
            view = view._replace(rows=tuple(row._replace(waits=True) for row in view.rows))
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

    def said(self) -> str:
        """A row that pretending has broken is heard too."""
        lit = self.emphasis.spoken(self.rows, self.place_values) if self._shows_break else ""
        return sentences(lit, super().said())

    @property
    def _shows_break(self) -> bool:
        return bool(self.pretend_break) and not self.coaching.speaking and not self.state.notice

    def describe_event(self, event: Event) -> str:
        match event:
            case Did.MOVED if self._spot:
                return self._row_of_tiles_spoken(self._spot[0])
            case Did.MOVED_ALONG if self._spot:
                row, column = self._spot
                return self._tile_spoken(*marking.tiles_of(self.state, row)[column])
            case Did.SAID if isinstance(self.picked, int) and not self.state.notice:
                place = self._tile_spoken(self.emphasis.marks.placed(self.picked), self.picked)
                return sentences(self.said(), place)
            case Did.CHOSE_TOOL:
                tool = self.state.tool
                return sentences(labelled(tr("Tool"), cmd.TOOL[tool].text), tool_meaning(tool))
            case Did.TOGGLED_NOTEBOOK if self.state.notebook_open:
                return tr("The notebook is open. Tab leads to it; arrows move, and Space marks.")
            case Did.TOGGLED_NOTEBOOK:
                return tr("The notebook is closed.")
            case Fact(symbol, index):
                name = mark_name(self.rules, symbol, index, self.place_values)
                made = labelled(name, mark_state(Marks(self.game), symbol, index))
                return sentences(made, self.said() if self._shows_break else "")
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
