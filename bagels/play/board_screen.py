"""What every screen with a board shares: its rows, its keys, and what is heard of them."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Game
from bagels.core.marks import Marks
from bagels.core.notices import Topic
from bagels.core.phases.base import Can
from bagels.core.rows import Row
from bagels.core.rules import DIGITS
from bagels.play import moves, undoing
from bagels.play.emphasis import Emphasis
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.shell.state import Did, Event, Remark, State
from bagels.text.language import sentences, tr
from bagels.text.names import slot_title
from bagels.text.notices import alerts_text
from bagels.text.rows import counted_text, row_spoken, row_without_number
from bagels.text.symbols import CodeFormatter, spoken, zero_rule
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.board_card import BoardInput
from bagels.widgets.board_page import BoardPage, ResultPanel, Side
from bagels.widgets.board_table import BoardView
from bagels.widgets.face import Speech
from bagels.widgets.keypad import KeyActions, KeyLook, KeysView
from bagels.widgets.page import Pages
from bagels.widgets.row_painter import Caption
from bagels.widgets.secret import SecretPlace, SecretView
from bagels.widgets.tools import ToolsView


class BoardScreen(Screen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.phase = state.phase
        self.game = state.game
        self.rules = self.game.rules
        self.can = self.phase.allows
        self.coaching = state.coaching
        self.place_values = state.record.preferences.place_values

    # What a row, Go and Esc do

    def type_digit(self, state: State, digit: str) -> State:
        return moves.type_digit(state, digit)

    def choose_tile(self, state: State, row: int, place: int) -> State:
        return self.choose_row(state, row)

    def drag_over(self, state: State, row: int, place: int, first: tuple[int, int]) -> State:
        """The pointer has come to this tile, with its button held since the tile `first`."""
        return state

    def choose_clues(self, state: State, row: int) -> State:
        return self.choose_row(state, row)

    def choose_row(self, state: State, row: int) -> State:
        return moves.choose_row(state, row)

    def move_row(self, state: State, offset: int) -> State:
        return moves.move_row(state, offset)

    def give_clue(self, state: State, clue: Clue) -> State:
        return moves.give_clue(state, clue)

    def go(self, state: State) -> State:
        return moves.go(state)

    def escape(self, state: State) -> State:
        return moves.close_help(state)

    # Actions

    def own_actions(self) -> Iterator[Action]:
        for digit in DIGITS:
            yield self.does(cmd.DIGIT[digit], partial(self.type_digit, digit=digit))
        yield self.does(cmd.LEFT, partial(moves.move_brackets, offset=-1))
        yield self.does(cmd.RIGHT, partial(moves.move_brackets, offset=+1))
        yield self.does(cmd.ERASE, moves.backspace)
        yield self.does(cmd.DELETE, moves.delete)
        yield self.does(cmd.UP, partial(self.move_row, offset=-1))
        yield self.does(cmd.DOWN, partial(self.move_row, offset=+1))
        if Can.GIVE_CLUES in self.can:
            for clue in Clue:
                yield self.does(cmd.CLUE[clue], partial(self.give_clue, clue=clue))
        if Can.GO in self.can:
            yield Action(cmd.GO, partial(self.app.controller.run_on_game_seen, self.go))
        if self.has_something_open or not self.app.window.isFullScreen():
            yield self.does(cmd.ESCAPE, self.escape)
        if self.can & (Can.TYPE | Can.NOTE):
            if self.state.board.undo:
                yield self.does(cmd.UNDO, undoing.undo)
            if self.state.board.redo:
                yield self.does(cmd.REDO, undoing.redo)

    @property
    def has_something_open(self) -> bool:
        """Say whether Esc has something to close, before it leaves full screen."""
        return self.coaching.speaking

    def default(self) -> Command | None:
        return cmd.GO if cmd.GO in self.actions else None

    # What is seen

    def speech(self, format_code: CodeFormatter) -> Speech:
        return super().speech(format_code) or Speech()

    @cached_property
    def emphasis(self) -> Emphasis:
        notice = self.state.notice
        if notice and notice.turns and notice.topic is not Topic.CORRECTED:
            return Emphasis.of_notice(notice, Marks(self.game))
        if self.coaching.talk:
            return Emphasis.of_talk(self.coaching.talk, self.game)
        return self.own_emphasis()

    def own_emphasis(self) -> Emphasis:
        coaching = self.coaching
        if coaching.asked and coaching.named:
            return Emphasis.of_beat(coaching.asked.beats[0], Marks(self.game))
        if coaching.asked:
            return Emphasis.of_question(coaching.asked, Marks(self.game))
        conflict = coaching.findings.conflict if coaching.findings else ()
        return Emphasis(Marks(self.game), conflict=conflict)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return self.emphasis.rows_of(self.phase)

    @property
    def current_row(self) -> int:
        reading = self.state.board.reading
        in_play = self.phase.row_in_play
        return in_play if reading is None else min(max(reading, 0), in_play)

    @property
    def secret(self) -> str | None:
        """It is empty while face down, and None where there is none to show."""
        if not self.phase.shows_secret:
            return None
        # During a puzzle's solution it is face down again, so that a class can still be asked.
        hidden_again = self.phase.over and self.coaching.talk
        return self.game.secret if self.phase.secret_face_up and not hidden_again else ""

    def captions(self) -> dict[int, Caption]:
        """These stand beside rows, which count from 0."""
        return self.emphasis.captions(self.rows)

    def result(self) -> Speech | None:
        """This takes the keypad's place at the end."""
        return None

    def draw(self, pages: Pages) -> BoardPage:
        page = pages.get(BoardPage)
        page.header_widget = None
        animated = animates(self.state.record.preferences)
        page.card.secret.show_secret(self.secret_view(), animated and self.did(Did.ENDED))
        page.show_board(self.board_view(animated), self._board_input(), self.describe_all())
        page.card.show_tools(self.tools_view())
        page.side.show_keys(self._keys_view(), self._key_actions())
        self.draw_panel(page.side)
        return page

    def tools_view(self) -> ToolsView | None:
        """With None, the board keeps no room for the tools."""
        return None

    def draw_panel(self, side: Side) -> None:
        if result := self.result():
            side.show_panel(ResultPanel).show_result(result, self.state.record.preferences)
        else:
            side.hide_panel()

    def run(self, change: Callable[..., State], *arguments: object) -> None:
        self.app.controller.run(lambda state: change(state, *arguments))

    def _board_input(self) -> BoardInput:
        return BoardInput(
            partial(self.run, self.choose_row),
            partial(self.run, moves.choose_place),
            partial(self.run, self.choose_tile),
            partial(self.run, self.choose_clues),
            partial(self.run, self.drag_over),
        )

    def secret_view(self) -> SecretView | None:
        if self.secret is None:
            return None
        zero = zero_rule(self.rules, self.place_values) if Can.TYPE in self.can else ""
        emphasis = self.emphasis
        marks = emphasis.marks
        places = range(self.rules.length)
        ghosts = {ghost.index: ghost.symbol for ghost in emphasis.ghosts}
        placed = [marks.placed(place) for place in places]
        return SecretView(
            self.rules,
            self.secret,
            tuple(
                SecretPlace(
                    placed[place],
                    marks.on(placed[place], place).pretend,
                    marks.barred(place),
                    ghosts.get(place, ""),
                    place in emphasis.places,
                )
                for place in places
            ),
            self.game.won,
            self.secret_caption(zero),
            self.secret_spoken(),
            emphasis.fills,
        )

    def secret_caption(self, zero: str) -> str:
        if fills := self.emphasis.fills:
            return counted_text(fills)
        return zero or tr("The secret code")

    def board_view(self, animated: bool) -> BoardView:
        return BoardView(
            self.rows,
            self.captions(),
            self.current_row,
            self.state.board.reading,
            self.place_values,
            fixed=self.phase.shows_secret and not self.phase.shows_unused_rows,
            editing=self.did(Did.EDITED),
            revealing=len(self.game.turns) - 1 if animated and self.did(Did.SCORED) else None,
        )

    def _keys_view(self) -> KeysView:
        told = _best_clues(self.game)
        marks = self.emphasis.marks
        looks = {d: KeyLook(marks.on(d), told.get(d)) for d in DIGITS}
        return KeysView(
            self.rules,
            looks,
            has_keys=Can.GO in self.can,
            has_clues=Can.GIVE_CLUES in self.can,
            has_digits=Can.TYPE in self.can or Can.GIVE_CLUES not in self.can,
        )

    def _key_actions(self) -> KeyActions:
        others = {"<": cmd.LEFT, ">": cmd.RIGHT, "E": cmd.ERASE, "G": cmd.GO}
        return KeyActions(
            {name: self.action(command) for name, command in (cmd.DIGIT | others).items()},
            {clue: self.action(command) for clue, command in cmd.CLUE.items()},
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
            return (
                self.describe_all() if Can.NOTE in self.can and self.game.turns else self.status()
            )
        events = sorted(dict.fromkeys(self.state.events), key=lambda event: event is Did.HELPED)
        return " ".join(filter(None, map(self.describe_event, events)))

    def describe_event(self, event: Event) -> str:
        row = self.rows[self.current_row]
        notice = self.state.notice
        match event:
            case Did.EDITED if not notice or notice.topic is Topic.REPEATED:
                return "" if self.did(Did.MOVED) else row_without_number(row)
            case Did.MOVED:
                return row_spoken(row)
            case Did.SAID if self.coaching.remark is Remark.SUGGESTED and not notice:
                return sentences(self.said(), tr("The coach's guess is in the row."))
            case Did.SAID:
                return self.said()
            case Did.HELPED:
                return tr("This game counts as helped.")
        return ""

    def name_on_arrival(self) -> str:
        return slot_title(self.state.slot)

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
            parts.append(
                tr("The arrows read the rows, and Space marks a tile.")
                if cmd.NEXT_TOOL in self.actions
                else tr("Up and Down read the rows.")
            )
        return " ".join(filter(None, [*parts, alerts_text(self.state.alerts)]))

    def status(self) -> str:
        result = self.result() or Speech()
        return sentences(
            self.heading(spoken), *self.standing(), self.said(), result.title, result.text
        )

    def standing(self) -> list[str]:
        """This is heard between the heading and the coach."""
        zero = zero_rule(self.rules, self.place_values) if Can.NOTE in self.can else ""
        return [self.subheading(), zero]

    def said(self) -> str:
        said = self.speech(spoken)
        pointing = self.coaching.speaking and not self.coaching.remark
        return sentences(said.title, self.pointing() if pointing else "", said.text)

    def pointing(self) -> str:
        return self.emphasis.spoken(self.rows, self.place_values)

    def secret_spoken(self) -> str:
        if not self.secret:
            return tr("The secret code is face down.")
        text = tr("The secret code is {code}.", "as in: 462")
        if self.phase.over:
            text = tr("The code was {code}.", "as in: 462")
        return text.format(code=spoken(self.rules, self.secret))


def _best_clues(game: Game) -> dict[str, Clue]:
    """With clues by position, find the best that each symbol has earned."""
    if game.rules.clues != "by-position":
        return {}
    earned = {pair for turn in game.turns for pair in zip(*turn, strict=True)}
    return {symbol: best for best in reversed(Clue) for symbol, clue in earned if clue is best}
