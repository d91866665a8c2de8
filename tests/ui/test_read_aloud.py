"""The speaker button and Read Everything Aloud, heard through a real speech server."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses speech-dispatcher")


def hears(player, server, text):
    player.qtbot.waitUntil(lambda: any(text in line for line in server.heard), timeout=30_000)
    return next(line for line in server.heard if text in line)


def test_the_first_screen_has_no_speaker(player):
    with pytest.raises(ValueError, match="not enough values"):
        player.button("Read Aloud")


def test_the_button_says_a_code_digit_by_digit(speech_server, player):
    player.guess("456", "456")
    player.click("Read Aloud")
    said = hears(player, speech_server, "You already tried")
    assert (
        said
        == "en: 4 5 6: Bagels. Guess 2 of 6. You already tried 4 5 6 in row 1. Type another guess."
    )


def test_everything_new_is_read_in_the_games_language(speech_server, player):
    player.choose("Read Everything Aloud")
    player.prefer(language="de")
    player.restart()
    player.guess("456")
    player.ask("H")
    assert hears(player, speech_server, "Sieh dir Zeile 1 an").startswith("de: ")


@pytest.mark.parametrize("with_server", [True, False])
def test_with_no_voice_the_game_says_what_to_install_and_goes_on(
    player, request, monkeypatch, tmp_path, with_server
):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/none")
    monkeypatch.setenv("SPEECHD_CMD", "/bin/false")  # or the computer's own would be started
    if with_server:  # which has no Spanish
        request.getfixturevalue("speech_server")
    player.prefer(language="es")
    player.press("S")
    player.qtbot.waitUntil(lambda: "speech-dispatcher-espeak-ng" in player.text, timeout=30_000)
    assert "speech-dispatcher" not in player.said  # the child's instruction stays
    player.guess("123")
    assert player.phase.game.won


def test_everything_includes_the_clues_and_the_result(speech_server, player):
    player.choose("Read Everything Aloud")
    hears(player, speech_server, "Guess 1 of 6")
    player.guess("321")
    hears(player, speech_server, "3 2 1: one Fermi, two Picos. Guess 2 of 6.")
    player.guess("123")
    hears(player, speech_server, "You cracked it in two. Well done!")


def test_the_first_safe_can_be_opened_by_ear(speech_server, player):
    player.choose("Read Everything Aloud")
    player.click("Teach Me")
    hears(player, speech_server, "Give the clues. Press")
    while not player.phase.over:  # only one of the coloured keys can be pressed
        (key,) = (it for it in ("Fermi", "Pico", "Bagels", "Go") if player.button(it).isEnabled())
        player.click(key)
    hears(player, speech_server, "Teamwork!")


@pytest.mark.parametrize("speech_server", [2], indirect=True)
@pytest.mark.parametrize("stop", ["S", "Esc", "option", "close", None])
def test_speech_stops(speech_server, player, stop):
    player.choose("Read Everything Aloud")
    hears(player, speech_server, "Guess 1 of 6")
    player.qtbot.wait(300)  # for the server to say that it has begun
    if stop == "option":
        player.choose("Read Everything Aloud")
    elif stop == "close":
        player.window.close()
    elif stop:
        player.press(stop)
    player.qtbot.wait(2500)
    assert speech_server.heard[1:] == ([] if stop else ["END"])


@pytest.mark.parametrize("speech_server", [2], indirect=True)
def test_playing_on_does_not_cut_off_another_programs_speech(speech_server, player):
    player.press("S")
    hears(player, speech_server, "END")
    player.qtbot.wait(300)  # for the server to say that it has ended
    with subprocess.Popen(["spd-say", "--wait", "--language", "en", "Mail"]) as other:
        hears(player, speech_server, "Mail")
        player.guess("456")
        player.press("Esc")
        player.qtbot.waitUntil(lambda: other.poll() is not None, timeout=30_000)
    assert speech_server.heard[2:] == ["en: Mail", "END"]
