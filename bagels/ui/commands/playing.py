"""The commands that compose a row, and that play it."""

from collections.abc import Callable
from functools import partial

from bagels.app import games, marking, moves
from bagels.app.controller import Controller
from bagels.app.undo import undo
from bagels.core.clues import Clue
from bagels.core.phases.kinds import Can
from bagels.core.rules import CLASSIC, DIGITS
from bagels.ui.commands.choices import OpenDialogs
from bagels.ui.commands.command import Command, Group
from bagels.ui.text.figures import new_game_cost
from bagels.ui.text.language import tr
from bagels.ui.text.symbols import clue_word

_CLUE_KEYS = {Clue.FERMI: ("F", "F5"), Clue.PICO: ("P", "F6"), Clue.BAGEL: ("B", "F7")}


class TypingCommands(Group):
    def __init__(self, controller: Controller) -> None:
        self.title = tr("Typing")
        does = controller.doing
        board = Can.SEE_BOARD
        self.digits = {
            digit: Command(
                tr("Type a digit"),
                does(partial(marking.choose_digit, digit=digit)),
                (digit,),
                board,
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
                does(partial(marking.choose_mark, symbol=digit)),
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


class PlayCommands(Group):
    def __init__(
        self, controller: Controller, dialogs: OpenDialogs, press_default: Callable[[], None]
    ) -> None:
        self.title = tr("Playing")
        self._controller = controller
        self._dialogs = dialogs
        does = controller.doing
        own_code = does(moves.toggle_own_code)
        self.go = Command(
            tr("Go"),
            partial(controller.run_on_game_seen, moves.go),
            ("Return", "Enter", "G"),
            Can.GO,
            confirms=True,
        )
        self.press_default = Command(
            tr("Press the coloured button"), press_default, ("Return", "Enter"), confirms=True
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

    def _new_game(self) -> None:
        if self._controller.view().asks_first:
            self._dialogs().give_up()
        else:
            self._controller.run_on_game_seen(games.new_game)
