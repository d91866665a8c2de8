"""The one table of commands. Menus, buttons, keys and Help's list of keys follow from it."""

import sys
from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from bagels import deferred
from bagels.app import games, moves, settings
from bagels.app.controller import Controller
from bagels.app.undo import undo
from bagels.app.view_state import ViewState
from bagels.core.clues import Clue
from bagels.core.modes import DAILY
from bagels.core.notices import Notice, Topic
from bagels.core.phases.kinds import Can, Panel
from bagels.core.preferences import Preferences
from bagels.core.rules import CLASSIC, DIGITS
from bagels.ui.choices import Choices
from bagels.ui.command import Command, available
from bagels.ui.text.figures import new_game_cost
from bagels.ui.text.language import tr
from bagels.ui.text.sharing import result_text
from bagels.ui.text.symbols import clue_word

_CLUE_KEYS = {Clue.FERMI: ("F", "F5"), Clue.PICO: ("P", "F6"), Clue.BAGEL: ("B", "F7")}
# macOS keeps ⌘H and F11 for itself.
_HISTORY_KEYS = ("Ctrl+Y",) if sys.platform == "darwin" else ("Ctrl+H",)
_FULL_SCREEN_KEYS = ("Ctrl+Meta+F",) if sys.platform == "darwin" else ("F11",)


class Commands:
    """Letters never arrive on some layouts, so each command of play has a function key too."""

    def __init__(
        self, controller: Controller, window: QWidget, turn_page: Callable[[int], bool]
    ) -> None:
        self._controller = controller
        self._turn_page = turn_page
        self._window = window
        self.choose = Choices(controller, self._dialogs)
        self._declare_typing()
        self._declare_playing()
        self._declare_help()
        self._declare_looking_back()
        self._declare_going_elsewhere()
        self._declare_window()

    def _declare_typing(self) -> None:
        does = self._controller.doing
        board = Can.SEE_BOARD
        self.digits = {
            digit: Command(
                tr("Type a digit"), does(partial(moves.type_digit, digit=digit)), (digit,), board
            )
            for digit in DIGITS
        }
        self.left = Command(
            tr("Move left"), does(partial(moves.move_brackets, offset=-1)), ("Left", "<"), board
        )
        self.right = Command(
            tr("Move right"), does(partial(moves.move_brackets, offset=+1)), ("Right", ">"), board
        )
        self.erase = Command(tr("Erase"), does(moves.backspace), ("Backspace",), board)
        self.delete = Command(tr("Erase"), does(moves.delete), ("Del",), board)
        self.notes = {
            digit: Command(
                tr("Note a digit: ruled out, in the code, unmarked (or right-click or hold it)"),
                does(partial(moves.note, symbol=digit)),
                (f"Ctrl+{digit}",),
                Can.NOTE,
            )
            for digit in DIGITS
        }
        self.clues = {
            clue: Command(
                tr("Answer {clue}").format(clue=clue_word(CLASSIC, clue)),
                does(partial(moves.give_clue, clue=clue)),
                keys,
                Can.GIVE_CLUES,
            )
            for clue, keys in _CLUE_KEYS.items()
        }

    def _declare_playing(self) -> None:
        does = self._controller.doing
        own_code = does(moves.toggle_own_code)
        self.go = Command(
            tr("Go"),
            partial(self._controller.run_on_game_seen, moves.go),
            ("Return", "Enter", "G"),
            Can.GO,
            confirms=True,
        )
        self.press_default = Command(
            tr("Press the coloured button"), self._press_default, ("Return", "Enter"), confirms=True
        )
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
            needs=Can.TYPE_OWN_CODE,
            tip=lambda _: tr("When answers conflict, type your code to see which was wrong"),
        )
        self.return_to_answers = Command(tr("Back"), own_code, needs=Can.RETURN_TO_ANSWERS)
        self.remove_row = Command(
            tr("Remove Row"),
            does(moves.remove_row),
            ("Ctrl+Del", "Ctrl+Backspace"),
            Can.REMOVE_ROW,
            confirms=True,
        )
        self.undo = Command(tr("Undo"), does(undo), ("Ctrl+Z",), Can.UNDO)
        fit_rules = does(games.fit_rules)
        self.change_length = Command(tr("Use This Length"), fit_rules, needs=Can.CHANGE_LENGTH)
        self.allow_repeats = Command(tr("Allow Repeats"), fit_rules, needs=Can.ALLOW_REPEATS)
        self.up = Command(
            tr("Previous row"), does(partial(moves.move_row, offset=-1)), ("Up",), Can.SEE_BOARD
        )
        self.down = Command(
            tr("Next row"), does(partial(moves.move_row, offset=+1)), ("Down",), Can.SEE_BOARD
        )

    def _declare_help(self) -> None:
        does = self._controller.doing
        cost = tr("The game is marked as helped: a win counts, but does not add to your streak.")
        self.hint = Command(
            tr("Hint"),
            does(lambda state: deferred.hints.hint(state)),
            ("?", "H"),
            Can.HINT,
            lambda _: tr("First a nudge, then the reasoning, then a guess.") + " " + cost,
        )
        self.previous_page = Command(
            tr("Back", "to what the coach said before"), partial(self._turn, -1), ("PgUp",)
        )
        self.next_page = Command(
            tr("Next", "what the coach has to say"), partial(self._turn, +1), ("PgDown",)
        )
        self.notebook = Command(
            tr("Notebook"),
            does(settings.toggle_notebook),
            ("K", "F8"),
            Can.NOTE,
            lambda _: tr("A grid for your own marks. Marking it yourself is not help."),
            ticked=lambda view: view.panel is Panel.NOTEBOOK,
        )
        self.check = Command(
            tr("Check"),
            does(lambda state: deferred.hints.check_notes(state)),
            ("C",),
            Can.USE_NOTEBOOK,
            lambda _: cost,
        )
        self.fill_in = Command(
            tr("Fill in"),
            does(lambda state: deferred.hints.fill_in(state)),
            ("I",),
            Can.USE_NOTEBOOK,
            lambda _: cost,
        )
        self.list_codes = Command(
            tr("List Codes"),
            does(lambda state: deferred.hints.list_codes(state)),
            ("L",),
            Can.USE_NOTEBOOK,
            lambda _: cost,
        )

    def _declare_looking_back(self) -> None:
        does = self._controller.doing
        self.review = Command(
            tr("Review"),
            does(games.review),
            ("R",),
            Can.REVIEW,
            lambda _: tr("See what each guess achieved"),
        )
        self.solution = Command(tr("Solution"), does(games.review), ("R",), Can.SEE_SOLUTION)
        self.review_last = Command(
            tr("Review Last Game"), does(games.review_last_game), ("R",), Can.REVIEW_LAST_GAME
        )
        self.close_review = Command(
            tr("Close Review"), does(games.close_review), ("Esc", "R"), Can.CLOSE_REVIEW
        )
        self.practise = Command(
            tr("Try Again from Here"),
            does(lambda state: deferred.practice.practise(state)),
            ("T",),
            Can.PRACTISE,
            lambda _: tr(
                "Play on from just before this row, with a fresh code that fits the same clues"
            ),
        )
        self.share = Command(
            tr("Share"),
            self._copy_result,
            ("Ctrl+C",),
            Can.SHARE,
            lambda _: tr("Copy the result, to paste into a message"),
        )
        self.copy_challenge = Command(
            tr("Copy This Code as a Challenge"),
            does(games.offer_challenge),
            needs=Can.COPY_CHALLENGE,
        )
        self.todays_daily = Command(
            tr("Today's Daily"),
            does(partial(games.choose_mode, mode=DAILY)),
            needs=Can.PLAY_TODAYS_DAILY,
        )

    def _declare_going_elsewhere(self) -> None:
        does = self._controller.doing
        dialogs = self._dialogs
        self.ways = Command(tr("Ways to Play"), does(games.open_ways), ("W", "F9"), Can.SEE_BOARD)
        self.back = Command(tr("Back"), does(games.close_ways), ("Esc", "W", "F9"), Can.CLOSE_WAYS)
        self.paste_challenge = Command(
            tr("Play a Challenge…"), lambda: dialogs().challenge(), ("Ctrl+V",)
        )
        self.history = Command(tr("History…"), lambda: dialogs().history(), _HISTORY_KEYS)
        self.statistics = Command(tr("Statistics…"), lambda: dialogs().statistics(), ("F4",))
        self.worksheets = Command(tr("Worksheets…"), lambda: dialogs().worksheets())
        self.help = Command(tr("How to Play"), lambda: dialogs().help(self.key_groups()), ("F1",))
        self.settings_folder = Command(
            tr("Show Settings Folder"), lambda: dialogs().settings_folder()
        )
        self.about = Command(tr("About Bagels"), lambda: dialogs().about(), role="AboutRole")
        self.quit = Command(tr("Quit"), self._window.close, ("Ctrl+Q",), role="QuitRole")

    def _declare_window(self) -> None:
        prefers = self.choose.preferring
        self.zoom_in = Command(tr("Zoom In"), prefers(Preferences.zoomed_in), ("Ctrl++", "Ctrl+="))
        self.zoom_out = Command(tr("Zoom Out"), prefers(Preferences.zoomed_out), ("Ctrl+-",))
        self.actual_size = Command(tr("Actual Size"), prefers(lambda now: now._replace(zoom=100)))
        self.hide_legend = Command(
            tr("Hide the legend"), prefers(lambda now: now._replace(legend=False))
        )
        self.dismiss_alerts = Command(
            tr("Dismiss"), self._controller.doing(settings.dismiss_alerts)
        )
        self.full_screen = Command(
            tr("Full Screen"),
            self._toggle_full_screen,
            _FULL_SCREEN_KEYS,
            ticked=lambda _: self._window.isFullScreen(),
        )
        self.second_button = Command(
            tr("Press the button beside New Game"), self._press_second_button, ("F3",)
        )
        self.escape = Command(
            tr("Leave full screen, or close the notebook"), self._escape, ("Esc",)
        )

    @cached_property
    def with_keys(self) -> list[Command]:
        """Where several share a key, the first that is available runs."""
        declared: list[Command] = []
        for member in vars(self).values():
            if isinstance(member, Command):
                declared.append(member)
            elif isinstance(member, dict):
                declared += member.values()
        return [command for command in declared if command.keys]

    def key_groups(self) -> dict[str, list[Command]]:
        """`with_keys` under headings, for How to Play. A group runs on from its first command."""
        headings = {
            self.digits["0"]: tr("Typing"),
            self.go: tr("Playing"),
            self.hint: tr("Getting help"),
            self.review: tr("Looking back"),
            self.ways: tr("Going elsewhere"),
            self.zoom_in: tr("The window"),
        }
        groups: dict[str, list[Command]] = {}
        for command in self.with_keys:
            if command in headings:
                group = groups.setdefault(headings[command], [])
            group.append(command)
        return groups

    # Which of them have a button

    def bar(self, view: ViewState) -> list[Command]:
        """The buttons along the bottom of the window."""
        if view.choosing:
            return [self.back]
        if Can.CLOSE_REVIEW in view.can:
            return available(view, self.new_game, self.share, self.close_review)
        if view.phase.over and view.slot.day == view.today:
            return available(view, self.share, self.new_game, self.review, self.ways)
        if view.phase.over:
            return available(view, self.new_game, self.review, self.solution, self.share, self.ways)
        notebook = self.review_last if Can.REVIEW_LAST_GAME in view.can else self.notebook
        own_code = (self.peek, self.mask, self.my_code, self.return_to_answers)
        solve = (self.change_length, self.allow_repeats, self.remove_row)
        return available(view, self.new_game, self.hint, notebook, *own_code, *solve, self.ways)

    def offers(self, view: ViewState) -> list[Command]:
        """The buttons in the coach's strip."""
        return [] if Can.CLOSE_REVIEW in view.can else available(view, self.todays_daily)

    def default(self, view: ViewState) -> Command | None:
        """The button that has the accent's colour, and that Return presses."""
        if Can.GO in view.can:
            return self.go
        return None if view.choosing else (self.offers(view) or self.bar(view))[0]

    # What they do

    def _dialogs(self) -> "deferred.dialogs.Dialogs":
        return deferred.dialogs.Dialogs(self._controller, self._window)

    def _press_second_button(self) -> None:
        view = self._controller.view()
        if Can.CLOSE_REVIEW in view.can:
            self.close_review.run()
            return
        buttons = self.bar(view)
        if self.new_game in buttons:
            buttons = buttons[buttons.index(self.new_game) + 1 :]
        buttons[0].run()

    def _press_default(self) -> None:
        if command := self.default(self._controller.view()):
            command.run()

    def _turn(self, offset: int) -> None:
        if not self._turn_page(offset):
            self._controller.run(partial(moves.turn_beat, offset=offset))

    def _new_game(self) -> None:
        if self._controller.view().asks_first:
            self._dialogs().give_up()
        else:
            self._controller.run_on_game_seen(games.new_game)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _escape(self) -> None:
        if self._window.isFullScreen():
            self._toggle_full_screen()
        else:
            self._controller.run(settings.close_notebook)

    def _copy_result(self) -> None:
        QApplication.clipboard().setText(result_text(self._controller.view()))
        self._controller.run(lambda state: state.with_notice(Notice(Topic.RESULT_COPIED)))
