"""The system refuses to write."""

import importlib
import os
import pkgutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import bagels
from tests.records import reports, wins

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and users")

resource = pytest.importorskip("resource")

NOBODY = 65534


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:  # unlike tmp_path, any user can reach it
        yield Path(name)


def load_the_whole_game():
    """Another user may not be able to read the checkout, or Python's own folder."""
    for module in pkgutil.walk_packages(bagels.__path__, "bagels."):
        importlib.import_module(module.name)


@contextmanager
def read_only(folder):
    folder.chmod(0o555)
    root = os.geteuid() == 0
    if root:  # whom permissions do not stop
        load_the_whole_game()
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if root:
            os.setresuid(0, 0, 0)
        folder.chmod(0o755)


@contextmanager
def no_room(folder):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def saved_wins(folder):
    assert not reports(folder)
    return wins(folder)


@pytest.mark.parametrize(
    ("trouble", "cause"), [(read_only, "Permission denied"), (no_room, "File too large")]
)
def test_it_plays_says_so_once_and_saves_when_it_can(player, folder, trouble, cause):
    player.guess("123")
    with trouble(folder):
        player.press("N")
        assert f"cannot save in {folder}: {cause}" in player.text
        player.click("Dismiss")
        player.guess("123")
        assert "cannot save" not in player.text
    assert (player.tally, saved_wins(folder)) == ((2, 0, 2), 1)
    player.press("N")
    assert saved_wins(folder) == 2


def test_the_warning_goes_once_all_is_saved(player, folder):
    with no_room(folder):
        player.guess("456")
    assert "cannot save" in player.text
    player.guess("789")
    assert "cannot save" not in player.text
