"""Text reaches whoever started the game, with or without a console."""

import ctypes
import sys
from unittest.mock import Mock

import pytest

from bagels.__main__ import main
from bagels.shell.console import show_text


def remove_console(monkeypatch, platform):
    """Return a stand-in for Windows's message box."""
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    return ctypes.windll.user32.MessageBoxW


def test_text_and_errors_go_to_their_own_streams_with_one_newline(capsys):
    show_text("usage\n")
    show_text("bad flag", is_error=True)
    assert capsys.readouterr() == ("usage\n", "bad flag\n")


@pytest.mark.parametrize(("is_error", "icon"), [(False, 0x40), (True, 0x10)])
def test_windows_shows_a_message_box_when_there_is_no_stream(is_error, icon):
    with pytest.MonkeyPatch.context() as monkeypatch:
        message_box = remove_console(monkeypatch, "win32")
        show_text("text", is_error)
    message_box.assert_called_once_with(None, "text", "bagels-game", icon)


def test_a_closed_stream_elsewhere_is_harmless():
    with pytest.MonkeyPatch.context() as monkeypatch:
        message_box = remove_console(monkeypatch, "linux")
        show_text("text")
    message_box.assert_not_called()


def test_windows_is_told_when_qt_does_not_load(folder):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setitem(sys.modules, "bagels.shell.launch", None)
        message_box = remove_console(monkeypatch, "win32")
        assert main(["--config-dir", str(folder)]) == 1
    assert "a library that Qt needs is missing" in message_box.call_args.args[1]
