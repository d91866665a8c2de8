"""What every screen with a board shares: its rows, keys, tools and hints, seen and heard."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Mark
from bagels.core.marks import Marks
from bagels.core.notices import Topic
from bagels.core.phases.base import Can
from bagels.core.rows import SECRET_ROW, Row
from bagels.core.rules import DIGITS
from bagels.core.tricks import Trick
from bagels.hints import changes as hints
from bagels.hints.words import break_speech, help_speech
from bagels.model import marking, moves, undoing
from bagels.model.state import Did, Event, Remark, State
from bagels.play import views
from bagels.play.emphasis import Emphasis
from bagels.play.tools import MarkingTools
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.text.language import labelled, sentences, tr
from bagels.text.marks import mark_name, mark_state, other_half, tool_meaning
from bagels.text.notices import alerts_text
from bagels.text.rows import row_spoken, row_without_number, turn_spoken
from bagels.text.symbols import CodeFormatter, spoken, zero_rule
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.board_card import BoardInput
from bagels.widgets.board_model import BoardView
from bagels.widgets.board_page import BoardPage, ResultPanel
from bagels.widgets.face import Mood, Speech
from bagels.widgets.parts import Pages
from bagels.widgets.row_painter import Caption
from bagels.widgets.tools import ToolsView

# The commands of the keypad, by the characters of its plan.
_KEYS = cmd.DIGIT | {"<": cmd.LEFT, ">": cmd.RIGHT, "E": cmd.ERASE, "G": cmd.GO}
_KEYS |= {clue.value[0]: command for clue, command in cmd.CLUE.items()}


class BoardScreen(Screen):
    has_tools = True  # beside the board

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.phase = state.phase
        self.game = state.game
        self.rules = self.game.rules
        self.can = self.phase.allows
        self.coaching = state.coaching
        self.place_values = state.record.preferences.place_values

    @cached_property
    def tools(self) -> MarkingTools:
        return MarkingTools(self, self.make_mark, self.has_tools)

    # What a press does. A subclass may change any of these.

    def make_mark(self, state: State, mark: Mark) -> State:
        return (hints.answer if state.coaching.speaking else marking.mark)(state, mark)

    def choose_row(self, state: State, row: int) -> State:
        return moves.choose_row(state, row)

    def move_row(self, state: State, offset: int) -> State:
        return (marking.move_row if self.tools.in_use else moves.move_row)(state, offset)

    def type_digit(self, state: State, digit: str) -> State:
        return moves.type_digit(state, digit)

    def give_clue(self, state: State, clue: Clue) -> State:
        return moves.give_clue(state, clue)

    def go(self, state: State) -> State:
        return moves.go(state)

    def escape(self, state: State) -> State:
        if self.tools.picked is not None and not self.coaching.asked:
            return state.with_picked(None).did(Did.SAID)
        if self.tools.pretending and not self.coaching.speaking:
            return marking.toggle_pretending(state)
        return moves.close_help(state)

    @property
    def has_something_open(self) -> bool:
        """Whether Esc has something to close, before it leaves the screen or full screen."""
        return self.tools.picked is not None or self.tools.pretending or self.coaching.speaking

    def _choose_tile(self, state: State, row: int, place: int) -> State:
        markable = self.tools.in_use and marking.tiles_of(state, row)
        return (
            self.tools.choose_tile(state, row, place) if markable else self.choose_row(state, row)
        )

    def choose_clues(self, state: State, row: int) -> State:
        return (self.tools.mark_row if self.tools.marks_many(row) else self.choose_row)(state, row)

    # Actions

    def own_actions(self) -> Iterator[Action]:
        tools = {each.command: each for each in self.tools.actions()} if self.tools.allowed else {}
        yield from tools.values()
        yield from (each for each in self._row_actions() if each.command not in tools)
        if self.has_something_open or not self.app.window.isFullScreen():
            yield self.does(cmd.ESCAPE, self.escape)
        if self.can & (Can.TYPE | Can.MARK) and self.state.board.undo:
            yield self.does(cmd.UNDO, undoing.undo)
        if self.can & (Can.TYPE | Can.MARK) and self.state.board.redo:
            yield self.does(cmd.REDO, undoing.redo)
        cost = tr("The game is marked as helped: a win counts, but does not add to your streak.")
        if Can.HINT in self.can:
            tip = tr("First where to look, then which trick, and then the trick itself.")
            for command in cmd.HINT, cmd.WHICH_TRICK, cmd.SHOW_ME:
                yield self.does(command, hints.hint, sentences(tip, cost))
        if Can.GET_GUESS in self.can:
            tip = tr("Put the coach's own guess in the row.")
            yield self.does(cmd.JUST_A_GUESS, hints.suggest, sentences(tip, cost))

    def _row_actions(self) -> Iterator[Action]:
        for digit in DIGITS:
            yield self.does(cmd.DIGIT[digit], partial(self.type_digit, digit=digit))
        yield self.does(cmd.LEFT, partial(moves.move_brackets, offset=-1))
        yield self.does(cmd.RIGHT, partial(moves.move_brackets, offset=+1))
        yield self.does(cmd.ERASE, moves.backspace)
        yield self.does(cmd.DELETE, moves.delete)
        yield self.does(cmd.UP, partial(self.move_row, offset=-1))
        yield self.does(cmd.DOWN, partial(self.move_row, offset=+1))
        for clue in Clue if Can.GIVE_CLUES in self.can else ():
            yield self.does(cmd.CLUE[clue], partial(self.give_clue, clue=clue))
        if Can.GO in self.can:
            yield Action(cmd.GO, partial(self.app.controller.run_on_game_seen, self.go))

    @property
    def hint_button(self) -> Command:
        asked = self.coaching.asked
        if not asked:
            return cmd.HINT
        return cmd.SHOW_ME if self.coaching.named or len(asked.beats) == 1 else cmd.WHICH_TRICK

    def pretending_buttons(self) -> list[Command]:
        return self.available(self.hint_button, cmd.STOP_PRETENDING)

    def offers(self) -> list[Command]:
        keep = self.tools.keep_opposite
        return [keep] if keep and not self.coaching.talk else []

    def default(self) -> Command | None:
        return cmd.GO if cmd.GO in self.actions else None

    def turning(self, offset: int) -> Callable[[], None] | None:
        change = hints.turning(self.state, offset)
        return self.runs(change) if change else None

    # What is seen

    def help_speech(self, format_code: CodeFormatter) -> Speech | None:
        """Return what the coach says about a hint or a mark, which comes before a screen's own."""
        coaching, tools = self.coaching, self.tools
        if tools.picked is not None and not coaching.asked:
            return Speech(other_half(tools.picked, self.rules, format_code), mood=Mood.ASKING)
        if tools.broken and not coaching.talk:
            return break_speech(tools.broken, self.game, format_code)
        if coaching.busy and not coaching.speaking and (tools.allowed or self.phase.over):
            return Speech(tr("The coach is thinking…"), mood=Mood.THINKING)
        if coaching.speaking or (coaching.findings and self.game.turns):
            return help_speech(coaching, self.game, format_code)
        if tools.pretending:
            more = tr("What else must be true then? Mark it.")
            advice = more if self.game.pretend else tr("Make one pretend mark.")
            return Speech(advice, cmd.WHAT_IF.text, Mood.PRETENDING)
        return None

    @cached_property
    def emphasis(self) -> Emphasis:
        notice = self.state.notice
        if notice and notice.turns and notice.topic is not Topic.CORRECTED:
            return Emphasis.of_notice(notice, Marks(self.game))
        if self.coaching.talk:
            return Emphasis.of_talk(self.coaching.talk, self.game)
        return self.own_emphasis()

    def own_emphasis(self) -> Emphasis:
        coaching, marks = self.coaching, Marks(self.game)
        emphasis = Emphasis(marks, conflict=coaching.findings.conflict if coaching.findings else ())
        if self.tools.broken:
            emphasis = Emphasis.of_beat(self.tools.broken, marks)._replace(dims=False)
        elif coaching.asked and coaching.named:
            emphasis = Emphasis.of_beat(coaching.asked.beats[0], marks)
        elif coaching.asked:
            emphasis = Emphasis.of_question(coaching.asked, marks)
        picked = self.tools.picked
        return emphasis._replace(symbols=picked) if isinstance(picked, str) else emphasis

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        rows = self.emphasis.rows_of(self.phase)
        return tuple(row._replace(waits=self.tools.brackets is not None) for row in rows)

    @property
    def current_row(self) -> int:
        reading = self.state.board.reading
        in_play = self.phase.row_in_play
        return in_play if reading is None else min(max(reading, 0), in_play)

    @property
    def lit_tool(self) -> Command | None:
        """The tool that the coach points at."""
        asked = self.coaching.asked
        return cmd.WHAT_IF if asked and asked.trick is Trick.WHAT_IF else None

    def captions(self) -> dict[int, Caption]:
        """Return the words that stand beside rows, which count from 0."""
        return self.emphasis.captions(self.rows)

    def secret_caption(self) -> str:
        return zero_rule(self.rules, self.place_values) if Can.TYPE in self.can else ""

    def result(self) -> Speech | None:
        """Return the words that take the keypad's place at the end."""
        return None

    def celebrates(self) -> bool:
        return self.did(Did.SCORED) and self.game.won

    def draw(self, pages: Pages) -> BoardPage:
        page = pages.get(BoardPage)
        page.header_widget = None
        state, tools = self.state, self.tools
        animated = animates(state.record.preferences)
        secret = views.secret_view(state, self.emphasis, self.secret_caption())
        secret = secret._replace(column=tools.column_in(SECRET_ROW), brackets=tools.brackets)
        page.card.secret.show_secret(
            secret if self.phase.shows_secret else None, animated and self.did(Did.ENDED)
        )
        page.show_board(self._board_view(animated), self._board_input(), self.describe_all())
        page.card.show_tools(
            self._tools_view() if self.phase.shows_secret and self.has_tools else None
        )
        keys = {name: self.action(command) for name, command in _KEYS.items()}
        page.side.show_keys(views.keys_view(state, self.emphasis), keys)
        self.draw_result(page)
        page.shows_face = page.side.panel is not None
        if animated and self.celebrates():
            page.celebrate()
        return page

    def draw_result(self, page: BoardPage) -> None:
        if result := self.result():
            page.side.show_panel(ResultPanel).show_result(result, self.state.record.preferences)
        else:
            page.side.hide_panel()

    def _board_view(self, animated: bool) -> BoardView:
        reading = self.state.board.reading
        return BoardView(
            self.rows,
            self.captions(),
            self.current_row,
            reading if reading == self.current_row else None,
            self.place_values,
            fixed=self.phase.shows_secret and not self.phase.shows_unused_rows,
            editing=self.did(Did.EDITED),
            revealing=len(self.game.turns) - 1 if animated and self.did(Did.SCORED) else None,
            column=self.tools.column_in(self.current_row),
        )

    def _tools_view(self) -> ToolsView:
        not_tried = (
            self.game.not_tried if self.game.turns and not views.shown_secret(self.state) else ""
        )
        row = self.phase.row_in_play + 1
        return ToolsView(
            self.rules,
            [self.action(each) for each in self.available(*cmd.TOOL.values(), cmd.WHAT_IF)],
            self.lit_tool,
            {symbol: self.emphasis.marks.on(symbol) for symbol in not_tried},
            self.emphasis.symbols,
            self.tools.column_in(row),
            lambda place: self.app.controller.run(partial(self._choose_tile, row=row, place=place)),
        )

    def _board_input(self) -> BoardInput:
        run = self.app.controller.run
        return BoardInput(
            lambda row: run(partial(self.choose_row, row=row)),
            lambda place: run(partial(moves.choose_place, place=place)),
            lambda row, place: run(partial(self._choose_tile, row=row, place=place)),
            lambda row: run(partial(self.choose_clues, row=row)),
            lambda tile, first: run(partial(self.tools.drag_over, tile=tile, first=first)),
        )

    # What is heard

    def describe(self) -> str:
        waiting = self.coaching.busy and not self.state.notice
        if self.did(Did.ARRIVED):  # the rest may come with the coach's answer
            return sentences(self.name_on_arrival(), "" if waiting else self.describe_all())
        if waiting:
            return ""  # the answer is a moment away, and would cut off whatever was said now
        if self.did(Did.RETURNED):
            return self.describe_all()
        if self.did(Did.ADVANCED):
            return self.describe_all() if self.tools.allowed and self.game.turns else self.status()
        events = sorted(dict.fromkeys(self.state.events), key=lambda event: event is Did.HELPED)
        return " ".join(filter(None, map(self.describe_event, events)))

    def describe_event(self, event: Event) -> str:
        row = self.rows[self.current_row]
        notice, tools, tool = self.state.notice, self.tools, self.state.tool
        match event:
            case Did.EDITED if not notice:
                return "" if self.did(Did.MOVED) else row_without_number(row)
            case Did.MOVED if tools.spot and tools.spot[0] != self.current_row:
                name = tr("The secret code") if tools.spot[0] == SECRET_ROW else tr("Not tried")
                return sentences(name, tools.tiles_spoken(tools.spot[0]))
            case Did.MOVED:
                return row_spoken(row)
            case Did.MOVED_ALONG if tools.spot:
                return tools.tiles_spoken(*tools.spot)
            case Did.SAID if tools.brackets is not None and not notice:
                return sentences(self.said(), tools.tiles_spoken(SECRET_ROW, tools.brackets))
            case Did.SAID if self.coaching.remark is Remark.SUGGESTED and not notice:
                return sentences(self.said(), tr("The coach's guess is in the row."))
            case Did.SAID:
                return self.said()
            case Did.HELPED:
                return tr("This game counts as helped.")
            case Did.CHOSE_TOOL:
                return sentences(labelled(tr("Tool"), cmd.TOOL[tool].text), tool_meaning(tool))
            case Mark(symbol, index):
                name = mark_name(self.rules, symbol, index, self.place_values)
                made = labelled(name, mark_state(Marks(self.game), symbol, index))
                return sentences(made, self.said() if tools.broken else "")
        return ""

    def aloud(self) -> list[str]:
        """Add the clues of the latest guess, and the result."""
        guessed = self.phase.shows_unused_rows and self.phase.shows_secret
        latest = [turn_spoken(self.rules, turn) for turn in self.game.turns[-1:] if guessed]
        result = self.result() or Speech()
        heading, said = super().aloud()
        return [*latest, heading, result.title, said, result.text]

    def name_on_arrival(self) -> str:
        return ""

    def describe_all(self) -> str:
        """Tell a listener who has just arrived the goal, the row in play, and how to play it."""
        parts = [self.status()]
        if not self.game.turns:
            parts += [caption.text for caption in self.captions().values()]
        row = self.rows[self.current_row]
        if Can.GO in self.can:
            if row.cursor is not None and (self.game.turns or set(row.symbols) != {BLANK}):
                parts.append(row_spoken(row))
            parts.append(tr("Go is the Return key."))
        if self.game.turns:
            parts.append(marking_keys() if self.tools.in_use else tr("Up and Down read the rows."))
        return " ".join(filter(None, [*parts, alerts_text(self.state.alerts)]))

    def status(self) -> str:
        result = self.result() or Speech()
        heard = (self.heading(spoken), *self.standing(), self.said(), result.title, result.text)
        return sentences(*heard)

    def standing(self) -> list[str]:
        """Return what is heard between the heading and the coach."""
        return [self.subheading(), zero_rule(self.rules, self.place_values) * self.tools.allowed]

    @property
    def points(self) -> bool:
        """Whether the coach's words are about what is lit."""
        speaking = self.coaching.speaking and not self.coaching.remark
        return speaking or bool(self.tools.broken and not self.state.notice)

    def said(self) -> str:
        said = self.speech(spoken) or Speech()
        lit = self.emphasis.spoken(self.rows, self.place_values) if self.points else ""
        return sentences(said.title, lit, said.text)


def marking_keys() -> str:
    return tr("The arrows read the rows, and Space marks a tile.")
