"""The calendar of dailies, on the Progress page."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from bagels.core.advancing import daily_code
from bagels.core.modes import DAILY, GameSlot
from bagels.progress.calendar import Month
from bagels.widgets.painting import unit
from bagels.widgets.theme import LIGHT
from tests.player import TODAY
from tests.ui.test_dailies import DAY, win_daily
from tests.ui.test_history import march
from tests.ui.test_layout import PHONE, settle


def month(player):
    settle()
    return player.window.findChild(Month)


def cell_of(player, day):
    view = month(player).findChild(QTableView)
    cells = [view.model().index(row, column) for row in range(1, 7) for column in range(7)]
    start = [cell.data() for cell in cells].index(1)
    return view.visualRect(cells[start + day.day - 1])


def days_of(player):
    return month(player).findChild(QTableView).viewport()


def click_day(player, day):
    QTest.mouseClick(days_of(player), Qt.MouseButton.LeftButton, pos=cell_of(player, day).center())
    player.wait_for_coach()


def colour_of(player, day):
    corner = cell_of(player, day).topLeft() + QPoint(9, 6)
    return days_of(player).grab().toImage().pixelColor(corner).name()


def sign_on(player, day):
    """Both signs have a stroke to the upper right. Only a cross has one to the upper left."""
    size = unit(month(player))
    image = days_of(player).grab().toImage()
    middle = QRectF(cell_of(player, day)).center() + QPointF(size * 0.68, 0)
    corners = [middle + QPointF(side, -1) * size * 0.15 for side in (-1, 1)]
    inked = [
        image.pixelColor(int(at.x()), int(at.y())).name() != colour_of(player, day)
        for at in corners
    ]
    return {(True, True): "cross", (False, True): "tick"}.get(tuple(inked))


def test_each_day_shows_and_says_how_it_stands(player):
    win_daily(player, TODAY - DAY)
    player.today = TODAY
    for days in (2, 3):
        player.open_slot(GameSlot.of_day(TODAY - days * DAY, late=True))
        player.guess("012")
    player.give_up()
    player.choose("Solo", "Past Dailies")
    assert f"{march(15)}: today, still to play." in player.text
    found = []
    player.press("Right")  # tomorrow is out of reach
    for days in range(1, 5):
        player.press("Left")
        found.append((player.heard, colour_of(player, TODAY - days * DAY)))
    assert found == [
        (f"{march(14)}: won.", LIGHT.good),
        (f"{march(13)}: under way.", LIGHT.pico),
        (f"{march(12)}: lost.", LIGHT.bagel),
        (f"{march(11)}: missed. You can still play it.", LIGHT.tile),
    ]
    assert [sign_on(player, TODAY - days * DAY) for days in (1, 3, 4)] == ["tick", "cross", None]


def test_a_missed_day_is_played_late_and_changes_no_daily_tally(player):
    for days in (-3, -1):
        win_daily(player, TODAY + days * DAY)
    player.today = TODAY
    before = player.saved.tally(GameSlot(DAILY))
    player.choose("Past Dailies")
    player.press("Left", "Left", "Return")
    player.restart()
    player.guess(daily_code(TODAY - 2 * DAY))
    assert "You cracked it" in player.text
    assert player.saved.tally(GameSlot(DAILY)) == before
    player.choose("Past Dailies")
    assert f"{march(13)}: won." in player.text


@pytest.mark.parametrize("in_history", [True, False])
def test_a_finished_day_opens_its_review_or_else_tells_its_result(player, in_history):
    for days in range(10):
        win_daily(player, TODAY + days * DAY)
    player.choose("Solo")
    if not in_history:
        (player.folder / "history.sqlite3").unlink()
    player.choose("Past Dailies")
    for day in (TODAY + 8 * DAY, TODAY) if in_history else ():
        click_day(player, day)
        assert player.rows == [(daily_code(day), "Fermi Fermi Fermi")]
        player.click("Close Review")
    if not in_history:
        click_day(player, TODAY)
        assert f"You won the daily of {march(15)}." in player.heard
    assert (player.headline, month(player).selectedDate().toPython()) == ("Your progress", TODAY)


def test_the_months_turn_as_far_as_this_one(player):
    player.choose("Past Dailies")
    click_day(player, TODAY + DAY)
    assert not player.button("Next month").isEnabled()
    player.click("Previous month")
    player.press("PgUp")
    assert "Dailies · January 2027" in player.text
    player.button("Next month").setFocus()
    player.press("Space", "Space")
    assert (month(player).selectedDate().toPython(), month(player).parent().hasFocus()) == (
        TODAY,
        True,
    )


def test_past_dailies_brings_the_calendar_into_view(player):
    player.window.resize(*PHONE)
    player.choose("Past Dailies")
    calendar = month(player)
    assert (calendar.visibleRegion().boundingRect(), calendar.parent().hasFocus()) == (
        calendar.rect(),
        True,
    )
