"""The table of all players, and the page of one of them."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bagels.core.course import Run
from bagels.core.modes import PUZZLES
from bagels.core.record import Record
from bagels.learn.stops import STAGES, stages_passed
from bagels.learn.words import stop_name
from bagels.players.standings import Standing, games_of, puzzles_of
from bagels.players.table import Cell, Column, FactsTable
from bagels.players.words import (
    games_text,
    missed_safes,
    now_text,
    puzzles_text,
    safes_text,
    when_text,
)
from bagels.storage.roster import name_order
from bagels.text.language import figure, tr
from bagels.text.names import mode_name, plain_name, player_name
from bagels.widgets.fields import Chooser, on_card
from bagels.widgets.parts import Page
from bagels.widgets.theme import Arrangement

_NOW = 2  # the column that is sorted at first


class StandingsPage(Page):
    """The order of the table is the page's own."""

    def __init__(self) -> None:
        super().__init__()
        self.standings: Sequence[Standing] = ()
        self._today = date.min
        self._narrow = False
        self.table = FactsTable(columns=4, opens=True)
        self._order = Chooser()
        self.header_widget = self._order
        self.spaced(QVBoxLayout(self)).addWidget(on_card(self.table))
        self.table.sortByColumn(_NOW, Qt.SortOrder.AscendingOrder)
        self.table.chosen.connect(lambda row: self._open(self.standings[row]))
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._show_order)
        self._order.activated.connect(
            lambda column: self.table.sortByColumn(column, Qt.SortOrder.AscendingOrder)
        )

    def show_standings(
        self, standings: Sequence[Standing], today: date, open_one: Callable[[Standing], None]
    ) -> None:
        in_order = name_order()
        self.standings = sorted(standings, key=lambda each: in_order(plain_name(each.player.name)))
        self._today = today
        self._open = open_one
        self.table.setAccessibleName(tr("All players"))
        self._fill()

    @property
    def as_sorted(self) -> list[Standing]:
        return [self.standings[self.table.given_row(row)] for row in range(len(self.standings))]

    def arrange(self, arrangement: Arrangement) -> None:
        narrow = arrangement is Arrangement.STACKED
        if narrow != self._narrow:
            self._narrow = narrow
            self._fill()

    def tab_stops(self) -> list[QWidget]:
        return [self.table, self._order]

    def _fill(self) -> None:
        columns = [
            Column(tr("Name", "of a pupil, on a worksheet"), 28),
            Column(tr("Stages"), 0 if self._narrow else 17),
            Column(tr("Now", "where a pupil stands"), 38),
            Column(tr("Last played"), 29 if self._narrow else 19),
        ]
        rows = [self._cells(each, order) for order, each in enumerate(self.standings)]
        self.table.show_rows(columns, rows)
        self._show_order()

    def _cells(self, standing: Standing, order: int) -> list[Cell]:
        """Return a player's row, ranked so that each column puts those in most need first."""
        record = standing.record or Record()
        stages = len(stages_passed(record.course))
        day = standing.last_played
        now = Cell(now_text(standing), 1 + stages)
        if standing.needs_help:
            now = Cell(f"! {now.text}", 0, bold=True, ink="bad")
        elif record.blank:
            now = now._replace(rank=len(STAGES) + 2, ink="muted")
        return [
            Cell(player_name(standing.player.name), order, bold=True),
            Cell(f"{figure(stages)}/{figure(len(STAGES))}", stages, ink="muted"),
            now,
            Cell(when_text(day, self._today), day.toordinal() if day else 0, ink="muted"),
        ]

    def _show_order(self) -> None:
        choices = [
            tr("Sorted by Name"),
            tr("Sorted by Stages"),
            tr("Sorted by Need"),
            tr("Sorted by Date"),
        ]
        column = self.table.horizontalHeader().sortIndicatorSection()
        self._order.show_choices(tr("Order", "of a table"), choices, column)


class PupilPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.table = FactsTable(columns=3, opens=False)
        self._shown: object = None
        self.spaced(QVBoxLayout(self)).addWidget(on_card(self.table))

    def show_standing(self, standing: Standing) -> None:
        """List every stage of the path for one player, and whatever else they have played."""
        record = standing.record or Record()
        stuck_on = standing.snag.stop if standing.snag else ""
        rows = []
        for stage in STAGES:
            stars = record.course.stars.get(stage.name, 0)
            run = record.course.runs.get(stage.name, Run())
            name = stop_name(stage)
            rows.append(self._cells(name, stars, safes_text(stage, run), stage == stuck_on))
            if not stars:
                rows += [[Cell(a), Cell(""), Cell(b)] for a, b in missed_safes(stage, run)]
        for mode in PUZZLES:
            if (puzzles := puzzles_of(record, mode)).played:
                rows.append(
                    self._cells(mode_name(mode), None, puzzles_text(puzzles), mode == stuck_on)
                )
        if (games := games_of(record)).played:
            rows.append(self._cells(tr("Games"), None, games_text(games), stuck_on is None))
        columns = [
            Column(tr("Step", "of the path"), 34),
            Column(tr("Stars"), 22),
            Column(tr("Details"), 44),
        ]
        if (columns, rows) != self._shown:
            self._shown = columns, rows
            self.table.setAccessibleName(player_name(standing.player.name))
            stuck = [order for order, row in enumerate(rows) if row[-1].ink == "bad"]
            self.table.show_rows(columns, rows, stuck[0] if stuck else 0)

    def tab_stops(self) -> list[QWidget]:
        return [self.table]

    def _cells(self, name: str, stars: int | None, detail: str, stuck: bool) -> list[Cell]:
        return [
            Cell(name, bold=True, ink="text" if stars or detail else "muted"),
            Cell("") if stars is None else Cell(figure(stars), stars=stars),
            Cell("! " + (detail or tr("Stuck")), bold=True, ink="bad") if stuck else Cell(detail),
        ]
