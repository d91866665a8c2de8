"""The menu bar, and with it the one slot of commands and their keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from bagels.core.clues import Clue
from bagels.core.draft import Draft
from bagels.core.leading import Answering
from bagels.core.phases import Guessing, Hiding, Over
from bagels.core.preferences import LANGUAGES
from bagels.core.slots import Mode
from bagels.ui.text.language import language_name, tr
from bagels.ui.text.names import mode_name, presets, slot_title

if TYPE_CHECKING:
    from bagels.ui.window import Window

Standard = QKeySequence.StandardKey
Test = Callable[[], object]


class Menus(QMenuBar):
    """Letters never arrive on some layouts, so each command of play has a function key too."""

    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window, self._controller = window, window.controller
        self._enabled: dict[QAction, Test] = {}
        self._checked: dict[QAction, Test] = {}
        self._add_keys()
        self._add_game(self.addMenu(tr("&Game")))
        self._add_view(self.addMenu(tr("&View")))
        self._add_help(self.addMenu(tr("&Help")))

    def refresh(self) -> None:
        for action, enabled in self._enabled.items():
            action.setEnabled(bool(enabled()))
        for action, checked in self._checked.items():
            action.setChecked(bool(checked()))

    def _add_keys(self) -> None:
        play, add = self._controller, partial(self._add, self._window, "")
        # Never disabled: Return would then reach a focused button, and might skip the result.
        add(play.go, "Return", "Enter", "G")
        add(partial(play.move, -1), "Left", "<")
        add(partial(play.move, +1), "Right", ">")
        add(partial(play.erase, Draft.backspaced), "Backspace")
        add(partial(play.erase, Draft.deleted), "Delete")
        add(self._window.area.controls.press_extra, "F3")
        add(play.review, "Esc", enabled=lambda: play.counsel.reviewing)
        add(play.peek, "P", enabled=self._in(Hiding))
        for clue, *keys in (
            (Clue.FERMI, "F", "F5"),
            (Clue.PICO, "P", "F6"),
            (Clue.BAGEL, "B", "F7"),
        ):
            add(partial(play.answer, clue), *keys, enabled=self._in(Answering))

    def _add_game(self, menu: QMenu) -> None:
        play, window, add = self._controller, self._window, partial(self._add, menu)
        add(tr("&New Game"), window.new_game, "N", Standard.New, "F2")
        add(tr("&Hint"), play.hint, "?", enabled=self._in(Guessing))
        add(tr("&Review"), play.review, "R", enabled=self._in(Over))
        menu.addSeparator()
        names = presets()
        choices = {rules: add(names[rules], partial(play.choose_rules, rules)) for rules in names}
        self._one_of(
            {**choices, None: add(tr("C&ustom…"), window.choose_custom_rules)},
            lambda: rules if (rules := play.record.slot.rules) in names else None,
        )
        menu.addSeparator()
        modes = (Mode.SOLO, Mode.DAILY, Mode.FRIEND, Mode.COMPUTER)
        self._one_of(
            {mode: add(mode_name(mode), partial(play.choose_mode, mode)) for mode in modes},
            lambda: play.record.slot.mode,
        )
        self._add_challenge(menu.addMenu(mode_name(Mode.CHALLENGE)))
        unfinished = menu.addMenu(tr("Un&finished Games"))
        unfinished.aboutToShow.connect(partial(self._list_unfinished, unfinished))
        self._enabled[unfinished.menuAction()] = lambda: play.record.set_aside
        menu.addSeparator()
        add(tr("&Copy Result"), window.copy_result, Standard.Copy, enabled=self._in(Over))
        add(tr("S&tatistics…"), window.show_statistics, "F4")
        options = menu.addMenu(tr("&Options"))
        self._switch(options, tr("&Assist (marks games as helped)"), "assist")
        self._switch(options, tr("Ask Before &Giving Up"), "ask_before_giving_up")
        menu.addSeparator()
        add(tr("&Quit"), window.close, "Ctrl+Q", Standard.Quit).setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _add_challenge(self, menu: QMenu) -> None:
        play, add = self._controller, partial(self._add, menu)
        add(tr("&Play a Challenge…"), self._window.paste_challenge, Standard.Paste)
        add(tr("&Set a Challenge"), partial(play.choose_mode, Mode.CHALLENGE))
        add(
            tr("&Copy This Code as a Challenge"),
            play.pass_on,
            enabled=lambda: self._in(Hiding)() or (self._in(Over)() and play.phase.game.secret),
        )

    def _list_unfinished(self, menu: QMenu) -> None:
        menu.clear()
        for slot in self._controller.record.set_aside:
            text = f"{slot_title(slot)} · {slot.challenge}" if slot.challenge else slot_title(slot)
            menu.addAction(text, partial(self._controller.open, slot))

    def _add_view(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        themes = {"system": tr("&System", "theme"), "light": tr("&Light"), "dark": tr("&Dark")}
        self._preference(menu, "theme", themes)
        menu.addSeparator()
        add(tr("Zoom &In"), partial(window.zoom, +1), Standard.ZoomIn, "Ctrl+=")
        add(tr("Zoom &Out"), partial(window.zoom, -1), Standard.ZoomOut)
        add(tr("&Actual Size"), partial(self._prefer, "zoom", 100))
        menu.addSeparator()
        self._switch(menu, tr("A&nimations"), "animations")
        names = {language: language_name(language) for language in LANGUAGES}
        self._preference(menu.addMenu(tr("Lan&guage")), "language", names)

    def _add_help(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add(tr("&How to Play"), window.show_help, "F1", Standard.HelpContents)
        add(tr("Show &Settings Folder"), window.show_settings_folder)
        add(tr("&About Bagels"), window.show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self,
        place: QWidget,
        text: str,
        command: Callable[[], object],
        *keys: str | Standard,
        enabled: Test | None = None,
    ) -> QAction:
        action = QAction(text, self)
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS guesses one from the text
        action.setShortcuts(_sequences(keys))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self._run(command))
        place.addAction(action)
        if enabled:
            self._enabled[action] = enabled
        return action

    def _run(self, command: Callable[[], object]) -> None:
        command()
        self.refresh()  # Qt has ticked the item, even if the command then changed nothing

    def _in(self, phase: type) -> Test:
        return lambda: isinstance(self._controller.phase, phase)

    def _one_of(self, actions: dict[Any, QAction], current: Callable[[], object]) -> None:
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for value, action in actions.items():
            group.addAction(action).setCheckable(True)
            self._checked[action] = partial(lambda value: current() == value, value)

    def _preference(self, menu: QMenu, name: str, texts: dict[str, str]) -> None:
        self._one_of(
            {v: self._add(menu, text, partial(self._prefer, name, v)) for v, text in texts.items()},
            partial(self._preferred, name),
        )

    def _switch(self, menu: QMenu, text: str, name: str) -> None:
        action = self._add(menu, text, lambda: self._prefer(name, not self._preferred(name)))
        action.setCheckable(True)
        self._checked[action] = partial(self._preferred, name)

    def _preferred(self, name: str) -> object:
        return getattr(self._controller.record.preferences, name)

    def _prefer(self, name: str, value: Any) -> None:
        self._controller.prefer(self._controller.record.preferences._replace(**{name: value}))


def _sequences(keys: Sequence[str | Standard]) -> list[QKeySequence]:
    sequences = []
    for key in keys:
        if isinstance(key, Standard):
            sequences += QKeySequence.keyBindings(key)
        else:
            sequences.append(QKeySequence(key))
            if len(key) == 1:  # to Qt, G and Shift+G are different keys
                sequences.append(QKeySequence(f"Shift+{key}"))
    # A key given twice would be ambiguous, and do nothing.
    return list({sequence.toString(): sequence for sequence in sequences}.values())
