"""Opens each dialog, and connects it to the controller. All are loaded through this module."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bagels.app.controller import Controller
from bagels.core.notices import Notice, Topic
from bagels.core.slots import GameSlot
from bagels.ui.command import Command
from bagels.ui.dialogs.about import about
from bagels.ui.dialogs.common import confirm, open_dialog
from bagels.ui.dialogs.custom_rules import CustomRules
from bagels.ui.dialogs.file_manager import show_folder
from bagels.ui.dialogs.how_to_play import HowToPlay
from bagels.ui.dialogs.paste_challenge import PasteChallenge
from bagels.ui.dialogs.statistics import Statistics
from bagels.ui.text.language import tr
from bagels.ui.text.status import giving_up_cost


class Dialogs:
    def __init__(self, play: Controller, window: QWidget) -> None:
        self._play, self._window = play, window

    def give_up(self) -> None:
        play, view = self._play, self._play.view()

        def give_up() -> None:
            if play.record.slot == view.slot:  # a second launch may have switched it meanwhile
                play.new_game()

        question = tr("Give up this game?") + " " + giving_up_cost(view)
        confirm(self._window, question, tr("Give Up"), give_up)

    def custom_rules(self) -> None:
        open_dialog(
            CustomRules(self._window, self._play.record.slot.rules, self._play.choose_rules)
        )

    def challenge(self) -> None:
        play = self._play
        open_dialog(
            PasteChallenge(self._window, lambda code: play.open(GameSlot.of_challenge(code)))
        )

    def statistics(self) -> None:
        record, today = self._play.record, self._play.today()
        tallies = {
            kind: record.tally_on(kind, today) for kind in (record.slot.kind, *record.tallies)
        }
        open_dialog(Statistics(self._window, tallies, self._play.reset))

    def help(self, commands: Sequence[Command]) -> None:
        open_dialog(HowToPlay(self._window, commands))

    def about(self) -> None:
        open_dialog(about(self._window, self._play.record.visits))

    def settings_folder(self) -> None:
        show_folder(self._play.store.folder)
        self._play.holder.tell(Notice(Topic.SETTINGS_FOLDER, path=self._play.store.folder))
