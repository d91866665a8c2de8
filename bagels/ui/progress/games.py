"""The card of past games, with its filters."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from bagels.core.categories import Category
from bagels.core.modes import MODES, Mode
from bagels.core.phases.kinds import Result
from bagels.ui.commands.progress import ProgressCommands
from bagels.ui.progress.card import LOW_BUTTON, ProgressCard, SmallButton
from bagels.ui.progress.game_list import GameList
from bagels.ui.progress.past_games import PastGames
from bagels.ui.style.proportions import SMALL_TEXT
from bagels.ui.text.language import tr
from bagels.ui.text.names import mode_name
from bagels.ui.text.notices import notice_text
from bagels.ui.text.progress.games import result_name
from bagels.ui.text.progress.tallies import category_title
from bagels.ui.widgets.chooser import Chooser
from bagels.ui.widgets.reading import Paragraph

_OWN = 0  # the choice of mode that follows the page's chooser
_ALL = 1


class GamesCard(ProgressCard):
    cleared = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.games = PastGames(self)
        self.list = GameList(self.games)
        self._category = Category()
        self._mode = Chooser(soft=True, scale=SMALL_TEXT, height=LOW_BUTTON)
        self._result = Chooser(soft=True, scale=SMALL_TEXT, height=LOW_BUTTON)
        self._clear = SmallButton()
        self._nothing = Paragraph()  # in place of the list
        self._nothing.setFocusPolicy(self.list.focusPolicy())
        self._nothing.setSizePolicy(self.list.sizePolicy())
        self._nothing.leave_room(height=GameList.LEAST_HEIGHT)
        self.add_row(self.title, self._clear)
        self.add_row(self._mode).addWidget(self._result, 1)
        self.column.addWidget(self.list, 1)
        self.column.addWidget(self._nothing, 1)
        for chooser in (self._mode, self._result):
            chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            chooser.chosen.connect(self.read)
        self.games.modelReset.connect(self._show_list_or_cause)

    @property
    def contents(self) -> QWidget:
        return self._nothing if self.list.isHidden() else self.list

    def show_category(self, category: Category, today: date, commands: ProgressCommands) -> None:
        """Only the words change: the games stay until they are `read`."""
        self._history = commands.history
        if category != self._category:
            self._category = category
            self._mode.index = _OWN
        self.games.today = today
        self.title.setText(tr("Games"))
        self.list.setAccessibleName(tr("Games, newest first. Return opens the review."))
        self._clear.show_command(commands.clear(self.cleared.emit), tr("Clear the history"))
        modes = [category_title(category), tr("All modes"), *map(mode_name, self._modes())]
        results = [tr("All results"), *map(result_name, Result)]
        self._mode.show_choices(tr("Filter by mode"), modes, self._mode.index)
        self._result.show_choices(tr("Filter by result"), results, self._result.index)
        self._show_list_or_cause()

    def reset_filters(self, all_modes: bool) -> None:
        self._mode.show_index(_ALL if all_modes else _OWN)
        self._result.show_index(0)

    def read(self) -> None:
        choices: list[Category | Mode | None] = [self._category, None, *self._modes()]
        result = [None, *Result][self._result.index]
        self.games.show_only(self._history, choices[self._mode.index], result)
        self.list.setCurrentIndex(self.games.index(0))

    def tab_stops(self) -> list[QWidget]:
        return [self._clear, self._mode, self._result, self.list, self._nothing]

    def _modes(self) -> list[Mode]:
        """A mode is left out where it would have the category's name, as Daily would."""
        named = category_title(self._category)
        filed = [mode for mode in MODES.values() if mode.saved_as != "entries"]
        return [mode for mode in filed if mode_name(mode) != named]

    def _show_list_or_cause(self) -> None:
        games = self.games
        text = tr("Games appear here as they end.")
        if games.trouble:
            text = notice_text(games.trouble)
        elif self._result.index or self._mode.index > _ALL:
            text = tr("No game matches.")
        self._nothing.setText(text)
        self._nothing.setAccessibleName(text)
        self._nothing.setVisible(not games.filed)
        self.list.setVisible(bool(games.filed))
        self._clear.setEnabled(bool(games.filed or self._result.index) or self._mode.index != _ALL)
