"""The one table of commands. Menus, buttons, keys and Help's list of keys follow from it."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QApplication, QWidget

from bagels.app.controller import Controller
from bagels.app.view_state import Can, ViewState
from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.modes import CHALLENGE, MODES
from bagels.core.notices import Notice, Topic
from bagels.core.preferences import LANGUAGES
from bagels.core.rules import DIGITS
from bagels.ui.command import Command, Item, Menu, commands_in
from bagels.ui.text.language import language_name, tr
from bagels.ui.text.names import is_mode, mode_name, presets, unfinished_title
from bagels.ui.text.sharing import result_text
from bagels.ui.text.status import new_game_cost

if TYPE_CHECKING:
    from bagels.ui.dialogs.opener import Dialogs


class Commands:
    """Letters never arrive on some layouts, so each command of play has a function key too."""

    def __init__(self, play: Controller, window: QWidget) -> None:
        self._play, self._window = play, window
        self.menus = [
            Menu(tr("&Game"), self._game_menu),
            Menu(tr("&View"), self._view_menu),
            Menu(tr("&Help"), self._help_menu),
        ]
        self.new_game = Command(
            tr("&New Game"), self._new_game, ("N", "Ctrl+N", "F2"), tip=new_game_cost
        )
        self.hint = Command(
            tr("&Hint"),
            play.hint,
            ("?",),
            Can.HINT,
            tip=lambda _: tr(
                "Put the coach's guess in the row. The game is marked as helped: "
                "a win still counts, but does not add to your streak."
            ),
        )
        self.review = Command(
            tr("&Review"),
            play.toggle_review,
            ("R",),
            Can.REVIEW,
            tip=lambda _: tr("See what each guess achieved"),
        )
        toggle = play.toggle_own_code
        # The button beside New Game is the first of these that is available, or else the last.
        self.extras = [
            self.hint,
            self.review,
            Command(tr("Back"), play.toggle_review, ("Esc", "R"), Can.CLOSE_REVIEW),
            Command(tr("Peek"), toggle, ("P",), Can.PEEK),
            Command(tr("Mask"), toggle, ("P",), Can.MASK),
            Command(tr("Back"), toggle, (), Can.STOP_CHECKING),
            Command(
                tr("My Code"),
                toggle,
                needs=Can.CHECK_CODE,
                tip=lambda _: tr("When answers conflict, type your code to see which was wrong"),
            ),
        ]

    def extra(self, view: ViewState) -> Command:
        return next((each for each in self.extras if each.needs in view.can), self.extras[-1])

    def with_keys(self) -> list[Command]:
        found = (*self._row_keys(), *self.extras, *commands_in(self.menus))
        return [command for command in dict.fromkeys(found) if command.keys]

    def _row_keys(self) -> Iterator[Command]:
        play = self._play
        for digit in DIGITS:
            yield Command(tr("Type a digit"), partial(play.type_digit, digit), (digit,))
        for text, step, keys in (
            (tr("Move left"), -1, ("Left", "<")),
            (tr("Move right"), +1, ("Right", ">")),
        ):
            yield Command(text, partial(play.edit, partial(Draft.moved, step=step)), keys)
        yield Command(tr("Erase"), partial(play.erase, Draft.backspaced), ("Backspace",))
        yield Command(tr("Erase"), partial(play.erase, Draft.deleted), ("Del",))
        yield Command(tr("Go"), play.go, ("Return", "Enter", "G"))
        yield Command(
            tr("Press the button beside New Game"), lambda: self.extra(play.view()).run(), ("F3",)
        )
        note = tr("Note a digit: ruled out, in the code, unmarked (or right-click it)")
        for digit in DIGITS:
            yield Command(note, partial(play.note, digit), (f"Ctrl+{digit}",))
        answer = tr("Answer Fermi, Pico or Bagels when you lead")
        for clue, key in zip(Clue, ("F5", "F6", "F7"), strict=True):
            yield Command(answer, partial(play.answer, clue), (clue.value[0], key), Can.LEAD)

    def _game_menu(self) -> Iterator[Item]:
        play, named = self._play, presets()
        yield from (self.new_game, self.hint, self.review, None)
        for rules, name in named.items():
            chosen = partial(lambda rules, view: view.slot.rules == rules, rules)
            yield Command(name, partial(play.choose_rules, rules), chosen=chosen)
        yield Command(
            tr("C&ustom…"),
            lambda: self._dialogs().custom_rules(),
            chosen=lambda view: view.slot.rules not in named,
        )
        yield None
        for mode in MODES.values():
            choose = partial(play.choose_mode, mode)
            if mode is CHALLENGE:
                yield Menu(mode_name(mode), self._challenge_menu)
            else:
                yield Command(mode_name(mode), choose, chosen=partial(is_mode, mode))
        yield Menu(tr("Un&finished Games"), self._unfinished_menu)
        yield None
        yield Command(tr("&Copy Result"), self._copy_result, ("Ctrl+C",), Can.COPY_RESULT)
        yield Command(tr("S&tatistics…"), lambda: self._dialogs().statistics(), ("F4",))
        yield Menu(tr("&Options"), self._options_menu)
        yield None
        yield Command(tr("&Quit"), self._window.close, ("Ctrl+Q",), role="QuitRole")

    def _challenge_menu(self) -> Iterator[Item]:
        play = self._play
        yield Command(tr("&Play a Challenge…"), lambda: self._dialogs().challenge(), ("Ctrl+V",))
        yield Command(tr("&Set a Challenge"), partial(play.choose_mode, CHALLENGE))
        text = tr("&Copy This Code as a Challenge")
        yield Command(text, play.copy_challenge, needs=Can.COPY_CHALLENGE)

    def _unfinished_menu(self) -> Iterator[Item]:
        for slot in self._play.view().set_aside:
            yield Command(unfinished_title(slot), partial(self._play.open, slot))

    def _options_menu(self) -> Iterator[Item]:
        yield self._switch(tr("&Assist (marks games as helped)"), "assist")
        yield self._switch(tr("Ask Before &Giving Up"), "ask_before_giving_up")

    def _view_menu(self) -> Iterator[Item]:
        themes = {"system": tr("&System", "theme"), "light": tr("&Light"), "dark": tr("&Dark")}
        yield from (self._choice(text, "theme", theme) for theme, text in themes.items())
        yield None
        yield Command(tr("Zoom &In"), partial(self._zoom, +1), ("Ctrl++", "Ctrl+="))
        yield Command(tr("Zoom &Out"), partial(self._zoom, -1), ("Ctrl+-",))
        yield Command(tr("&Actual Size"), partial(self._play.prefer, zoom=100))
        yield None
        yield self._switch(tr("A&nimations"), "animations")
        yield Menu(
            tr("Lan&guage"),
            lambda: (self._choice(language_name(code), "language", code) for code in LANGUAGES),
        )

    def _help_menu(self) -> Iterator[Item]:
        dialogs = self._dialogs
        yield Command(tr("&How to Play"), lambda: dialogs().help(self.with_keys()), ("F1",))
        yield Command(tr("Show &Settings Folder"), lambda: dialogs().settings_folder())
        yield Command(tr("&About Bagels"), lambda: dialogs().about(), role="AboutRole")

    def _choice(self, text: str, name: str, value: Any) -> Command:
        prefer = partial(self._play.prefer, **{name: value})
        return Command(text, prefer, chosen=lambda view: getattr(view.preferences, name) == value)

    def _switch(self, text: str, name: str) -> Command:
        return Command(
            text,
            lambda: self._play.prefer(**{name: not getattr(self._play.record.preferences, name)}),
            ticked=lambda view: getattr(view.preferences, name),
        )

    def _new_game(self) -> None:
        if self._play.view().asks_first:
            self._dialogs().give_up()
        else:
            self._play.new_game()

    def _zoom(self, step: int) -> None:
        self._play.prefer(zoom=self._play.record.preferences.zoomed(step))

    def _copy_result(self) -> None:
        QApplication.clipboard().setText(result_text(self._play.view()))
        self._play.holder.tell(Notice(Topic.RESULT_COPIED))

    def _dialogs(self) -> "Dialogs":
        from bagels.ui.dialogs.opener import Dialogs  # the first screen needs none of them

        return Dialogs(self._play, self._window)
