"""The one table of commands. Menus, buttons, keys and Help's list of keys follow from it."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from bagels.app.controller import Controller
from bagels.app.view_state import Can, Panel, ViewState
from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.modes import DAILY, LATE, Mode
from bagels.core.notices import Notice, Topic
from bagels.core.rules import DIGITS
from bagels.core.slots import GameSlot
from bagels.ui.command import Command
from bagels.ui.text.figures import new_game_cost
from bagels.ui.text.language import tr
from bagels.ui.text.names import is_mode, mode_words, presets, unfinished_title

if TYPE_CHECKING:
    from bagels.ui.dialogs.opener import Dialogs


class Commands:
    """Letters never arrive on some layouts, so each command of play has a function key too."""

    def __init__(self, play: Controller, window: QWidget) -> None:
        self._play = play
        self._window = window
        moves = play.moves
        ask = play.ask
        own_code = play.moves.toggle_own_code

        def dialog(open_it: Callable[["Dialogs"], None]) -> Callable[[], None]:
            return lambda: open_it(self._dialogs())

        def tip(text: str) -> Callable[[ViewState], str]:
            return lambda _: text

        helps = tr("The game is marked as helped: a win counts, but does not add to your streak.")

        # Playing
        self.go = Command(tr("Go"), play.go, ("Return", "Enter", "G"), Can.GO, confirms=True)
        self.new_game = Command(
            tr("New Game"),
            self._new_game,
            ("N", "Ctrl+N", "F2"),
            Can.NEW_GAME,
            new_game_cost,
            confirms=True,
        )
        self.peek = Command(tr("Peek"), own_code, ("P",), Can.PEEK)
        self.mask = Command(tr("Mask"), own_code, ("P",), Can.MASK)
        self.my_code = Command(
            tr("My Code"),
            own_code,
            (),
            Can.CHECK_CODE,
            tip(tr("When answers conflict, type your code to see which was wrong")),
        )
        self.stop_checking = Command(tr("Back"), own_code, (), Can.STOP_CHECKING)
        self.remove_row = Command(
            tr("Remove Row"), moves.remove_row, ("Ctrl+Del",), Can.REMOVE_ROW, confirms=True
        )
        self.up = Command(tr("Previous row"), partial(moves.step_row, -1), ("Up",), Can.SEE_BOARD)
        self.down = Command(tr("Next row"), partial(moves.step_row, +1), ("Down",), Can.SEE_BOARD)

        # Help from the coach
        self.hint = Command(
            tr("Hint"),
            partial(ask, lambda teacher: teacher.hint()),
            ("?", "H"),
            Can.HINT,
            tip(tr("First a nudge, then the reasoning, then a guess.") + " " + helps),
        )
        self.notebook = Command(
            tr("Notebook"),
            lambda: play.show_notebook(not play.holder.state.notebook),
            ("K", "F8"),
            Can.NOTE,
            tip(tr("A grid for your own marks. Marking it yourself is not help.")),
            ticked=lambda view: view.panel is Panel.NOTEBOOK,
        )
        self.check = Command(
            tr("Check"),
            partial(ask, lambda teacher: teacher.check_notes()),
            ("C",),
            Can.USE_NOTEBOOK,
            tip(helps),
        )
        self.fill_in = Command(
            tr("Fill in"),
            partial(ask, lambda teacher: teacher.fill_in()),
            ("I",),
            Can.USE_NOTEBOOK,
            tip(helps),
        )
        self.list_codes = Command(
            tr("List Codes"),
            partial(ask, lambda teacher: teacher.list_codes()),
            ("L",),
            Can.USE_NOTEBOOK,
            tip(helps),
        )

        # After a game
        self.review = Command(
            tr("Review"), play.review, ("R",), Can.REVIEW, tip(tr("See what each guess achieved"))
        )
        self.solution = Command(tr("Solution"), play.review, ("R",), Can.SOLUTION)
        self.review_last = Command(
            tr("Review Last Game"),
            lambda: play.review(play.holder.state.given_up),
            ("R",),
            Can.REVIEW_LAST,
        )
        self.close_review = Command(
            tr("Close Review"), play.close_review, ("Esc", "R"), Can.CLOSE_REVIEW
        )
        self.practise = Command(
            tr("Try Again from Here"),
            play.practise,
            ("T",),
            Can.PRACTISE,
            tip(
                tr("Play on from just before this row, with a fresh code that fits the same clues")
            ),
        )
        self.share = Command(
            tr("Share"),
            self._copy_result,
            ("Ctrl+C",),
            Can.SHARE,
            tip(tr("Copy the result, to paste into a message")),
        )
        self.copy_challenge = Command(
            tr("Copy This Code as a Challenge"), play.copy_challenge, (), Can.COPY_CHALLENGE
        )
        self.todays_daily = Command(
            tr("Today's Daily"), partial(play.choose_mode, DAILY), (), Can.PLAY_TODAYS
        )

        # Going elsewhere
        self.ways = Command(
            tr("Ways to Play"), partial(play.show_ways, True), ("W", "F9"), Can.SEE_BOARD
        )
        self.back = Command(
            tr("Back"), partial(play.show_ways, False), ("Esc", "W", "F9"), Can.STOP_CHOOSING
        )
        self.paste_challenge = Command(
            tr("Play a Challenge…"), dialog(lambda each: each.challenge()), ("Ctrl+V",)
        )
        self.history = Command(tr("History…"), dialog(lambda each: each.history()), ("Ctrl+H",))
        self.statistics = Command(
            tr("Statistics…"), dialog(lambda each: each.statistics()), ("F4",)
        )
        self.worksheets = Command(tr("Worksheets…"), dialog(lambda each: each.worksheets()))
        self.help = Command(
            tr("How to Play"), dialog(lambda each: each.help(self.with_keys)), ("F1",)
        )
        self.settings_folder = Command(
            tr("Show Settings Folder"), dialog(lambda each: each.settings_folder())
        )
        self.about = Command(
            tr("About Bagels"), dialog(lambda each: each.about()), role="AboutRole"
        )
        self.quit = Command(tr("Quit"), window.close, ("Ctrl+Q",), role="QuitRole")

        # The window
        self.zoom_in = Command(tr("Zoom In"), partial(self._zoom, +1), ("Ctrl++", "Ctrl+="))
        self.zoom_out = Command(tr("Zoom Out"), partial(self._zoom, -1), ("Ctrl+-",))
        self.actual_size = Command(tr("Actual Size"), partial(play.prefer, zoom=100))
        self.full_screen = Command(
            tr("Full Screen"),
            self._toggle_full_screen,
            ("F11",),
            ticked=lambda _: window.isFullScreen(),
        )
        self.escape = Command(
            tr("Leave full screen, or close the notebook"), self._escape, ("Esc",)
        )

    @cached_property
    def with_keys(self) -> list[Command]:
        """Where several share a key, the first that is available runs."""
        declared = [each for each in vars(self).values() if isinstance(each, Command)]
        return [command for command in (*self._row_keys(), *declared) if command.keys]

    def bar(self, view: ViewState) -> list[Command]:
        """The buttons along the bottom of the window."""
        if Can.STOP_CHOOSING in view.can:
            return [self.back]
        if view.panel is Panel.RESULT:
            return [self.history, self.statistics, self.ways]
        if view.panel is Panel.REVIEW:
            return _available(view, self.new_game, self.share, self.close_review)
        notebook = self.review_last if Can.REVIEW_LAST in view.can else self.notebook
        own_code = (self.peek, self.mask, self.my_code, self.stop_checking)
        return _available(
            view, self.new_game, self.hint, notebook, *own_code, self.remove_row, self.ways
        )

    def what_next(self, view: ViewState) -> list[Command]:
        """The buttons that take the keypad's place at the end of a game."""
        return _available(
            view, self.todays_daily, self.new_game, self.review, self.solution, self.share
        )

    def for_mode(self, mode: Mode) -> Command:
        words = mode_words(mode)
        if mode is LATE:  # the day has to be chosen first
            return Command(words.menu_item, lambda: self._dialogs().past_dailies())
        choose = partial(self._play.choose_mode, mode)
        return Command(words.menu_item or words.name, choose, chosen=partial(is_mode, mode))

    def for_rules(self) -> Iterator[Command]:
        named = presets()
        for rules, name in named.items():
            chosen = partial(lambda rules, view: view.chosen_rules == rules, rules)
            yield Command(name, partial(self._play.choose_rules, rules), chosen=chosen)
        yield Command(
            tr("Custom…"),
            lambda: self._dialogs().custom_rules(),
            chosen=lambda view: view.chosen_rules not in named,
        )

    def for_slot(self, slot: GameSlot) -> Command:
        return Command(unfinished_title(slot), partial(self._play.open, slot))

    def choice(self, text: str, preference: str, value: Any) -> Command:
        prefer = partial(self._play.prefer, **{preference: value})
        return Command(
            text, prefer, chosen=lambda view: getattr(view.preferences, preference) == value
        )

    def switch(self, text: str, preference: str) -> Command:
        def is_on(view: ViewState) -> bool:
            return bool(getattr(view.preferences, preference))

        play = self._play
        return Command(
            text, lambda: play.prefer(**{preference: not is_on(play.view())}), ticked=is_on
        )

    def _row_keys(self) -> Iterator[Command]:
        moves = self._play.moves
        board = Can.SEE_BOARD
        for digit in DIGITS:
            yield Command(tr("Type a digit"), partial(moves.type_digit, digit), (digit,), board)
        for text, offset, keys in (
            (tr("Move left"), -1, ("Left", "<")),
            (tr("Move right"), +1, ("Right", ">")),
        ):
            yield Command(
                text, partial(moves.edit, partial(Draft.moved, offset=offset)), keys, board
            )
        yield Command(tr("Erase"), partial(moves.erase, Draft.backspaced), ("Backspace",), board)
        yield Command(tr("Erase"), partial(moves.erase, Draft.deleted), ("Del",), board)
        note = tr("Note a digit: ruled out, in the code, unmarked (or right-click or hold it)")
        for digit in DIGITS:
            yield Command(note, partial(moves.note, digit), (f"Ctrl+{digit}",), Can.NOTE)
        for clue, key in zip(Clue, ("F5", "F6", "F7"), strict=True):
            text = tr("Answer {clue}").format(clue=clue.value + "s" * (clue is Clue.BAGEL))
            yield Command(text, partial(moves.answer, clue), (clue.value[0], key), Can.LEAD)
        yield Command(tr("Press the button beside New Game"), self._press_second, ("F3",))

    def _press_second(self) -> None:
        view = self._play.view()
        buttons = (view.panel is Panel.RESULT and self.what_next(view)) or self.bar(view)
        after = buttons[buttons.index(self.new_game) + 1 :] if self.new_game in buttons else buttons
        (self.close_review if self.close_review in after else after[0]).run()

    def _new_game(self) -> None:
        if self._play.view().asks_first:
            self._dialogs().give_up()
        else:
            self._play.new_game()

    def _zoom(self, offset: int) -> None:
        self._play.prefer(zoom=self._play.record.preferences.zoomed(offset))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _escape(self) -> None:
        if self._window.isFullScreen():
            self._toggle_full_screen()
        elif self._play.holder.state.notebook:
            self._play.show_notebook(False)

    def _copy_result(self) -> None:
        from bagels.ui.text.sharing import result_text

        QApplication.clipboard().setText(result_text(self._play.view()))
        self._play.holder.tell(Notice(Topic.RESULT_COPIED))

    def _dialogs(self) -> "Dialogs":
        from bagels.ui.dialogs.opener import Dialogs  # the first screen needs none of them

        return Dialogs(self._play, self._window)


def _available(view: ViewState, *commands: Command) -> list[Command]:
    return [command for command in commands if command.needs in view.can]
