"""What release 1.3.0 stored. Never edit its fixtures."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from bagels import Rules
from bagels.core.challenge import Challenge, read_challenge
from bagels.core.joining import join
from bagels.core.modes import GameSlot
from bagels.learn.stops import latest_stop, stages_passed
from bagels.shell import commands as cmd
from bagels.storage.files import read_ini
from bagels.storage.history import History
from bagels.storage.roster import Roster
from bagels.storage.schema import Reader, Stored
from bagels.worksheet.pdf import write_worksheet
from bagels.worksheet.problems import worked_out
from bagels.worksheet.shelf import shelved
from bagels.worksheet.words import answer_of
from tests.classroom import folder_of, switch, take
from tests.desktop import ROOT
from tests.records import assert_written_back, saved, shared_files

RELEASE = ROOT / "tests" / "fixtures" / "release-1.3.0"
GAMES = {"Player 1": 4, "Chloé": 7, "Omar": 0, "李雷": 0}  # in each one's history


@pytest.fixture
def returning(folder, launch):
    shutil.copytree(RELEASE / "settings", folder)
    return launch()


@pytest.mark.parametrize("name", GAMES)
def test_each_player_keeps_all_that_they_had(returning, folder, name):
    switch(returning, name)
    own = returning.controller.store.folder
    assert not returning.controller.state.alerts
    assert_written_back(returning, RELEASE / "settings" / own.relative_to(folder) / "bagels.ini")
    assert len(History(own).every_game()) == GAMES[name]


def test_the_stars_the_lesson_the_proof_and_the_half_typed_row_are_where_they_were(returning):
    assert returning.record.course.stars == {
        "clues": 3,
        "bagels": 3,
        "what-if": 3,
    }
    assert (returning.record.preferences.topping, returning.record.preferences.hat) == (
        "sprinkles",
        "wizard-hat",
    )
    returning.do(cmd.LEARN)
    assert (returning.figure("Stars"), returning.said.split("\n")[0]) == (9, "Next up: Swap")
    switch(returning, "Omar")
    returning.do(cmd.LEARN)
    returning.click("Start")
    assert (len(returning.phase.game.marks), returning.said[:7]) == (2, "Proved!")
    switch(returning, "Player 1")
    assert (returning.row, returning.tally) == ("7[X]X", (2, 1, 0))


def test_three_lessons_make_a_stage_and_the_puzzles_keep_their_stars():
    old = read_ini((RELEASE / "settings" / "bagels.ini").read_bytes())
    old["course"] |= {
        "stars": "bagels/3 only-ones-left/1 last-place/2 no-room/3",
        "begun": "no-room/1/0",
    }
    easy = "tally.puzzle-easy.3_different_counted_digits_6"
    old[easy] = old["tally.solo.3_different_counted_digits_6"] | {"wins": "5", "helped": "3"}
    record = Reader(old, Stored()).read().record
    assert (sum(record.course.stars.values()), record.preferences.hat) == (11, "party-hat")
    assert [stage.name for stage in stages_passed(record.course)] == ["cross-out"]
    assert latest_stop(record.course).name == "stay-or-move"


def test_the_upgrade_alone_changes_no_shared_file(returning, folder):
    before = shared_files(folder)
    for name in GAMES:
        switch(returning, name)
    returning.restart()
    assert shared_files(folder) == before


def test_the_export_of_everyone_opens_whole(player, tmp_path):
    take(player, RELEASE / "everyone.bagels", **{"No name": "Player 1"})
    old = Roster(shutil.copytree(RELEASE / "settings", tmp_path / "old"))
    for name, games in GAMES.items():
        ours, theirs = saved(folder_of(player, name)), saved(old.named(name).folder)
        assert (join(ours, ours), ours.games) == (join(theirs, theirs), theirs.games)
        assert len(History(folder_of(player, name)).every_game()) == games
    assert [len(each.sheet.problems) for each in shelved(player.folder)[0]] == [8, 4]


def test_a_lesson_sheet_has_all_its_exercises_with_true_answers(tmp_path, qapp):
    sheet = worked_out(shelved(RELEASE / "settings")[0][0].sheet)
    assert (sheet.stage.name, len(sheet.problems)) == ("stay-or-move", 8)
    answers = [answer_of(sheet, each) for each in sheet.problems]
    assert answers.count("Can't Tell Yet") == 2
    assert all(answers)
    write_worksheet(tmp_path / "old.pdf", sheet, "a4")


def test_an_export_adds_nothing_to_the_folder_that_it_came_from(returning, folder):
    before = {name: saved(folder_of(returning, name)) for name in GAMES}
    take(returning, *RELEASE.glob("*.bagels"), **{"No name": "Player 1"})
    for name, record in before.items():
        now = saved(folder_of(returning, name))
        assert join(now, now) == join(record, record)


def test_a_game_that_was_cleared_stays_cleared(returning, folder):
    history = History(folder)
    with closing(sqlite3.connect(history.path)) as database:
        (cleared,) = database.execute("SELECT id FROM cleared").fetchone()
    assert history.take_in([history.every_game()[0]._replace(id=cleared)]) == set()


def test_a_stale_copy_does_not_bring_back_a_game_that_the_same_release_finished(folder, launch):
    shutil.copytree(RELEASE / "settings", folder, ignore=shutil.ignore_patterns("players"))
    file = folder / "bagels.ini"
    code = "BGL-140N-JAES-HZ8A"  # under way in this computer's copy
    text = file.read_text().replace("seen=", f"seen={code} ")
    file.write_text(re.sub(r"\[game\.solo[^\n]*\n(.+\n)+", "", text))
    assert not launch().record.games[GameSlot()].game.turns


def test_two_children_who_shared_a_name_stay_two(returning, folder):
    (folder_of(returning, "Omar") / "name.txt").write_text("Chloé")
    names = [each.name for each in Roster(folder).everyone()]
    assert sorted(names) == ["Chloé", "Chloé 2", "Player 1", "李雷"]


def test_puzzle_codes_keep_their_rows_and_grades():
    rows = [line.split("\t") for line in (RELEASE / "puzzles.tsv").read_text().splitlines()]
    for code, length, grade, secret, guesses in rows:
        puzzle = Challenge(Rules(int(length)), secret, tuple(guesses.split()), int(grade))
        assert (read_challenge(code), str(puzzle)) == (puzzle, code)
    assert len(rows) == 32
