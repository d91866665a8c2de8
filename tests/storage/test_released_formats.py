"""What a release has stored must open in every later one. Never edit these fixtures: add more."""

import shutil
from datetime import date

import pytest

from bagels import Rules
from bagels.core import modes
from bagels.core.challenge import read_challenge
from bagels.core.preferences import Preferences
from bagels.core.slots import GameSlot
from bagels.core.tally import Outcome, Tally
from tests.desktop import ROOT


@pytest.fixture
def returning(folder, launch):
    folder.mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "format-1.ini", folder / "bagels.ini")
    return launch()


def test_format_1_tallies_and_preferences(returning):
    record = returning.controller.record
    assert not returning.controller.view().alerts
    assert record.tally(GameSlot()) == Tally(3, 1, 1, 1, 1, (2, 1, 0, 0, 0, 0))
    assert record.tally(GameSlot(modes.DAILY)).days == {date(2027, 3, 14): Outcome.WON}
    assert {kind.mode for kind in record.tallies} == set(modes.MODES.values())
    assert record.preferences == Preferences("dark", "en", 110, False, False, True)
    assert (record.visits, record.seen[0].secret) == (2, "123")


def test_format_1_games(returning):
    assert returning.rows == [("456", "Bagels"), ("132", "Fermi Pico Pico"), ("2[X]X", "")]
    notes = [returning.button(digit).accessibleDescription() for digit in "41"]
    assert notes == ["ruled out", "in the code"]
    games = returning.controller.record.games
    assert {
        str(table): (type(phase).__name__, phase.game.secret, len(phase.game.turns))
        for table, phase in games.items()
    } == {
        "solo.3_different_counted_digits_6": ("Guessing", "123", 2),
        "daily.3_different_counted_digits_6.2027-03-14": ("Over", "901", 2),
        "daily.3_different_counted_digits_6.2027-03-15": ("Guessing", "685", 1),
        "friend.3_different_counted_digits_6": ("Guessing", "507", 1),
        "computer.3_different_counted_digits_6": ("Answering", "", 1),
        "challenge.3_different_counted_digits_9.bgl-1x6p-j9ma-cm36": ("Guessing", "462", 1),
        "solo.5_repeats_by-position_emoji_12": ("Guessing", "00081", 1),
    }


@pytest.mark.parametrize(
    ("code", "rules", "secret"),
    [
        ("BGL-1FCP-8HPH-CMKN", Rules(3, False, "counted", "digits", 6), "012"),
        ("BGL-1NWW-RHTE-0XEB", Rules(4, False, "counted", "digits", 7), "9876"),
        ("BGL-1PCW-02FY-PA2M", Rules(1, False, "by-position", "emoji", 1), "0"),
        ("BGL-1YK0-CWMB-EYHF", Rules(8, True, "by-position", "emoji", 20), "00990099"),
    ],
)
def test_version_1_challenge_codes(code, rules, secret):
    assert read_challenge(code) == (rules, secret)
