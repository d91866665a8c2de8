"""A class at every stage of the course, and the teacher's moves in the window."""

from datetime import timedelta

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from bagels.core.course import PROVE_IT, Course, Place
from bagels.core.lessons import LESSONS
from bagels.core.modes import PUZZLES, GameSlot
from bagels.core.record import Record
from bagels.core.tally import Tally
from bagels.shell import commands as cmd
from bagels.storage.roster import Roster
from bagels.storage.store import Store
from bagels.widgets.fields import Chooser
from tests.player import TODAY
from tests.records import ledgers


def _after(lessons, days_ago=0, answers="", **course):
    """The record of a pupil who has passed so many lessons, and given these answers in the next."""
    stars = {lesson.name: 3 - lesson.number % 3 for lesson in LESSONS[:lessons]}
    latest = {lesson.name: (True,) * 7 for lesson in LESSONS[:lessons]}
    if answers:
        name = LESSONS[lessons].name
        stars[name] = 0
        latest[name] = tuple(each == "1" for each in answers)
        course["begun"] = {name: Place(2, answers.count("0"))}
    course = Course(stars, answers=latest, **course)
    return Record(course=course, last_played=TODAY - timedelta(days_ago))


def _with_puzzles(record, *tallies):
    return record._replace(
        ledgers=ledgers(dict(zip(map(GameSlot, PUZZLES), tallies, strict=False)))
    )


_DONE = _with_puzzles(_after(12, days_ago=5), *[Tally(wins=3)] * 3)
CLASS = {
    "Ben": _after(0, answers="000010000"),
    "Chloé": _with_puzzles(_after(12), Tally(wins=4, helped=1), Tally(wins=1, losses=1)),
    "Dmitri": _DONE._replace(course=_DONE.course.with_stars(PROVE_IT, 2)),
    "Hawthorne-Whitfield, Ada": _after(5, answers="110"),
    "Hawthorne-Whitfield, Ben": _after(6, days_ago=1),
    "Isla": _after(8, days_ago=20, answers="0100100010"),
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


def add(player, *new):
    player.choose("Players…")
    paste(player, "\n".join(new))
    player.click("Add")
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


def rows_shown(player):
    model = player.window.frame.page.table.model()
    cells = [
        [model.index(row, column).data() for column in range(model.columnCount())]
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
        (each.accessibleName().rpartition(": ")[0], each.accessibleDescription(), each.text())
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
    player.click("Close")
    return told
