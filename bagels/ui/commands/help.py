"""The commands that ask the coach for help, and that look back on a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from bagels import deferred
from bagels.app import games, moves, settings
from bagels.app.controller import Controller
from bagels.core.modes import DAILY, PRACTICE
from bagels.core.notices import Notice, Topic
from bagels.core.phases.kinds import Can, Panel
from bagels.core.slots import GameSlot
from bagels.ui.commands.choices import OpenDialogs
from bagels.ui.commands.command import Command, Group
from bagels.ui.text.language import tr
from bagels.ui.text.sharing import result_text


class HelpCommands(Group):
    def __init__(self, controller: Controller, turn_page: Callable[[int], bool]) -> None:
        self.title = tr("Getting help")
        self._controller = controller
        self._turn_page = turn_page
        does = controller.doing
        cost = tr("The game is marked as helped: a win counts, but does not add to your streak.")
        self.hint = Command(
            tr("Hint"),
            does(lambda state: deferred.hints.hint(state)),
            ("?", "H"),
            Can.HINT,
            lambda _: tr("First a question, then the trick that answers it.") + " " + cost,
        )
        self.show_me = self.hint._replace(text=tr("Show Me"), keys=())
        self.guess = Command(
            tr("Just a Guess"),
            does(lambda state: deferred.hints.suggest(state)),
            ("J", "F12"),
            Can.GET_GUESS,
            lambda _: tr("Put the coach's own guess in the row.") + " " + cost,
        )
        self.type_code = Command(tr("Type the Code"), does(settings.close_help))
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
        self.fill_in = Command(
            tr("Fill in"),
            does(lambda state: deferred.hints.fill_in(state)),
            ("I",),
            Can.USE_NOTEBOOK,
            lambda _: cost,
        )

    def _turn(self, offset: int) -> None:
        if not self._turn_page(offset):
            self._controller.run(partial(moves.turn_beat, offset=offset))


class ReviewCommands(Group):
    def __init__(self, controller: Controller, dialogs: OpenDialogs) -> None:
        self._dialogs = dialogs
        self.title = tr("Looking back")
        self._controller = controller
        does = controller.doing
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
            self._practise,
            ("T",),
            Can.PRACTISE,
            lambda _: tr(
                "Play on from just before this row, with a fresh code that fits the same clues"
            ),
        )
        self.missed_trick = Command(
            tr("Show Me"),
            does(lambda state: deferred.reviewing.show_missed_trick(state)),
            ("?", "H"),
            Can.SEE_MISSED_TRICK,
        )
        self.chances = Command(
            tr("Chances"),
            does(lambda state: deferred.reviewing.toggle_chances(state)),
            ("C",),
            Can.SEE_CHANCES,
            lambda _: tr("The chance of winning that each guess left you"),
            ticked=lambda view: view.shows_chances,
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

    def _practise(self) -> None:
        state = self._controller.state
        practise = self._controller.doing(deferred.practice.practise)
        if GameSlot(PRACTICE, state.game.rules) in state.record.under_way:
            self._dialogs().replace_practice(practise)
        else:
            practise()

    def _copy_result(self) -> None:
        QApplication.clipboard().setText(result_text(self._controller.view()))
        self._controller.run(lambda state: state.with_notice(Notice(Topic.RESULT_COPIED)))
