"""The screen of the game in progress, in any mode."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import ClassVar

from bagels.core.draft import BLANK
from bagels.core.game import Tool
from bagels.core.marks import Marks
from bagels.core.modes import DAILY, DAILY_PUZZLE, PUZZLES, Mode, series
from bagels.core.notices import Topic
from bagels.core.phases.base import Can
from bagels.core.phases.guessing import Puzzling
from bagels.core.record import Record
from bagels.hints.words import key_trick_text
from bagels.model import games, marking, moves
from bagels.model.state import Did, Event, State
from bagels.play import views, words
from bagels.play.board_screen import BoardScreen, marking_keys
from bagels.play.game_actions import copy_challenge, new_game_action, sharing_actions
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import labelled, sentences, tr
from bagels.text.marks import what_if_question
from bagels.text.names import mode_name, slot_title
from bagels.text.rows import turn_spoken
from bagels.text.symbols import CodeFormatter, first_clue_text
from bagels.text.tricks import tricks_text
from bagels.widgets.actions import Action, Command
from bagels.widgets.face import Mood, Speech
from bagels.widgets.row_painter import Caption

PEEK = Command(lambda: tr("Peek"), ("P",))
MASK = Command(lambda: tr("Mask"), ("P",))
HIDE_TOOLS = Command(lambda: tr("Hide Tools"), ("M",))
MY_CODE = Command(lambda: tr("My Code"))
BACK_TO_ANSWERS = Command(lambda: tr("Back"))
REMOVE_ROW = Command(lambda: tr("Remove Row"), ("Ctrl+Del", "Ctrl+Backspace"), confirms=True)
TODAYS_DAILY = Command(lambda: tr("Today's Code"))
TODAYS_PUZZLE = Command(lambda: tr("Today's Puzzle"))

_A_FEW_GAMES = 3


class PlayScreen(BoardScreen):
    own_keys: ClassVar = {
        cmd.KeyGroup.PLAYING: [PEEK, MASK, REMOVE_ROW],
        cmd.KeyGroup.MARKING: [HIDE_TOOLS],
    }

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.has_tools = marking.has_tools(state)

    def go(self, state: State) -> State:
        if self._stalled:  # Go starts the coach again
            return state.with_coaching(state.coaching._replace(failed=False)).with_notice(None)
        return moves.go(state)

    def own_actions(self) -> Iterator[Action]:
        yield from super().own_actions()
        yield from sharing_actions(self.app, self.state)
        yield new_game_action(self.app, self.state)
        can = self.can
        if self.phase.sends_code:
            yield Action(cmd.GO, partial(copy_challenge, self.app))
        if self.tools.allowed and not self.has_tools:
            tip = tr("Cross out and circle digits on the board. That is not help.")
            yield self.does(cmd.TOOLS, partial(marking.choose_tool, tool=Tool.OUT), tip)
        if self.tools.allowed and (self.game.marks or self.game.pretend):
            yield self.does(cmd.CLEAR_MARKS, marking.clear)
        elif self.tools.in_use and not marking.has_tools(_put_tools_away(self.state)):
            yield self.does(HIDE_TOOLS, _put_tools_away)
        own_code = tr("When answers conflict, type your code to see which was wrong")
        for ability, command, change, tip in (
            (Can.PEEK, PEEK, moves.toggle_own_code, ""),
            (Can.MASK, MASK, moves.toggle_own_code, ""),
            (Can.TYPE_OWN_CODE, MY_CODE, moves.toggle_own_code, own_code),
            (Can.RETURN_TO_ANSWERS, BACK_TO_ANSWERS, moves.toggle_own_code, ""),
            (Can.REMOVE_ROW, REMOVE_ROW, moves.remove_row, ""),
        ):
            if ability in can:
                yield self.does(command, change, tip)
        if Can.REVIEW in can:
            yield from self.link(cmd.REVIEW, tip=tr("See what each guess achieved"))
        if Can.SEE_SOLUTION in can:
            yield from self.link(cmd.SOLUTION)
        yield from self._course_actions()
        if daily := self._daily_waiting:
            yield self.does(self._next_daily, partial(games.choose_mode, mode=daily))

    def _course_actions(self) -> Iterator[Action]:
        record = self.state.record
        if (Can.GET_GUESS in self.can and _is_beginner(record)) or self._first_loss:
            yield from self.link(cmd.TEACH_ME)
        if self.game.won and self.state.slot.mode.difficulty:
            yield self.does(self._next_puzzle, partial(games.next_puzzle, mode=self._suggested))

    @property
    def _suggested(self) -> Mode:
        return PUZZLES[self.state.record.course.suggested_difficulty - 1]

    @cached_property
    def _next_puzzle(self) -> Command:
        return Command(lambda: labelled(tr("Next", "stop on the path"), mode_name(self._suggested)))

    @property
    def _first_loss(self) -> bool:
        record = self.state.record
        lost = self.phase.over and not self.game.won and self.state.slot.mode.tally == "player"
        losses = sum(tally.losses for tally in record.totals.values())
        return lost and losses == 1 and not record.course.begun

    def buttons(self) -> list[Command]:
        if self.phase.over and self.state.slot.day == self.state.today:
            return self.available(cmd.SHARE, cmd.NEW_GAME, cmd.REVIEW, cmd.SOLUTION, cmd.WAYS)
        if self.phase.over:
            return self.available(cmd.NEW_GAME, cmd.REVIEW, cmd.SOLUTION, cmd.SHARE, cmd.WAYS)
        if self.tools.pretending:
            return self.pretending_buttons()
        own_code = (PEEK, MASK, MY_CODE, BACK_TO_ANSWERS)
        first = self.available(cmd.NEW_GAME, self.hint_button)
        marks = self.available(cmd.TOOLS, HIDE_TOOLS) or [cmd.CLEAR_MARKS] * self.tools.in_use
        return [*first, *marks, *self.available(*own_code, REMOVE_ROW, cmd.WAYS)]

    def offers(self) -> list[Command]:
        coaching = self.coaching
        talk = coaching.talk
        if self.tools.pretending or self.tools.picked is not None:
            return super().offers()
        if self.state.notice and self.state.notice.topic is Topic.MARKS_CLEARED:
            return [cmd.UNDO]
        if talk and (len(talk.stops) > 1 or coaching.asked):
            return []
        if coaching.asked or talk:
            return self.available(cmd.JUST_A_GUESS)
        if self.state.notice or coaching.speaking:
            return self.available(self._next_daily)
        return self.available(self._next_daily, self._next_puzzle, cmd.TEACH_ME)[:2]

    def default(self) -> Command:
        is_today = self.state.slot.day == self.state.today  # then Share comes first
        onwards = [] if is_today else self.available(self._next_daily, self._next_puzzle)
        return super().default() or (onwards or self.buttons())[0]

    @property
    def _stalled(self) -> bool:
        """The game cannot go on without a coach that has failed."""
        return self.coaching.failed and bool(self.phase.coach_task) and Can.MARK not in self.can

    @cached_property
    def _daily_waiting(self) -> Mode | None:
        """After a daily, the one of today's two that is still to play, if any."""
        state = self.state
        modes = (series(state.slot.mode)[0], DAILY, DAILY_PUZZLE)
        waiting = (mode for mode in modes if state.today not in state.record.days_played(mode))
        return next(waiting, None) if self.phase.over and state.slot.day else None

    @property
    def _next_daily(self) -> Command:
        return TODAYS_PUZZLE if self._daily_waiting is DAILY_PUZZLE else TODAYS_DAILY

    @property
    def _first_clue(self) -> str:
        """A new player's first clue is explained, while it is the latest."""
        due = not self.state.record.ledgers and self.tools.allowed and len(self.game.turns) == 1
        return first_clue_text(self.rules, self.game.turns[0].clues) if due else ""

    @property
    def _tricks_used(self) -> str:
        game = self.game
        if game.won and self.state.slot.difficulty:
            return key_trick_text(game, self.state.slot.difficulty)
        verdict = self.state.verdicts.get((game.rules, game.turns))
        return tricks_text(verdict) if verdict else ""

    def heading(self, format_code: CodeFormatter) -> str:
        if self.game.pretend and self.tools.allowed:
            return what_if_question(self.game.pretend[0], self.rules, format_code)
        if self._stalled:
            return tr("The coach has stopped")
        return words.heading(self.phase, self.coaching, format_code)

    def subheading(self) -> str:
        text = words.subheading(self.state.slot, self.phase)
        # A puzzle says what a code has beside its secret, unless the rule about 0 stands there.
        displaced = isinstance(self.phase, Puzzling) and super().secret_caption()
        return f"{text} · {words.code_has(self.rules)}" if displaced else text

    def secret_caption(self) -> str:
        is_puzzle = isinstance(self.phase, Puzzling)
        return super().secret_caption() or (words.code_has(self.rules) if is_puzzle else "")

    def figures(self) -> dict[str, object]:
        return words.header_figures(self.state)

    def result(self) -> Speech | None:
        return words.result(self.state) if self.phase.over else None

    def name_on_arrival(self) -> str:
        return slot_title(self.state.slot)

    def speech(self, format_code: CodeFormatter) -> Speech | None:
        if self._stalled:
            return Speech(tr("Press Go to start it again."), mood=Mood.SORRY)
        return super().speech(format_code)

    def own_speech(self, format_code: CodeFormatter) -> Speech:
        state = self.state
        if helping := self.help_speech(format_code):
            return helping
        if self.phase.over:
            onwards = tr("Shall I teach you a trick?") if cmd.TEACH_ME in self.actions else ""
            if state.slot.day == state.today and not self._daily_waiting:
                onwards = tr("The next daily comes at midnight.")
            return Speech(sentences(self._tricks_used or words.after_the_game(state), onwards))
        if isinstance(self.phase, Puzzling) and BLANK not in Marks(self.game).code:
            return Speech(tr("Every place is filled. Press Go."))
        if self.tools.allowed and self.game.turns:
            # With no words, the strip shows what the clues mean.
            return Speech(marking_keys() if cmd.MARK in self.actions else self._first_clue)
        text = sentences(words.instruction(self.phase, format_code), *words.reminders(state))
        return Speech(text, mood=Mood.THINKING if self.coaching.busy else Mood.CALM)

    def captions(self) -> dict[int, Caption]:
        if not self.state.record.ledgers and Can.MARK in self.can and not self.game.turns:
            return {0: Caption(tr("Type a guess, then press Go."), prompts=True)}
        return super().captions()

    def describe(self) -> str:
        game = self.game
        guessed = self.phase.shows_unused_rows and self.phase.shows_secret
        if not (self.did(Did.SCORED, Did.JUDGED) and guessed):
            return super().describe()
        left = self.status() if game.finished else words.guesses_left(game)
        return sentences(turn_spoken(self.rules, game.turns[-1]), left, self._first_clue)

    def describe_event(self, event: Event) -> str:
        if event is Did.TOGGLED_MASK and Can.MASK in self.can:
            return tr("The code is showing on screen.")
        if event is Did.TOGGLED_MASK:
            return tr("The code is masked.")
        if event is Did.EDITED and Can.RETURN_TO_ANSWERS in self.can:
            checked = BLANK not in (self.phase.typed_symbols or "")
            return sentences(super().describe_event(event), self.said() if checked else "")
        return super().describe_event(event)

    def standing(self) -> list[str]:
        if self.phase.over:  # the eye finds the code on the board
            return [views.secret_spoken(self.state)] if self.phase.shows_secret else []
        subheading, zero = super().standing()
        goal = words.goal(self.rules) if self.tools.allowed else ""
        return [subheading, "" if goal == subheading else goal, zero]

    def status(self) -> str:
        parts = [super().status()]
        if Can.GIVE_CLUES in self.can and not self.game.turns:
            parts.append(tr("The keys F, P and B give Fermi, Pico and Bagels."))
        if self.rows[0].secret and Can.TYPE in self.can:
            parts.append(
                tr("Your screen reader may speak each key: use headphones, or turn key echo off.")
            )
        return " ".join(parts)


def _put_tools_away(state: State) -> State:
    return marking.keep_tools(state.with_picked(None), False).did(Did.ADVANCED)


def _is_beginner(record: Record) -> bool:
    played = sum(tally.played for tally in record.totals.values())
    return not record.course.begun and played < _A_FEW_GAMES
