"""What the player gets when the file is not as the game left it."""

import os
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QSettings

from bagels import Rules
from bagels.core.challenge import Challenge
from bagels.model import games
from bagels.storage.computers import own_file
from bagels.storage.files import LARGEST_FILE
from bagels.storage.schema import FileProblem
from bagels.storage.store import Store
from tests.records import forget_copies, reports, saved

CODE = Challenge(Rules(), "123")
SAMPLE = Path(__file__).parent.parent / "fixtures" / "format-1.ini"


@pytest.fixture
def file(player):
    """The file of a player with two wins, a loss and a game under way."""
    for guess in ("456", "123", "123"):
        player.guess(guess)
        player.run(games.new_game)
    player.guess("132")
    player.window.close()
    return player.folder / "bagels.ini"


def reopen(player, file, data):
    player.close()
    file.write_bytes(data)
    player.open()
    player.controller.save()


def assert_whole(player):
    assert player.tally == (2, 1, 2)
    assert player.rows[0] == ("132", "Fermi Pico Pico")
    assert player.dialog is None


def assert_kept_aside(player, data):
    (aside,) = player.folder.glob("bagels.damaged-*.ini")
    assert aside.read_bytes() == data
    assert str(aside) in player.text
    player.restart()
    assert "damaged" not in player.text


def test_qsettings_reads_the_tallies(file):
    ini = QSettings(str(file), QSettings.Format.IniFormat)
    assert ini.value("tally.solo.3_different_counted_digits_6/wins") == "2"


EDITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "spaces": lambda text: text.replace("=", " = ").replace("\n", " \t\n\n  ").encode(),
    "comments": lambda text: ("; für mich\n# x=1\n" + text.replace("\n", " ; so\n")).encode(
        "cp1252"
    ),
    "capitals": lambda text: text.upper().encode(),
    "quotes": lambda text: text.replace("wins=2", 'wins="2"').encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_file_saved_by_an_editor_is_the_same_file(player, file, edit):
    player.close()
    forget_copies(player.folder)
    file.write_bytes(EDITS[edit](file.read_text()))
    player.open()
    assert_whole(player)
    assert not player.controller.state.alerts


DAMAGE = {
    "empty": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "cut short": lambda data: data[: data.index(b"wins=") + 6],
    "junk": lambda data: bytes(range(256)) * 9,
    "a key twice": lambda data: data.replace(b"wins=2", b"wins=2\nwins=7"),
    "too large": lambda data: data + b"\n" * LARGEST_FILE,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside_and_the_copy_restored(player, file, damage):
    data = DAMAGE[damage](file.read_bytes())
    reopen(player, file, data)
    assert_whole(player)
    assert "last good copy was restored" in player.text
    assert_kept_aside(player, data)
    assert_whole(player)


def test_a_file_cut_anywhere_is_never_taken_for_whole(tmp_path):
    data = SAMPLE.read_bytes().rstrip()
    for length in range(len(data)):
        (tmp_path / "bagels.ini").write_bytes(data[:length])
        assert reports(tmp_path)[0].problem is FileProblem.DAMAGED


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_a_pickled_value_is_never_unpickled(player, file, tmp_path):
    sprung = tmp_path / "sprung"
    ini = QSettings(str(tmp_path / "trap.ini"), QSettings.Format.IniFormat)
    ini.setValue("wins", Trap(sprung))
    ini.sync()
    line = (tmp_path / "trap.ini").read_bytes().splitlines()[1]
    data = file.read_bytes().replace(b"wins=0", line)
    assert b"@Variant" in data
    reopen(player, file, data)
    assert_whole(player)
    assert_kept_aside(player, data)
    assert not sprung.exists()


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("wins=0", "wins=abc", "wins=abc"),
        ("wins=0", "wins=-5", "wins=-5"),
        ("wins=0", "wins=1,000", "wins=1,000"),
        ("wins=0", "wns=2", "wins="),
        ("wins=0", "wins=<b>2", "wins=<b>2"),
        ("/won1", "/wn1", "games="),
        ("\ngames=", "\ngames=x", "games=x"),
        (
            "[ledger.solo.3_different_counted_digits_6]",
            "[ledger.solo.3_different_counted_digits_6]\n[x]",
            "wins=",
        ),
        ("zoom=100", "zoom=9000", "zoom=9000"),
        ("guesses=132", "guesses=112", "[game.solo"),
        ("guesses=132", "guesses=123 132", "[game.solo"),
        ("row=[X]XX", "row=[1]1X", "[game.solo"),
        ("row=[X]XX", "row=[X]XXX", "[game.solo"),
        ("notes=", "notes=4/in 4/out", "[game.solo"),
        ("notes=", "notes=4/4", "[game.solo"),
        ("pretend=", "pretend=4/9", "[game.solo"),
        # A code of other rules, and a puzzle's, in a game of Classic.
        (f"code={CODE}", f"code={Challenge(Rules(guesses=9), '123')}", "[game.solo"),
        (f"code={CODE}", f"code={Challenge(Rules(), '123', ('456', '789'), 1)}", "[game.solo"),
    ],
)
def test_one_wrong_value_is_named_and_the_rest_kept(player, file, right, wrong, named):
    data = file.read_text().replace(right, wrong).replace("theme=system", "theme=dark").encode()
    reopen(player, file, data)
    assert_whole(player)
    assert named in player.text
    assert player.record.preferences.theme == "dark"
    assert_kept_aside(player, data)


@pytest.mark.parametrize("heading", ["[ledger.solo", "[game.solo"])
def test_a_mistyped_heading_loses_nothing(player, file, heading):
    reopen(player, file, file.read_text().replace(heading, "[x" + heading[1:]).encode())
    assert_whole(player)


def test_with_no_copy_a_wrong_value_is_reset_but_not_silently(player, file):
    player.close()
    forget_copies(player.folder)
    file.write_text(file.read_text().replace("zoom=100", "zoom=abc"))
    player.open()
    assert player.tally == (2, 1, 2)
    assert "was reset: [preferences] zoom=abc" in player.text


def test_a_fault_in_the_copy_too_is_not_called_restored(player, file):
    player.close()
    for path in player.folder.rglob("*.ini"):
        path.write_text(path.read_text().replace("zoom=100", "zoom=abc"))
    player.open()
    assert "was reset" in player.text
    player.choose("Deutsch")
    assert "wurde zurückgesetzt" in player.text


def test_a_missing_file_is_restored(player, file):
    player.close()
    file.unlink()
    player.open()
    assert_whole(player)
    assert "was missing" in player.text
    player.click("Dismiss")
    assert "was missing" not in player.text


def test_no_damaged_file_is_ever_overwritten(tmp_path):
    for turn in range(2):
        for path in (tmp_path / "bagels.ini", own_file(tmp_path, ".ini")):
            path.parent.mkdir(exist_ok=True)
            path.write_text(f"{path.name} {turn}")
        store = Store(tmp_path)
        (report,) = store.load()
        assert not report.restored
        store.save(store.record)
    assert len({path.read_text() for path in tmp_path.glob("*damaged*")}) == 4


def test_a_newer_file_is_left_alone(player, file):
    data = file.read_bytes().replace(b"format=5", b"format=6")
    reopen(player, file, data)
    assert "not saving" in player.text
    player.guess("123")
    assert "You cracked it" in player.text
    player.restart()
    assert file.read_bytes() == data


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_linked_file_stays_a_link(player, file, tmp_path):
    file.symlink_to(file.rename(tmp_path / "synced.ini"))
    player.restart()
    assert file.is_symlink()
    assert_whole(player)


def spliced(start, length, patch):
    data = SAMPLE.read_bytes()
    start %= len(data)
    return data[:start] + patch + data[start + length :]


patches = st.binary(max_size=4) | st.text("0123456789Xfpb[]=._- \n", max_size=4).map(str.encode)


@settings(max_examples=300)
@given(st.binary() | st.builds(spliced, st.integers(0, 10**5), st.integers(0, 4), patches))
def test_any_bytes_load_as_a_record_that_can_be_saved_and_read_again(data):
    with tempfile.TemporaryDirectory() as name:
        Path(name, "bagels.ini").write_bytes(data)
        store = Store(Path(name))
        newer = [report for report in store.load() if report.problem is FileProblem.NEWER]
        store.save(store.record)
        again = [
            each for each in reports(Path(name)) if each.problem is not FileProblem.UNKNOWN_GAME
        ]
        assert (saved(Path(name)), again) == (store.record, newer)
