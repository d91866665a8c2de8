"""What every screen with a board shares: the game, a review and a lesson each build on it."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from bagels.core.clues import Clue
from bagels.core.draft import BLANK
from bagels.core.game import Fact, Game, Note
from bagels.core.marks import Marks
from bagels.core.notices import Topic
from bagels.core.phases.base import Can
from bagels.core.rows import Row
from bagels.core.rules import DIGITS
from bagels.play import moves
from bagels.play.emphasis import Emphasis
from bagels.shell import commands as cmd
from bagels.shell.screen import App, Screen
from bagels.shell.state import Did, Event, Remark, State
from bagels.text.language import labelled, sentences, tr, with_full_stop
from bagels.text.names import slot_title
from bagels.text.notices import alerts_text
from bagels.text.rows import mark_name, mark_state, row_spoken, row_without_number
from bagels.text.symbols import CodeFormatter, spoken, zero_rule
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.board_card import BoardInput, SecretView
from bagels.widgets.board_page import BoardPage, ResultPanel, Side
from bagels.widgets.board_table import BoardView
from bagels.widgets.face import Mood, Speech
from bagels.widgets.keypad import KeyActions, KeyLook, KeysView
from bagels.widgets.notebook import Notebook, NotebookView
from bagels.widgets.page import Pages
from bagels.widgets.row_painter import Caption

TYPE_THE_CODE = Command(lambda: tr("Type the Code"))


class BoardScreen(Screen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.phase = state.phase
        self.game = state.game
        self.rules = self.game.rules
        self.can = self.phase.allows
        self.coaching = state.coaching
        self.place_values = state.record.preferences.place_values

    # What a digit, a tile, Go and Esc do

    def choose_digit(self, state: State, digit: str) -> State:
        if state.coaching.asked:
            return _answer_or_mark(state, digit, None, None)
        return moves.type_digit(state, digit)

    def choose_tile(self, state: State, row: int, place: int) -> State:
        """A tile of an earlier row takes a mark, as with a pencil."""
        turns = state.game.turns
        if Can.NOTE not in state.phase.allows or row >= len(turns):
            return self.choose_row(state, row)
        return _answer_or_mark(state, turns[row].guess[place], None, place)

    def choose_mark(self, state: State, symbol: str, index: int | None = None) -> State:
        """A box of the notebook has been chosen. Those of its top line are the keypad's marks."""
        return (
            _answer_or_mark(state, symbol, index, index)
            if Can.NOTE in state.phase.allows
            else state
        )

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
            yield self.does(cmd.DIGIT[digit], partial(self.choose_digit, digit=digit))
        if Can.CHOOSE_DIGIT not in self.can:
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
        if self.coaching.speaking or not self.app.window.isFullScreen():
            yield self.does(cmd.ESCAPE, self.escape)
        yield from self._help_actions()

    def _help_actions(self) -> Iterator[Action]:
        cost = tr("The game is marked as helped: a win counts, but does not add to your streak.")
        if Can.HINT in self.can:
            tip = tr("First a question, then the trick that answers it.") + " " + cost
            yield self.does(cmd.HINT, _hint, tip)
            yield self.does(cmd.SHOW_ME, _hint, tip)
            yield self.does(TYPE_THE_CODE, moves.close_help)
        if Can.GET_GUESS in self.can:
            tip = tr("Put the coach's own guess in the row.") + " " + cost
            yield self.does(cmd.JUST_A_GUESS, _suggest, tip)
        if Can.NOTE in self.can:
            for digit in DIGITS:
                yield self.does(cmd.NOTE[digit], partial(self.choose_mark, symbol=digit))
            tip = tr("A grid for your own marks. Marking it yourself is not help.")
            notebook = self.does(cmd.NOTEBOOK, moves.toggle_notebook, tip)
            yield notebook._replace(ticked=self.state.notebook_open)
        if self.notebook_open:
            yield self.does(cmd.FILL_IN, _fill_in, cost)

    @property
    def notebook_open(self) -> bool:
        return self.state.notebook_open and Can.NOTE in self.can

    @property
    def hint_button(self) -> Command:
        return cmd.SHOW_ME if self.coaching.asked else cmd.HINT

    def offers(self) -> list[Command]:
        return [TYPE_THE_CODE] if self.coaching.asked and Can.GET_GUESS not in self.can else []

    def default(self) -> Command | None:
        return cmd.GO if cmd.GO in self.actions else None

    def turning(self, offset: int) -> Callable[[], None] | None:
        if not self.coaching.talk and not self.coaching.findings:
            return None
        from bagels.hints.changes import turning

        change = turning(self.state, offset)
        return self.runs(change) if change else None

    # What is seen

    def speech(self, format_code: CodeFormatter) -> Speech:
        coaching = self.coaching
        if self.state.notice:
            return super().speech(format_code) or Speech()
        if coaching.busy and not coaching.speaking and (Can.NOTE in self.can or self.phase.over):
            return Speech(tr("The coach is thinking…"), mood=Mood.THINKING)
        if coaching.speaking or (coaching.findings and self.game.turns):
            from bagels.hints.words import help_speech

            return help_speech(coaching, self.game, format_code)
        return self.own_speech(format_code)

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        return Speech()

    @cached_property
    def emphasis(self) -> Emphasis:
        notice = self.state.notice
        if notice and notice.turns and notice.topic is not Topic.CORRECTED:
            return Emphasis(Marks(self.game), rows=dict(notice.turns))
        if self.coaching.talk:
            return Emphasis.of_talk(self.coaching.talk, self.game)
        return self.own_emphasis()

    def own_emphasis(self) -> Emphasis:
        coaching = self.coaching
        if coaching.asked:
            return Emphasis.of_question(coaching.asked, Marks(self.game))
        conflict = coaching.findings.conflict if coaching.findings else ()
        return Emphasis(Marks(self.game), conflict=conflict)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return self.emphasis.rows_of(self.phase, without_brackets=bool(self.coaching.asked))

    @property
    def current_row(self) -> int:
        reading = self.state.board.reading
        return self.phase.row_in_play if reading is None else reading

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
        page.card.secret.show_secret(self._secret_view(), animated and self.did(Did.ENDED))
        page.show_board(self._board_view(animated), self._board_input(), self.describe_all())
        page.side.show_keys(self._keys_view(), self._key_actions())
        self.draw_panel(page.side)
        return page

    def draw_panel(self, side: Side) -> None:
        if self.notebook_open or (self.state.notebook_open and self.phase.has_notebook):
            side.show_panel(Notebook).show_notes(
                NotebookView(
                    self.rules, self.emphasis.marks, self.emphasis.facts, self.place_values
                ),
                lambda symbol, index: self.run(self.choose_mark, symbol, index),
                self.action(cmd.FILL_IN),
            )
        elif result := self.result():
            side.show_panel(ResultPanel).show_result(result)
        else:
            side.hide_panel()

    def run(self, change: Callable[..., State], *arguments: object) -> None:
        self.app.controller.run(lambda state: change(state, *arguments))

    def _board_input(self) -> BoardInput:
        return BoardInput(
            partial(self.run, self.choose_row),
            partial(self.run, moves.choose_place),
            partial(self.run, self.choose_tile),
        )

    def _secret_view(self) -> SecretView | None:
        if self.secret is None:
            return None
        zero = zero_rule(self.rules, self.place_values) if Can.TYPE in self.can else ""
        return SecretView(
            self.rules,
            self.secret,
            tuple(self.emphasis.marks.placed(place) for place in range(self.rules.length)),
            tuple(self.emphasis.places),
            self.game.won,
            zero or tr("The secret code"),
            self.secret_spoken(),
        )

    def _board_view(self, animated: bool) -> BoardView:
        return BoardView(
            self.rows,
            self.captions(),
            self.current_row,
            self.state.board.reading,
            self.place_values,
            editing=self.did(Did.EDITED),
            revealing=len(self.game.turns) - 1 if animated and self.did(Did.SCORED) else None,
        )

    def _keys_view(self) -> KeysView:
        told = _best_clues(self.game)
        marks = self.emphasis.marks
        looks = {d: KeyLook(marks.on(d), told.get(d), d in self.emphasis.keys) for d in DIGITS}
        return KeysView(
            self.rules,
            looks,
            has_keys=bool(self.can & (Can.GO | Can.CHOOSE_DIGIT)),
            has_clues=Can.GIVE_CLUES in self.can,
            has_digits=Can.TYPE in self.can or Can.GIVE_CLUES not in self.can,
        )

    def _key_actions(self) -> KeyActions:
        others = {"<": cmd.LEFT, ">": cmd.RIGHT, "E": cmd.ERASE, "G": cmd.GO}
        return KeyActions(
            {name: self.action(command) for name, command in (cmd.DIGIT | others).items()},
            {digit: self.action(command) for digit, command in cmd.NOTE.items()},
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
            case Did.TOGGLED_NOTEBOOK if self.state.notebook_open:
                return tr("The notebook is open. Tab leads to it; arrows move, and Space marks.")
            case Did.TOGGLED_NOTEBOOK:
                return tr("The notebook is closed.")
            case Fact(symbol, index):
                name = mark_name(self.rules, symbol, index, self.place_values)
                note = Note.among(self.game.notes, symbol, index)
                return with_full_stop(labelled(name, mark_state(note, index)))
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
            parts.append(tr("Up and Down read the rows."))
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


def _answer_or_mark(state: State, symbol: str, index: int | None, shown_at: int | None) -> State:
    if not state.coaching.speaking and not state.game.filled:
        return moves.note(state, symbol, index)
    from bagels.hints.changes import answer_or_mark

    return answer_or_mark(state, symbol, index, shown_at)
