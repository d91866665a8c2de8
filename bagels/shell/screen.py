"""A screen answers for itself. The window asks it these questions, and never which screen it is."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

from PySide6.QtWidgets import QWidget

from bagels.core.modes import GameSlot
from bagels.core.notices import Notice, Topic
from bagels.core.sentences import Message
from bagels.model.games import open_slot, recall_day
from bagels.model.state import Change, Did, ScreenState, State
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.text.language import sentences, tr
from bagels.text.names import slot_title
from bagels.text.notices import notice_text
from bagels.text.symbols import CodeFormatter, spoken
from bagels.widgets.actions import Action, Command
from bagels.widgets.face import Mood, Speech
from bagels.widgets.parts import Page, Pages


class App(NamedTuple):
    """A screen or a dialog may use these."""

    window: QWidget
    players: Players
    links: Mapping[Command, Callable[..., None]]  # from shell/screens.py
    everywhere: Callable[[], Iterable[Action]]
    showing: Callable[[], "Screen"]
    screen_types: Callable[[], Iterable[type["Screen"]]]

    @property
    def controller(self) -> Controller:
        return self.players.controller

    def open_screen(self, screen: ScreenState) -> None:
        self.controller.run(partial(State.opened, screen=screen))

    def tell(self, notice: Notice) -> None:
        self.controller.run(partial(State.with_notice, notice=notice))

    def open_slot(self, slot: GameSlot) -> None:
        """Open a game, or the review of a daily that was finished long ago."""
        controller = self.controller
        controller.catch_up()
        if not slot.day or not controller.state.record.has_put_away(slot):
            controller.run(partial(open_slot, slot=slot))
        elif past := controller.filed_history().of_day(slot):
            self.links[cmd.REVIEW](past)
        else:
            controller.run(partial(recall_day, day=slot.day, mode=slot.mode))


class Screen:
    """What is seen and heard of one state. A subclass must have `heading` and `draw`."""

    own_keys: ClassVar[Mapping[cmd.KeyGroup, list[Command]]] = {}  # for How to Play

    def __init__(self, app: App, state: State) -> None:
        self.app = app
        self.state = state

    # What is seen

    def draw(self, pages: Pages) -> Page:
        """Get the page with `pages.get`, hand it what it is to show, and return it."""
        raise NotImplementedError

    def heading(self, format_code: CodeFormatter) -> str:
        raise NotImplementedError

    def subheading(self) -> str:
        waiting = self.state.slot in self.state.record.under_way
        return tr("Your game will wait for you.") if waiting else ""

    def title(self) -> str:
        """Return the text of the window's title bar."""
        return "" if self.state.slot == GameSlot() else slot_title(self.state.slot)

    def figures(self) -> Mapping[str, object]:
        """Return the figures that stand beside the heading, by their captions."""
        return {}

    def speech(self, format_code: CodeFormatter) -> Speech | None:
        notice = self.state.notice
        if not notice:
            return self.own_speech(format_code)
        text = notice_text(notice, self.state.slot.rules, format_code)
        mood = _MOODS.get(notice.topic, Mood.ASKING)
        return Speech(text, tr("Not quite") if mood is Mood.MISSED else "", mood)

    def own_speech(self, format_code: CodeFormatter) -> Speech | None:
        """Return what the coach says when there is no notice. None hides the strip."""
        return None

    # What can be done

    def own_actions(self) -> Iterator[Action]:
        """Yield what can be done on this screen. Of two with the same key, the first has it."""
        yield self.does(cmd.BACK, State.closed)

    def buttons(self) -> list[Command]:
        """List the buttons along the bottom of the window."""
        return [cmd.BACK]

    def offers(self) -> list[Command]:
        """List the buttons in the coach's strip."""
        return []

    def default(self) -> Command | None:
        """Return the button that has the accent's colour, and that Return presses."""
        return None

    def second_button(self) -> Command | None:
        buttons = self.buttons()
        place = buttons.index(cmd.NEW_GAME) + 1 if cmd.NEW_GAME in buttons else 0
        return buttons[place] if buttons else None

    def turning(self, offset: int) -> Callable[[], None] | None:
        """Return what Back (-1) or Next (+1) does, if the coach has more to say that way."""
        return None

    # What is heard

    def describe(self) -> str:
        """Put the state's events into words, for a screen reader."""
        if self.did(Did.ARRIVED, Did.RETURNED, Did.ADVANCED):
            return self.arrival()
        return self.said() if self.did(Did.SAID) else ""

    def arrival(self) -> str:
        return sentences(self.heading(spoken), self.subheading(), self.said())

    def said(self) -> str:
        said = self.speech(spoken)
        return sentences(said.title, said.text) if said else ""

    def aloud(self) -> list[str]:
        """List what the speaker button reads, for a child who sees the board but cannot read."""
        said = self.speech(spoken) or Speech()
        return [self.heading(spoken), sentences(said.title, said.text)]

    # For subclasses and the window to call

    def did(self, *events: Did) -> bool:
        return any(event in self.state.events for event in events)

    def runs(self, change: Change) -> Callable[[], None]:
        return partial(self.app.controller.run, change)

    def does(self, command: Command, change: Change, tip: str = "") -> Action:
        return Action(command, self.runs(change), tip)

    def link(self, command: Command, *arguments: object, tip: str = "") -> Iterator[Action]:
        """Yield the action that another feature has for this command, if one has."""
        if command in self.app.links:
            yield Action(command, partial(self.app.links[command], *arguments), tip)

    @cached_property
    def actions(self) -> dict[Command, Action]:
        actions = {action.command: action for action in self.own_actions()}
        for action in self.app.everywhere():
            actions.setdefault(action.command, action)
        return actions

    def action(self, command: Command) -> Action:
        return self.actions.get(command) or Action(command)

    def available(self, *commands: Command) -> list[Command]:
        return [command for command in commands if command in self.actions]


_MOODS: dict[Message, Mood] = {
    **dict.fromkeys((Topic.RETURNED, Topic.CORRECTED, Topic.DAY_WON), Mood.CALM),
    **dict.fromkeys(
        (Topic.UNDONE, Topic.REDONE, Topic.TALLY_RESET, Topic.MARKS_CLEARED), Mood.CALM
    ),
    **dict.fromkeys((Topic.CHALLENGE_COPIED, Topic.RESULT_COPIED), Mood.CALM),
    **dict.fromkeys((Topic.SETTINGS_FOLDER, Topic.FILE_SAVED), Mood.CALM),
    **dict.fromkeys((Topic.GAVE_UP, Topic.GAVE_UP_AND_RETURNED), Mood.SORRY),
    Topic.COACH_FAILED: Mood.SORRY,
    Topic.WRONG_ANSWER: Mood.MISSED,
}
