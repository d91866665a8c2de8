"""Make the pictures in docs/images/ by playing the real window. It needs no display."""

import os
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from bagels.core.challenge import Challenge
from bagels.core.course import Course, Run, Safe
from bagels.core.modes import GameSlot
from bagels.core.record import Preferences, Record, ThemeChoice
from bagels.core.rules import CLASSIC, code_count, nth_code
from bagels.core.tricks import HARD
from bagels.learn.dealing import boards
from bagels.learn.stops import STAGES
from bagels.model.state import prefer
from bagels.progress.trend import TrendCard
from bagels.shell import commands as cmd
from bagels.shell.controller import Controller
from bagels.shell.players import Players
from bagels.shell.qt import start_qt
from bagels.shell.window import Window
from bagels.storage.store import Store
from bagels.widgets.board_model import BoardModel

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def save(widget: QWidget, name: str) -> None:
    QTest.qWait(100)
    widget.grab().save(str(IMAGES / f"{name}.png"))


def take_all(folder: Path) -> None:
    codes = [nth_code(CLASSIC, index) for index in range(code_count(CLASSIC))]
    players = Players(
        folder, lambda at: Controller(Store(at), lambda _: codes.index("042"), date.today)
    )
    controller = players.controller
    window = Window(players)
    window.show()
    QTest.qWaitForWindowActive(window)

    def press(keys: str) -> None:
        for key in keys:
            QTest.keyClicks(window, key)
            while controller.state.coaching.busy:
                QTest.qWait(10)

    def dress(theme: ThemeChoice) -> None:
        preferences = Preferences(theme, "en", animations=False)
        controller.run(lambda state: prefer(state, lambda _: preferences))

    dress("light")
    misses = ["135g", "460g", "278g", "902g", "049g"]
    for count in (4, 5, 2, 4, 3, 4, 5, 4):
        press("".join(misses[:count]) + "042gn")
    press("135g460g278g402g")
    save(window, "classic")

    puzzle = Challenge(CLASSIC, "358", ("452", "590", "345", "716"), HARD)
    window.app.open_slot(GameSlot.of_challenge(puzzle))
    while not any(row.broken for row in window.findChildren(BoardModel)[0].rows):
        press("?")
    save(window, "hint")

    window.app.open_slot(GameSlot())
    dress("dark")
    press("042gn541g238g160g328g954g475grd")
    save(window, "review")

    dress("light")
    press("n")
    course = course_of(4, Random(0))
    controller.run(lambda state: state._replace(record=state.record._replace(course=course)))
    press("w")
    save(window, "ways")
    press("l")
    save(window, "learn")

    window.showing.action(cmd.PROGRESS).trigger()
    trend = window.findChild(TrendCard)
    assert trend
    while not trend.trend.costs:
        QTest.qWait(10)
    save(window, "progress")

    add_class(players)
    window.showing.action(cmd.ALL_PLAYERS).trigger()
    save(window, "players")
    window.close()


def course_of(stages: int, random: Random) -> Course:
    return Course({stage.name: random.choice((1, 2, 2, 3, 3)) for stage in STAGES[:stages]})


def add_class(players: Players) -> None:
    """Two of the pupils are stuck, and the last has not begun."""
    random = Random(1)
    names = [f"Pupil {number}" for number in range(1, 11)]
    for number, name in enumerate(names[:-1]):
        stages = random.randint(1, len(STAGES) - 2)
        games = boards(STAGES[stages], 0, together=False)[: 4 if number in (2, 6) else 1]
        helped = tuple(Safe(game.scored(game.secret).with_help()) for game in games)
        course = course_of(stages, random).with_run(STAGES[stages].name, Run(0, helped))
        day = date.today() - timedelta(random.choice((0, 0, 1, 3)))
        Store(players.roster.create(name).folder).save(Record(course=course, last_played=day))
    players.add(names[-1])


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = start_qt()
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        take_all(Path(name))
