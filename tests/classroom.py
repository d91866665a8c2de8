"""A class at every stage of the path, and the teacher's moves in the window."""

from dataclasses import replace
from datetime import timedelta
from functools import reduce

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from bagels.core.course import Course, Run, Safe
from bagels.core.game import Game
from bagels.core.modes import PUZZLES, GameSlot
from bagels.core.record import Preferences, Record
from bagels.core.rules import CLASSIC
from bagels.core.tally import Tally
from bagels.learn.entering import go_to
from bagels.learn.stops import STAGES, STOPS
from bagels.shell import commands as cmd
from bagels.storage.roster import Roster
from bagels.storage.store import Store
from bagels.widgets.fields import Chooser
from tests.player import TODAY
from tests.records import ledgers


def run_of(outcomes):
    """Finished safes: T together, 1 at the first try, 0 after a wrong code, and H with Hint."""
    game = Game(CLASSIC, "042").scored("738", "682", "614", "905", "042")
    safes = {
        "T": Safe(game.with_help(), together=True),
        "1": Safe(game),
        "0": Safe(replace(game, retried=True), wrong=("642",)),
        "H": Safe(game.with_help()),
    }
    return Run(0, tuple(safes[each] for each in outcomes))


def give_course(player, course):
    player.run(lambda state: state._replace(record=state.record._replace(course=course)))


def open_safe(player, stop, *safes):
    """Go to a stop of the path at which the last of these safes is waiting."""
    give_course(player, player.record.course.with_run(stop, Run(0, safes)))
    player.run(go_to, stop=STOPS[stop])


def _after(stages, days_ago=0, safes=""):
    """The record of a pupil who has passed so many stages, and tried these safes of the next."""
    stars = {stage.name: 3 - number % 3 for number, stage in enumerate(STAGES[:stages], start=1)}
    course = Course(stars, {STAGES[stages].name: run_of(safes)} if safes else {})
    outfit = reduce(Preferences.wearing, [it.prize for it in STAGES[:stages]], Preferences())
    return Record(course=course, preferences=outfit, last_played=TODAY - timedelta(days_ago))


def _with_puzzles(record, *tallies):
    return record._replace(
        ledgers=ledgers(dict(zip(map(GameSlot, PUZZLES), tallies, strict=False)))
    )


CLASS = {
    "Ben": _after(0, safes="T00T001"),
    "Chloé": _with_puzzles(_after(8), Tally(wins=4, helped=1), Tally(wins=1, losses=1)),
    "Dmitri": _with_puzzles(_after(9, days_ago=5), *[Tally(wins=3)] * 3),
    "Hawthorne-Whitfield, Ada": _after(3, safes="T110"),
    "Hawthorne-Whitfield, Ben": _after(4, days_ago=1),
    "Isla": _after(6, days_ago=20, safes="T0100T10H"),
    "Kwame": Record(),
}


def enrol(folder, pupils=CLASS):
    for name, record in pupils.items():
        Store(Roster(folder).create(name).folder).save(record)


def folder_of(player, name):
    return Roster(player.folder).named(name).folder


def names(player):
    listed = player.dialog.names if player.dialog else player.window.frame.page.names
    return [listed.item(row).text() for row in range(listed.count())]


def paste(player, text):
    player.click("Add…")
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def decline_pin(player):
    if player.dialog and player.dialog.windowTitle() == "For Grown-Ups":
        player.click("Cancel")


def add(player, *new):
    player.choose("Players…")
    paste(player, "\n".join(new))
    player.click("Add")
    decline_pin(player)
    player.click("Close")


def select(player, *chosen):
    if not player.dialog:
        player.choose("Players…")
    listed = player.dialog.names
    listed.clearSelection()
    for name in chosen:
        listed.item(names(player).index(name)).setSelected(True)


def switch(player, name):
    select(player, name)
    player.click("Play")


def click_name(player, name):
    QApplication.processEvents()
    grid = player.window.frame.page.names
    centre = grid.visualItemRect(grid.item(names(player).index(name))).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def _stars(index):
    return index.data(Qt.ItemDataRole.AccessibleTextRole)


def rows_shown(player):
    model = player.window.frame.page.table.model()
    cells = [
        [
            model.index(row, column).data() or _stars(model.index(row, column))
            for column in range(model.columnCount())
        ]
        for row in range(model.rowCount())
    ]
    return {name: rest for name, *rest in cells}


def table(player):
    player.do(cmd.ALL_PLAYERS)
    return rows_shown(player)


def choose_files(player, *paths):
    """Answer the file dialog that is open."""
    (chooser,) = (each for each in player.window.findChildren(QFileDialog) if each.isVisible())
    chooser.hide()
    if chooser.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
        chooser.fileSelected.emit(str(paths[0]))
    else:
        chooser.filesSelected.emit(list(map(str, paths)))
    QApplication.processEvents()
    chooser.close()


def offer(player, *paths):
    """Choose files to import, and return the table's rows: who, what they bring, whom they join."""
    player.choose("Players…")
    player.click("Import…")
    choose_files(player, *paths)
    return arrivals(player)


def arrivals(player):
    choosers = player.dialog.findChildren(Chooser)
    return [
        (
            each.accessibleName(),
            each.accessibleDescription().removeprefix(f"{each.accessibleName()}. ").rstrip("."),
            each.currentText(),
        )
        for each in choosers
    ]


def take(player, *paths, **answers):
    """Import files, choosing for each row that begins with a key of `answers`."""
    rows = offer(player, *paths)
    for start, choice in answers.items():
        player.pick(next(name for name, *_ in rows if name.startswith(start)), choice)
    if rows:
        player.click("Import")
    told = player.text
    player.click("Close")
    decline_pin(player)
    player.click("Close")
    return told
