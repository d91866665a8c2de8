"""What release 1.1.0 stored. Never edit its fixtures."""

import shutil
import subprocess
from datetime import date

import pytest

from bagels import Rules
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.slots import GameSlot
from bagels.storage.history import History
from bagels.storage.ini import read_ini
from tests.desktop import ROOT, python

RELEASE = ROOT / "tests" / "fixtures" / "release-1.1.0"


def table(name):
    return [line.split("\t") for line in (RELEASE / name).read_text().splitlines()]


@pytest.fixture
def returning(folder, launch):
    folder.mkdir()
    shutil.copy(RELEASE / "every-mode.ini", folder / "bagels.ini")
    shutil.copy(RELEASE / "history.sqlite3", folder)
    return launch()


def test_every_value_of_format_2_is_written_back_and_the_file_kept_aside_once(returning, folder):
    assert not returning.controller.view().alerts
    returning.restart()
    returning.restart()
    old = (RELEASE / "every-mode.ini").read_bytes()
    (aside,) = folder.glob("*before-format-3*")
    assert aside.read_bytes() == old
    new = read_ini((folder / "bagels.ini").read_bytes())
    for section, values in read_ini(old).items():
        for key in values.keys() - {"format", "visits", "geometry"}:
            assert new[section][key] == values[key], (section, key)


def test_the_game_on_the_board_comes_back_in_its_language(returning):
    assert [guess for guess, _ in returning.rows] == ["456", "789", "1[X]X"]
    assert "Intento 3 de 6" in returning.text
    assert date(2026, 12, 16) in returning.record.days_played


def test_the_history_lists_the_same_games(returning, folder):
    games = [filed.past for filed in History(folder).page(None, None, 100)]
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
    (filed,) = History(folder).page(None, None, 100)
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


OLD_RELEASE = """
import sys; sys.path.insert(0, sys.argv[1])
from pathlib import Path
from bagels import __version__
from bagels.storage.store import Store
store = Store(Path(sys.argv[2]))
record, report = store.load()
store.save(record)
print(__version__, report.problem.name)
"""


def test_that_release_leaves_todays_file_alone(player, tmp_path):
    command = ["git", "archive", "-o", tmp_path / "old.zip", "b31c2e4", "bagels"]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, check=False).returncode:
        pytest.skip("needs the project's git history")
    player.guess("123")
    files = {path: path.read_bytes() for path in player.folder.iterdir()}
    done = python("-c", OLD_RELEASE, tmp_path / "old.zip", player.folder)
    assert done.stdout.split() == ["1.1.0", "NEWER"]
    assert {path: path.read_bytes() for path in player.folder.iterdir()} == files
