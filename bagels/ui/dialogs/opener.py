"""Opens each dialog, and connects it to the controller. All are loaded through this module."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bagels.app import games
from bagels.app.players import Players
from bagels.app.standings import standings
from bagels.app.state import State
from bagels.core.categories import Category
from bagels.core.notices import Notice, Topic
from bagels.core.rules import Rules
from bagels.core.slots import GameSlot
from bagels.storage.files import write_whole
from bagels.storage.roster import Player
from bagels.ui.commands.command import Command
from bagels.ui.dialogs.about import about
from bagels.ui.dialogs.common import confirm
from bagels.ui.dialogs.custom_rules import CustomRules
from bagels.ui.dialogs.file_manager import show_folder
from bagels.ui.dialogs.how_to_play import HowToPlay
from bagels.ui.dialogs.paste_challenge import PasteChallenge
from bagels.ui.dialogs.players import PlayersDialog
from bagels.ui.dialogs.save_as import save_as
from bagels.ui.dialogs.worksheets import Worksheets
from bagels.ui.text.figures import giving_up_question
from bagels.ui.text.language import tr
from bagels.ui.text.names import player_name
from bagels.ui.text.numbers import listed
from bagels.ui.text.players import as_csv
from bagels.ui.text.progress.tallies import reset_question


class Dialogs:
    def __init__(self, players: Players, window: QWidget) -> None:
        controller = players.controller
        controller.catch_up()
        self._players = players
        self._controller = controller
        self._state = controller.state
        self._record = controller.state.record
        self._window = window

    def give_up(self) -> None:
        def give_up(state: State) -> State:
            # A second launch may have switched the game meanwhile.
            return games.new_game(state) if state.position == self._state.position else state

        question, verb = giving_up_question(self._controller.view())
        confirm(self._window, question, verb, self._controller.doing(give_up), tr("Keep Playing"))

    def replace_practice(self, then: Callable[[], None]) -> None:
        question = tr("A practice game is still waiting. Give it up, and start this one?")
        confirm(self._window, question, tr("Give Up"), then)

    def close_anyway(self, unsaved: Sequence[Player], then: Callable[[], None]) -> None:
        question = tr(
            "The latest games of {names} could not be saved, and will be lost if you close now."
        ).format(names=listed(player_name(player.name) for player in unsaved))
        if not self._state.player and len(unsaved) == 1:
            question = tr(
                "Your latest games could not be saved, and will be lost if you close now."
            )
        confirm(self._window, question, tr("Close Anyway"), then)

    def custom_rules(self) -> None:
        def choose(rules: Rules) -> None:
            self._controller.run(partial(games.choose_rules, rules=rules))

        CustomRules(self._window, self._record.rules, choose).present(32)

    def challenge(self) -> None:
        dialog = PasteChallenge(self._window, lambda code: self._open(GameSlot.of_challenge(code)))
        dialog.present(36)

    def reset(self, category: Category) -> None:
        reset = partial(self._controller.reset_tallies, category.kinds)
        confirm(self._window, reset_question(category), tr("Reset"), reset)

    def clear_history(self, then: Callable[[], None]) -> None:
        def clear() -> None:
            self._controller.clear_history()
            then()

        question = tr(
            "Delete every game from the history? This cannot be undone. Your tallies stay as they "
            "are."
        )
        confirm(self._window, question, tr("Delete All"), clear)

    def players(self) -> None:
        PlayersDialog(self._window, self._players).present(32, 32)

    def save_table(self) -> None:
        def save(path: Path) -> None:
            try:
                write_whole(path, as_csv(standings(self._players)))
            except OSError as error:
                failed(path, error)
            else:
                self._tell(Notice(Topic.FILE_SAVED, path=path))

        def failed(path: Path, error: OSError) -> None:
            self._tell(Notice(Topic.FILE_NOT_SAVED, error.strerror or str(error), path=path))

        save_as(self._window, tr("Save the Table"), tr("Bagels players") + ".csv", save, failed)

    def worksheets(self) -> None:
        Worksheets(self._window, self._controller.coach, self._record).present(30)

    def help(self, groups: Mapping[str, Sequence[Command]]) -> None:
        HowToPlay(self._window, groups).present(58)

    def about(self) -> None:
        about(self._window, self._controller.store.computer.visits).present(28)

    def settings_folder(self) -> None:
        folder = self._players.roster.folder
        show_folder(folder)
        self._tell(Notice(Topic.SETTINGS_FOLDER, path=folder))

    def _tell(self, notice: Notice) -> None:
        self._controller.run(lambda state: state.with_notice(notice))

    def _open(self, slot: GameSlot) -> None:
        self._controller.open_slot(slot)
