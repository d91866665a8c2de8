"""What a release has stored must open in every later one. Never edit these fixtures: add more."""

import shutil
from datetime import date

import pytest

from bagels import Rules
from bagels.core import modes
from bagels.core.advancing import daily_code
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.modes import GameSlot
from bagels.core.record import Preferences
from bagels.core.tally import Outcome, Tally
from tests.desktop import ROOT
from tests.records import assert_written_back


@pytest.fixture
def returning(folder, launch):
    folder.mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "format-1.ini", folder / "bagels.ini")
    return launch()


def test_format_1_tallies_and_preferences(returning):
    record = returning.record
    assert not returning.controller.state.alerts
    assert record.tally(GameSlot()) == Tally(3, 1, 1, 1, 1, (2, 1, 0, 0, 0, 0))
    assert record.tally(GameSlot(modes.DAILY)).days == {date(2027, 3, 14): Outcome.WON}
    assert {kind.mode for kind in record.tallies} == {
        modes.SOLO,
        modes.DAILY,
        modes.FRIEND,
        modes.COMPUTER,
        modes.CHALLENGE,
    }
    assert record.preferences == Preferences("dark", "en", 110, False, False, tools=True)
    assert (returning.controller.store.computer.visits, record.seen[0].secret) == (2, "123")


def test_format_1_games(returning):
    assert returning.rows == [("456", "Bagels"), ("132", "Fermi Pico Pico"), ("2[X]X", "")]
    marks = [returning.button(digit).accessibleDescription() for digit in "41"]
    assert marks == ["ruled out", "in the code"]
    games = returning.record.games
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
    assert read_challenge(code) == Challenge(rules, secret)


RELEASE_1 = ROOT / "tests" / "fixtures" / "release-1.0.0"


def table(name):
    return [line.split("\t") for line in (RELEASE_1 / name).read_text().splitlines()]


def upgrade(launch, folder, name):
    folder.mkdir()
    shutil.copy(RELEASE_1 / name, folder / "bagels.ini")
    return launch()


@pytest.mark.parametrize("name", [path.name for path in sorted(RELEASE_1.glob("*.ini"))])
def test_a_file_of_format_1_loses_nothing(launch, folder, name):
    player = upgrade(launch, folder, name)
    assert not player.controller.state.alerts
    assert_written_back(player, RELEASE_1 / name, renamed={"ruled_out", "in_code", "row", "table"})


def test_format_1_notes_rows_and_half_answers(launch, folder):
    player = upgrade(launch, folder, "every-mode.ini")
    player.prefer(language="en")
    player.restart()
    marks = [player.button(digit).accessibleDescription() for digit in "457"]
    assert (marks, player.row) == (["ruled out", "in the code", "ruled out"], "1[X]X")
    player.choose("You Lead")
    assert player.rows == [("012", "Pico"), ("134", "Pico")]


def test_format_1_answers_in_conflict(launch, folder):
    player = upgrade(launch, folder, "answers-in-conflict.ini")
    player.wait_for_coach()
    assert "No code fits rows 1, 2 and 3" in player.text


def test_released_challenge_codes_mean_the_same_and_are_still_produced():
    rows = table("challenges.tsv")
    for code, length, repeats, clues, symbols, guesses, secret in rows:
        challenge = Challenge(
            Rules(int(length), repeats == "True", clues, symbols, int(guesses)), secret
        )
        assert (read_challenge(code), str(challenge)) == (challenge, code)
    assert len(rows) == 64


def test_released_dates_deal_the_same_codes():
    rows = table("dailies.tsv")
    assert [daily_code(date.fromisoformat(day)) for day, _ in rows] == [code for _, code in rows]
    assert len(rows) == 81
