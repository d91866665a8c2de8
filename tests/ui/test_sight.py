"""Contrast, themes, zoom, and that nothing is clipped."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QApplication

from bagels import Clue
from bagels.widgets.painting import unit
from bagels.widgets.theme import DARK, LIGHT, clue_colours, high_contrast

HIGH = high_contrast("#000000", "#ffffff")


def contrast(*colours):
    """WCAG 2's ratio."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK, HIGH])
def test_all_text_has_enough_contrast(theme):
    assert contrast("black", "white") == pytest.approx(21)
    clues = [clue_colours(theme, clue) for clue in Clue]
    grounds = (theme.window, theme.card, theme.tile)
    grounds += (theme.accent_soft, theme.coach_soft, theme.good_soft)
    colours = (theme.accent, theme.coach, theme.good, theme.bad, theme.secret)
    pairs = [(ground, ink) for ground in grounds for ink in (theme.text, theme.muted, *colours)]
    for pair in (*pairs, *clues, *((colour, theme.on_colour) for colour in colours)):
        assert contrast(*pair) >= 4.5, pair


def background(player):
    QApplication.processEvents()
    image = player.window.centralWidget().grab().toImage()
    return image.pixelColor(2, image.height() // 2).name()


def test_the_theme_is_chosen_and_remembered(player):
    assert background(player) == LIGHT.window
    player.choose("Dark")
    player.restart()
    assert background(player) == DARK.window
    player.choose("System")
    assert background(player) == LIGHT.window


def test_zoom_scales_the_window_and_its_text(player):
    before = unit(player.button("Go"))
    player.press("Ctrl+-", "Ctrl+-")
    assert unit(player.button("Go")) < before
    player.choose("Actual Size", "Zoom In", "Zoom In")
    assert unit(player.button("Go")) > before


def test_a_large_system_font_is_respected(launch, qapp):
    qapp.setFont(QFont(qapp.font().family(), 11))
    assert unit(launch().button("Go")) >= 15


def test_tab_goes_round_in_reading_order_and_the_focus_shows(player):
    names = []
    looks = set()
    for _ in range(20):
        player.press("Tab")
        focus = player.window.focusWidget()
        names.append(focus.accessibleName() or focus.text())
        image = player.window.grab().toImage()
        looks.add(bytes(image.constBits()))
    keypad = [*"123456789", "Move left", "0", "Move right"]
    bar = ["New Game", "Hint", "Marking Tools", "Ways to Play"]
    strip = ["Teach Me"]
    assert names == [*keypad, "Erase", "Go", *strip, *bar, "Guesses and clues"]
    assert len(looks) == 20
    assert focus.focusPolicy() & Qt.FocusPolicy.TabFocus


def test_zoom_steps_through_the_released_sizes_and_stops_at_each_end(player):
    player.press(*["Ctrl+-"] * 3)
    zooms = []
    for _ in range(9):
        zooms.append(player.saved.preferences.zoom)
        player.press("Ctrl+=")
    assert zooms == [80, 90, 100, 110, 125, 150, 175, 200, 200]
