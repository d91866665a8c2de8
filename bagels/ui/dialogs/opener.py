"""Opens each dialog, and connects it to the controller. All are loaded through this module."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bagels.app.controller import Controller
from bagels.core.notices import Notice, Topic
from bagels.core.slots import GameSlot
from bagels.ui.command import Command
from bagels.ui.dialogs.about import about
from bagels.ui.dialogs.common import confirm
from bagels.ui.dialogs.custom_rules import CustomRules
from bagels.ui.dialogs.file_manager import show_folder
from bagels.ui.dialogs.history import HistoryDialog
from bagels.ui.dialogs.how_to_play import HowToPlay
from bagels.ui.dialogs.past_dailies import PastDailies
from bagels.ui.dialogs.paste_challenge import PasteChallenge
from bagels.ui.dialogs.statistics import Statistics
from bagels.ui.text.figures import giving_up_question


class Dialogs:
    def __init__(self, play: Controller, window: QWidget) -> None:
        self._play = play
        self._window = window

    def give_up(self) -> None:
        play = self._play
        view = self._play.view()

        def give_up() -> None:
            if play.record.slot == view.slot:  # a second launch may have switched it meanwhile
                play.new_game()

        confirm(self._window, *giving_up_question(view), give_up)

    def custom_rules(self) -> None:
        CustomRules(self._window, self._play.record.rules, self._play.choose_rules).present(30)

    def challenge(self) -> None:
        play = self._play
        PasteChallenge(self._window, lambda code: play.open(GameSlot.of_challenge(code))).present(
            36
        )

    def statistics(self) -> None:
        from bagels.app.coach_process import CoachProcess

        record = self._play.record
        today = self._play.today()
        here = record.slot.kind if record.slot.counted else GameSlot(rules=record.rules)
        tallies = {kind: record.tally_on(kind, today) for kind in (here, *record.tallies)}
        dialog = Statistics(self._window, tallies, self._play.reset)
        dialog.present(44, 34 + 8 * dialog.narrow)
        coach = CoachProcess(dialog)  # of its own, so that it never holds up the game's
        dialog.finished.connect(coach.stop)
        self._play.history.find_trend(coach, dialog.show_trend)

    def history(self) -> None:
        play = self._play
        play.saver.save()  # which files any game that is still waiting
        HistoryDialog(self._window, play.history, play.review, play.clear_history).present(40, 38)

    def past_dailies(self) -> None:
        play = self._play
        PastDailies(
            self._window,
            play.record.days_played,
            play.today(),
            lambda day: play.open(GameSlot.of_day(day, late=True)),
        ).present(36, 38)

    def worksheets(self) -> None:
        from bagels.ui.dialogs.worksheets import Worksheets  # it brings the coach, and printing

        record = self._play.record
        Worksheets(self._window, record.rules, record.preferences.place_values).present(30)

    def help(self, commands: Sequence[Command]) -> None:
        HowToPlay(self._window, commands).present(46, 48)

    def about(self) -> None:
        about(self._window, self._play.record.visits).present(28)

    def settings_folder(self) -> None:
        show_folder(self._play.store.folder)
        self._play.holder.tell(Notice(Topic.SETTINGS_FOLDER, path=self._play.store.folder))
