"""What release 1.1.0 stored. Never edit its fixtures."""

import shutil
from datetime import date

import pytest

from bagels import Rules
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.modes import GameSlot
from bagels.storage.history import History
from tests.desktop import ROOT
from tests.records import assert_written_back

RELEASE = ROOT / "tests" / "fixtures" / "release-1.1.0"


def table(name):
    return [line.split("\t") for line in (RELEASE / name).read_text().splitlines()]


@pytest.fixture
def returning(folder, launch):
    folder.mkdir()
    shutil.copy(RELEASE / "every-mode.ini", folder / "bagels.ini")
    shutil.copy(RELEASE / "history.sqlite3", folder)
    return launch()


def test_every_value_of_format_2_is_written_back(returning, folder):
    assert not returning.controller.state.alerts
    assert_written_back(returning, RELEASE / "every-mode.ini")


def test_the_game_on_the_board_comes_back_in_its_language(returning):
    assert [guess for guess, _ in returning.rows] == ["456", "789", "1[X]X"]
    assert "Intento 3 de 6" in returning.text
    assert date(2026, 12, 16) in returning.record.days_played()


def test_the_history_lists_the_same_games(returning, folder):
    games = [filed.past for filed in History(folder).page(100)]
    assert table("history.tsv") == [
        [
            str(past.ended),
            str(past.slot),
            past.result.value,
            past.game.secret,
            " ".join(turn.guess for turn in past.game.turns),
        ]
        for past in games
    ]


def test_a_game_that_was_waiting_for_the_history_reaches_it_once(folder, launch):
    folder.mkdir()
    shutil.copy(RELEASE / "not-yet-filed.ini", folder / "bagels.ini")
    player = launch()
    player.restart()
    player.open_history()
    (filed,) = History(folder).page(100)
    assert (filed.past.game.secret, player.saved.tally(GameSlot()).wins) == ("049", 1)


def test_challenge_codes_mean_the_same_and_are_still_produced():
    rows = table("challenges.tsv")
    for code, length, repeats, clues, symbols, guesses, hard, zero, secret in rows:
        switches = {"repeats": repeats, "hard": hard, "leading_zero": zero}
        switches = {name: word == "True" for name, word in switches.items()}
        rules = Rules(int(length), clues=clues, symbols=symbols, guesses=int(guesses), **switches)
        challenge = Challenge(rules, secret)
        assert (read_challenge(code), str(challenge)) == (challenge, code)
    assert len(rows) == 96


def test_puzzle_codes_mean_the_same_and_are_still_produced():
    rows = table("puzzles.tsv")
    for code, length, symbols, zero, grade, secret, guesses in rows:
        rules = Rules(int(length), symbols=symbols, leading_zero=zero == "True")
        puzzle = Challenge(rules, secret, tuple(guesses.split()), int(grade))
        assert (read_challenge(code), str(puzzle)) == (puzzle, code)
    assert len(rows) == 36
