"""Maximising and full screen, under a real window manager."""

import shutil

from bagels.shell import commands as cmd
from tests.desktop import GAME, require, wait_for, xdotool_name
from tests.records import loaded


def state(desktop):
    window = desktop.run("xdotool", "getactivewindow")
    flags = desktop.run("xprop", "-id", window, "_NET_WM_STATE")
    if "FULLSCREEN" in flags:
        return "full screen"
    return "maximised" if "MAXIMIZED" in flags else "ordinary"


def toggle_full_screen(desktop, expected):
    desktop.press(xdotool_name(cmd.FULL_SCREEN.keys[0]))
    wait_for(lambda: state(desktop) == expected)


def maximise(desktop):
    """By a double click on the title bar."""
    window = desktop.run("xdotool", "getactivewindow")
    desktop.run("xdotool", "mousemove", "--window", window, "200", "0")
    desktop.run("xdotool", "mousemove_relative", "--", "0", "-8")
    desktop.run("xdotool", "click", "--repeat", "2", "--delay", "1", "1")
    wait_for(lambda: state(desktop) == "maximised")


def restart(desktop, game, folder):
    desktop.press("ctrl+q")
    assert game.wait(30) == 0
    visits = loaded(folder).computer.visits
    game = desktop.launch(*GAME, "--config-dir", folder)
    # Until its first frame, the window and its manager are still agreeing on its state.
    wait_for(lambda: loaded(folder).computer.visits > visits)
    return game


def test_leaving_full_screen_brings_back_the_window_of_the_last_visit(desktop, folder):
    require(shutil.which("xprop"), "xprop")
    game = desktop.launch(*GAME, "--config-dir", folder)
    toggle_full_screen(desktop, "full screen")
    game = restart(desktop, game, folder)
    toggle_full_screen(desktop, "ordinary")
    maximise(desktop)
    toggle_full_screen(desktop, "full screen")
    game = restart(desktop, game, folder)
    game = restart(desktop, game, folder)
    wait_for(lambda: state(desktop) == "full screen")
    toggle_full_screen(desktop, "maximised")
