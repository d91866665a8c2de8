"""What release 1.2.0 stored. Never edit its fixtures."""

import shutil

import pytest

from bagels import Rules
from bagels.core.challenge import Challenge, read_challenge
from bagels.storage.history import History
from bagels.storage.roster import Roster
from tests.classroom import switch
from tests.desktop import ROOT
from tests.records import assert_written_back, shared_files, wins

RELEASE = ROOT / "tests" / "fixtures" / "release-1.2.0"


@pytest.fixture
def returning(folder, launch):
    shutil.copytree(RELEASE / "settings", folder)
    return launch()


def test_whoever_played_last_comes_back_with_their_stars(returning):
    assert returning.window.windowTitle() == "李雷 – Bagels"
    stars = {"clues": 3, "bagels": 3, "what-if": 3, "only-ones-left": 2}
    assert (returning.record.course.stars, [*returning.record.course.runs]) == (
        stars,
        ["cross-out", "swap"],
    )


@pytest.mark.parametrize(("name", "games"), [("Player 1", 2), ("Chloé", 3), ("李雷", 0)])
def test_each_player_keeps_all_that_they_had(returning, folder, name, games):
    switch(returning, name)
    own = returning.controller.store.folder
    assert not returning.controller.state.alerts
    assert_written_back(returning, RELEASE / "settings" / own.relative_to(folder) / "bagels.ini")
    assert len(History(own).page(9)) == games


def test_the_upgrade_alone_changes_no_shared_file(returning, folder):
    before = shared_files(folder)
    switch(returning, "Player 1")
    returning.restart()
    assert (shared_files(folder), returning.row) == (before, "7[X]X")


def test_a_removed_player_comes_back_when_their_folder_is_moved(returning, folder):
    assert not Roster(folder).named("Sam")
    (removed,) = (folder / "removed-players").iterdir()
    removed.rename(folder / "players" / removed.name)
    assert wins(Roster(folder).named("Sam").folder) == 1


def test_games_that_only_the_last_good_copy_holds_are_used(launch, folder):
    shutil.copytree(RELEASE / "settings", folder, ignore=shutil.ignore_patterns("players"))
    copy = folder / "bagels.last-good.ini"
    copy.write_text(copy.read_text().replace("\nwins=1", "\nwins=5"))
    (folder / "bagels.unsynced").touch()
    player = launch()
    player.restart()
    assert (player.tally[0], "wins=5" in (folder / "bagels.ini").read_text()) == (5, True)


def test_puzzle_codes_keep_their_rows_and_grades():
    rows = [line.split("\t") for line in (RELEASE / "puzzles.tsv").read_text().splitlines()]
    for code, length, grade, secret, guesses in rows:
        puzzle = Challenge(Rules(int(length)), secret, tuple(guesses.split()), int(grade))
        assert (read_challenge(code), str(puzzle)) == (puzzle, code)
    assert len(rows) == 36
