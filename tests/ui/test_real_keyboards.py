"""Physical keys under real layouts, on an X server."""

import pytest

from bagels.core.game import Mark
from tests.desktop import GAME, wait_for
from tests.records import saved

# X11 key codes: physical keys, which the layout turns into characters.
TOP_ROW = [19, *range(10, 19)]
KEY_G = 42
KEY_N = 57
SHIFT = 50
COMMA = 59
KEYPAD = [90, 87, 88, 89, 83, 84, 85, 79, 80, 81]
RETURN = 36
KEYPAD_ENTER = 104
LEFT = 113
F2 = 68
CTRL = 37
ALT = 64
SUPER = 133


def start(desktop, folder, layout, *flags):
    desktop.press("Escape")  # the layout sticks only to a keyboard that has been used
    desktop.run("setxkbmap", layout)
    desktop.launch(*GAME, "--config-dir", folder, *flags)


def guesses(folder):
    record = saved(folder)
    return [turn.guess for turn in record.phase.game.turns] if record.games else []


@pytest.mark.parametrize(
    ("layout", "digits", "shift", "go", "left", "new_game"),
    [
        ("us", TOP_ROW, "", KEY_G, f"{SHIFT}+{COMMA}", KEY_N),
        ("us", KEYPAD, "", f"{SHIFT}+{KEY_G}", LEFT, f"{SHIFT}+{KEY_N}"),  # Num Lock is off
        ("fr", TOP_ROW, "", KEYPAD_ENTER, 94, KEY_N),
        ("fr", TOP_ROW, f"{SHIFT}+", RETURN, LEFT, F2),
        ("cz", TOP_ROW, "", RETURN, LEFT, KEY_N),
        ("ru", TOP_ROW, "", KEY_G, LEFT, KEY_N),
        ("ir", TOP_ROW, "", RETURN, LEFT, F2),
    ],
    ids=["us", "keypad", "fr", "fr-shifted", "cz", "ru", "ir"],
)
def test_a_guess_and_a_new_game(desktop, folder, layout, digits, shift, go, left, new_game):
    start(desktop, folder, layout, "--length", "8")
    desktop.press(left, *(f"{shift}{digits[digit]}" for digit in (4, 0, 2, 9, 6, 1, 8, 7)), go)
    wait_for(lambda: guesses(folder) == ["02961874"])
    desktop.press(new_game)
    wait_for(lambda: desktop.title() == "Bagels")  # the question
    desktop.press("Tab", "space")
    wait_for(lambda: saved(folder).tallies)


def test_on_a_french_keyboard_ctrl_and_the_6_key_notes_the_6(desktop, folder):
    start(desktop, folder, "fr")
    desktop.press(*TOP_ROW[1:4], RETURN, f"{CTRL}+{TOP_ROW[6]}")
    wait_for(lambda: saved(folder).games and saved(folder).phase.game.marks)
    assert saved(folder).phase.game.marks == {Mark("6", None, False)}
    assert saved(folder).preferences.zoom == 100


def test_the_desktops_chords_type_nothing_but_altgr_does(desktop, folder):
    start(desktop, folder, "cz", "--length", "8")  # where AltGr and the comma key type "<"
    desktop.press(*(f"{chord}+{TOP_ROW[9]}" for chord in (ALT, SUPER, f"{CTRL}+{ALT}")))
    desktop.press(f"108+{COMMA}", *TOP_ROW[:8], RETURN)
    wait_for(lambda: guesses(folder) == ["12345670"])
