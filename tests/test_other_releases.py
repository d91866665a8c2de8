"""A launch finds the game that is open, whichever release that is."""

import shutil
import subprocess
import sys
import tempfile

import pytest

from bagels.startup.request import read_wanted
from tests.desktop import GAME, ROOT, wait_for


def unpack(commit, folder):
    archive = folder.with_suffix(".zip")
    command = ["git", "archive", "-o", archive, commit, "bagels", "resources"]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, check=False).returncode:
        pytest.skip("needs the project's git history")
    shutil.unpack_archive(archive, folder)
    return str(folder)


def test_an_earlier_release_comes_forward_with_the_flags(desktop, folder, tmp_path):
    release = unpack("3e737d8", tmp_path / "release")
    with tempfile.TemporaryDirectory() as runtime:
        desktop.env["XDG_RUNTIME_DIR"] = runtime
        command = (sys.executable, "-P", "-m", "bagels", "--config-dir", folder)
        earlier = desktop.launch(*command, PYTHONPATH=release)
        desktop.run("xdotool", "getactivewindow", "windowminimize", "--sync")
        second = desktop.start(*GAME, "--config-dir", folder, "--length", "4")
        assert second.wait(30) == 0
        wait_for(lambda: desktop.title() == "Four Digits – Bagels")
        assert earlier.poll() is None


def test_this_release_comes_forward_for_the_one_before(desktop, folder, tmp_path):
    release = unpack("b31c2e4", tmp_path / "release")
    with tempfile.TemporaryDirectory() as runtime:
        desktop.env["XDG_RUNTIME_DIR"] = runtime
        desktop.launch(*GAME, "--config-dir", folder)
        command = (sys.executable, "-P", "-m", "bagels", "--config-dir", folder, "--solve")
        assert desktop.start(*command, PYTHONPATH=release).wait(30) == 0
        wait_for(lambda: desktop.title() == "Solve · Classic – Bagels")


@pytest.mark.parametrize("request_line", ["", "duel", "solo.3_unknown", "daily.x.2027-13-01"])
def test_a_later_releases_request_for_an_unknown_game_asks_for_nothing(request_line):
    assert read_wanted(request_line) is None
