"""The screen of a safe, or of a real game on the path."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from bagels.core.clues import Clue
from bagels.core.game import Mark
from bagels.core.marks import Marks
from bagels.core.phases.base import Can
from bagels.core.tricks import Trick
from bagels.learn import prompts, proving, words
from bagels.learn.clues import GivingClues, Scoring, guiding_beat
from bagels.learn.cracking import Cracking, leave
from bagels.learn.entering import go_to
from bagels.learn.path_screen import MY_BAGEL, open_wardrobe
from bagels.learn.pictures import SafePanel, SafesToGo
from bagels.learn.proving import Proving
from bagels.learn.stops import PROVE_IT, next_stop, results, safes_needed, stars_for
from bagels.learn.together import Guided, marks_wanted, must_pretend
from bagels.model import marking
from bagels.model.state import Did, State
from bagels.play import words as game_words
from bagels.play.board_screen import BoardScreen
from bagels.play.emphasis import Emphasis
from bagels.play.views import secret_spoken
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import labelled, sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.rows import row_spoken, turn_spoken
from bagels.text.symbols import CodeFormatter
from bagels.widgets.actions import Action, Command
from bagels.widgets.appearance import animates
from bagels.widgets.board_page import BoardPage
from bagels.widgets.face import Speech
from bagels.widgets.parts import Pages

LEAVE = Command(lambda: tr("Back to the Path"))
NEXT_SAFE = Command(lambda: tr("Next Safe"))
THATS_WHY = Command(lambda: tr("That's Why"))
TAKE_BACK = Command(lambda: tr("Take It Back"))
WATCH_PROOF = Command(lambda: tr("Watch My Proof"))


class SafeScreen(BoardScreen):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.board = state.top_as(Cracking)
        self.stop = self.board.stop
        self._run = self.board.run_in(state.record)
        self._safe = self._run.safes[-1]
        self._needed = safes_needed(self.stop, self._run)
        self._pointing = isinstance(self.board, Proving) and bool(self.board.unproved)
        self.has_tools = bool(self.stop.known_tricks)

    def make_mark(self, state: State, mark: Mark) -> State:
        return state.top_as(Cracking).mark(state, mark)

    def choose_row(self, state: State, row: int) -> State:
        return state.top_as(Cracking).choose_row(state, row)

    def choose_clues(self, state: State, row: int) -> State:
        """Mark a whole row, unless in Prove It the press may have been meant to choose a reason."""
        is_bagels = row < len(self.game.turns) and set(self.game.turns[row].clues) == {Clue.BAGEL}
        if self.stop is PROVE_IT and not (is_bagels or self.tools.pretending):
            return self.choose_row(state, row)
        return super().choose_clues(state, row)

    @cached_property
    def _keys_wanted(self) -> dict[str, Mark]:
        """The marks that the coach is waiting for, by digit. Till then, the keypad only marks."""
        waits = self._safe.together and self.tools.picked is None
        return {mark.symbol: mark for mark in marks_wanted(self.state) if waits}

    def type_digit(self, state: State, digit: str) -> State:
        if mark := self._keys_wanted.get(digit):
            return self.tools.use_tool(state, digit, mark.index)
        return super().type_digit(state, digit)

    def give_clue(self, state: State, clue: Clue) -> State:
        return state.top_as(Cracking).give_clue(state, clue)

    def go(self, state: State) -> State:
        return state.top_as(Cracking).go(state)

    def escape(self, state: State) -> State:
        if self._pointing:
            return proving.take_back(state)
        closes = self.has_something_open and not self._safe.together
        return super().escape(state) if closes else leave(state)

    def own_actions(self) -> Iterator[Action]:
        board = self.board
        # A safe together leads to What If, and otherwise that waits until it has been taught.
        can_pretend = Trick.WHAT_IF in board.tricks
        if self._safe.together:
            can_pretend = self.tools.pretending or must_pretend(self.state)
        idle = [] if can_pretend else [cmd.WHAT_IF]
        if wanted := self._keys_wanted:
            idle += [key for it, key in cmd.DIGIT.items() if self.lit_tool or it not in wanted]
        if isinstance(self.phase, GivingClues) and self._safe.together:  # only the next key is lit
            idle += [key for clue, key in cmd.CLUE.items() if clue is not self.phase.missing]
            idle += [cmd.GO] * bool(self.phase.missing)
        yield from (each for each in super().own_actions() if each.command not in idle)
        yield self.does(LEAVE, leave)
        if self.phase.over:
            yield from self._onward_actions()
        elif isinstance(board, Guided):
            for command in cmd.HINT, cmd.WHICH_TRICK, cmd.SHOW_ME:
                yield self.does(command, board.show_me)
        elif isinstance(board, Scoring) and not self._safe.together:
            yield self.does(cmd.HINT, board.show_answer)
        elif self._pointing:
            yield self.does(THATS_WHY, self.go)
            yield self.does(TAKE_BACK, proving.take_back)
            yield self.does(cmd.MARK, partial(self.choose_row, row=self.current_row))
        elif self.game.marks and self.stop is not PROVE_IT:
            yield self.does(cmd.CLEAR_MARKS, marking.clear)

    def _onward_actions(self) -> Iterator[Action]:
        stop = self.stop if self._needed else next_stop(self.state.record.course, self.stop)
        yield self.does(self._onwards, partial(go_to, stop=stop))
        if self.stop.prize and not self._needed:
            yield self.does(MY_BAGEL, open_wardrobe)
        if self.stop is PROVE_IT and not self._needed:
            yield self.does(WATCH_PROOF, proving.play_back)

    @cached_property
    def _onwards(self) -> Command:
        if self._needed:
            return NEXT_SAFE
        stop = next_stop(self.state.record.course, self.stop)
        name = words.stop_name(stop) if stop else tr("Puzzles")
        return Command(lambda: labelled(tr("Next", "stop on the path"), name))

    def buttons(self) -> list[Command]:
        if self.phase.over:
            return self.available(self._onwards, WATCH_PROOF, MY_BAGEL, LEAVE)
        if self._pointing:
            return [TAKE_BACK, THATS_WHY]
        if self._safe.together:
            return self.available(cmd.SHOW_ME, LEAVE)
        if self.tools.pretending:
            return self.pretending_buttons()
        clears = self.has_tools and self.stop is not PROVE_IT
        return [self.hint_button, *[cmd.CLEAR_MARKS] * clears, LEAVE]

    def offers(self) -> list[Command]:
        talk = self.coaching.talk
        hinted = self.coaching.asked or (talk and len(talk.stops) == 1)
        if self.state.notice and self._safe.wrong[1:] and not self._safe.together:
            return self.available(self.hint_button)
        return super().offers() or (self.available(cmd.JUST_A_GUESS) if hinted else [])

    def default(self) -> Command | None:
        if self._pointing:
            return THATS_WHY
        if (self._safe.together or self.phase.over) and self.turning(+1):
            return cmd.NEXT
        if self._safe.together and self.offers():
            return self.offers()[0]
        return self._onwards if self.phase.over else super().default()

    def turning(self, offset: int) -> Callable[[], None] | None:
        talk = self.coaching.talk
        if not talk or not (self._safe.together or talk.replay):
            return super().turning(offset)
        waits = offset > 0 and not talk.replay and marks_wanted(self.state)
        turned = talk.turned(offset)
        return None if waits or turned == talk else self.runs(partial(State.with_talk, talk=turned))

    # What is seen

    def title(self) -> str:
        return cmd.LEARN.text

    def heading(self, format_code: CodeFormatter) -> str:
        if self.game.pretend:
            return what_if_question(self.game.pretend[0], self.rules, format_code)
        if self.stop.rules:
            return game_words.heading(self.phase, self.coaching, format_code)
        if self.phase.over:
            return tr("Open!", "of a safe") if self.game.won else tr("Not this time")
        if isinstance(self.phase, GivingClues):
            return tr("Give the clues")
        if self._safe.together:
            return tr("Open it together")
        return tr("Just for practice", "a safe") if self.game.helped else tr("Open the safe")

    def subheading(self) -> str:
        return game_words.goal(self.rules) if self.stop.rules else words.stop_name(self.stop)

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        if self.phase.over:
            return self.help_speech(format_code) or Speech(words.ending(self.stop, self._run).text)
        said = prompts.prompt(self.state, format_code) or self.help_speech(format_code)
        return said or prompts.resting(self.state)

    def result(self) -> Speech | None:
        return words.ending(self.stop, self._run)._replace(text="") if self.phase.over else None

    @property
    def lit_tool(self) -> Command | None:
        return prompts.tool_wanted(self.state) if self._safe.together else super().lit_tool

    @cached_property
    def emphasis(self) -> Emphasis:
        """While the coach waits for symbols to be marked, light those and no others."""
        wanted = marks_wanted(self.state) if self._safe.together else ()
        symbols = "".join(mark.symbol for mark in wanted if mark.index is None)
        lit = super().emphasis
        return lit._replace(tiles=(), symbols=symbols, dims=False) if symbols else lit

    def own_emphasis(self) -> Emphasis:
        if isinstance(self.phase, GivingClues) and self._safe.together:
            return Emphasis.of_beat(guiding_beat(self.phase), Marks(self.game))
        if isinstance(self.board, Proving) and self._pointing:
            return Emphasis(Marks(self.game), rows=self.board.chosen, dims=False)
        return super().own_emphasis()

    @property
    def _counts(self) -> bool:
        return not self._safe.together and results(self.stop, self._run)[-1:] == [True]

    def celebrates(self) -> bool:
        return super().celebrates() and (self._counts or bool(self.stop.rules))

    def draw(self, pages: Pages) -> BoardPage:
        page = super().draw(pages)
        if self.stop.prize and self.stop is not PROVE_IT:
            page.header_widget = page.window().findChild(SafesToGo) or SafesToGo()
            page.header_widget.show_needed(self._needed)
        return page

    def draw_result(self, page: BoardPage) -> None:
        result = self.result()
        if not result or self.stop.rules:
            super().draw_result(page)
            return
        preferences = self.state.record.preferences
        panel = page.side.show_panel(SafePanel)
        panel.show_result(
            result, preferences if self._needed else preferences.wearing(self.stop.prize)
        )
        panel.face.show_safe(
            is_open=self.game.won,
            gold=self._counts and bool(self._needed),
            stars=0 if self._needed else stars_for(self.stop, self._run),
            animated=self.did(Did.ENDED) and animates(preferences),
        )

    # What is heard

    def standing(self) -> list[str]:
        """Read out the whole board when the player comes to a safe."""
        if self.phase.over:
            return [secret_spoken(self.state)]
        if isinstance(self.phase, GivingClues):
            keys = tr("The keys F, P and B give Fermi, Pico and Bagels.")
            row = "" if self._safe.together else row_spoken(self.rows[self.current_row])
            return [secret_spoken(self.state), row, "" if self.phase.row else keys]
        arrived = self.did(Did.ARRIVED, Did.RETURNED)
        rows = [row_spoken(row) for row in self.rows if row.clues and not row.lit and arrived]
        return [self.subheading(), *rows]

    @property
    def points(self) -> bool:
        guides_clues = self._safe.together and isinstance(self.phase, GivingClues)
        return self._pointing or guides_clues or super().points

    def describe(self) -> str:
        if not self.did(Did.SCORED) or self.phase.over or Can.GET_GUESS not in self.can:
            return super().describe()
        last = self.game.turns[-1]
        return sentences(turn_spoken(self.rules, last), game_words.guesses_left(self.game))
