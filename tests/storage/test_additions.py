"""A release may add to the file without a new format, so each keeps what it does not know."""

import pytest

from bagels.core.record import Preferences
from bagels.storage.files import read_ini
from tests.records import forget_copies

SOLO = "solo.3_different_counted_digits_6"


def play_on(player, old, new):
    """Edit the file, play another game with it, and return what is then saved."""
    player.guess("123")
    player.close()
    file = player.folder / "bagels.ini"
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    player.open()
    player.press("N")
    player.guess("123")
    assert (player.tally, player.controller.state.alerts) == ((2, 0, 2), ())
    return read_ini(file.read_bytes())


@pytest.mark.parametrize("section", ["player", "preferences", f"ledger.{SOLO}", f"game.{SOLO}"])
def test_an_unknown_key_is_written_back(player, section):
    saved = play_on(player, f"[{section}]\n", f"[{section}]\nsounds=Soft 3\n")
    assert saved[section]["sounds"] == "Soft 3"


@pytest.mark.parametrize("section", ["badges", "tally.race.3_different_counted_digits_6"])
def test_an_unknown_section_is_written_back(player, section):
    saved = play_on(player, "[player]\n", f"[{section}]\nwins=4\n[player]\n")
    assert saved[section] == {"wins": "4"}


def test_an_unknown_language_is_kept_while_the_game_speaks_the_systems(player):
    saved = play_on(player, "language=system", "language=ja_JP")
    assert saved["preferences"]["language"] == "ja_JP"


def test_a_missing_preference_takes_its_default(player):
    player.prefer(animations=False)
    assert play_on(player, "animations=false\n", "")["preferences"]["animations"] == "true"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("table=solo.", "table=race."),
        (f"table={SOLO}", f"table={SOLO}_timed"),
        ("rules=3", "rules=9"),
    ],
)
def test_a_player_left_in_an_unknown_game_is_told(player, old, new):
    player.guess("123")
    player.close()
    forget_copies(player.folder)
    file = player.folder / "bagels.ini"
    file.write_text(file.read_text().replace(old, new))
    player.open()
    assert "does not know, so another game is open" in player.text
    assert (str(player.record.slot), player.tally) == (SOLO, (1, 0, 1))


def test_every_declared_preference_is_saved(player):
    chosen = Preferences("dark", "en", 125, False, True, True, True, True, "chocolate", "crown")
    assert all(ours != default for ours, default in zip(chosen, Preferences(), strict=True))
    player.prefer(**chosen._asdict())
    assert player.saved.preferences == chosen
