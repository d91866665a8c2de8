"""Contrast, themes, zoom, and that nothing is clipped."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QAbstractButton, QApplication

from bagels import Clue, Rules
from bagels.core import modes
from bagels.core.preferences import LANGUAGES
from bagels.ui.style.painting import unit
from bagels.ui.style.theme import DARK, LIGHT, clue_colours, high_contrast, palette_of, theme_of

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
    grounds = (theme.window, theme.card, theme.tile, clues[0][0])
    pairs = [(ground, ink) for ground in grounds for ink in (theme.text, theme.muted, theme.accent)]
    for pair in (*pairs, *clues, (theme.accent, theme.on_accent)):
        assert contrast(*pair) >= 4.5, pair
    assert theme_of(palette_of(theme)) == theme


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


def assert_nothing_is_clipped(player):
    for _ in range(3):
        QApplication.processEvents()
    for label in player.labels():
        if label.wordWrap():
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
        else:
            assert label.sizeHint().width() <= label.width(), label.text()
    for button in player.window.centralWidget().findChildren(QAbstractButton):
        assert not button.isVisible() or button.height() >= 24


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_nothing_is_clipped_in_the_smallest_window(player, language):
    play = player.controller
    play.prefer(language=language)
    player.window.resize(1, 1)
    player.guess("012", "345")
    player.press("?")
    player.wait_for_coach()
    assert_nothing_is_clipped(player)
    player.guess("", "123")
    player.press("R")
    player.wait_for_coach()
    assert_nothing_is_clipped(player)
    player.press("Esc")
    assert not play.view().coaching.reviewing
    for mode in list(modes.MODES.values()):
        play.choose_mode(mode)
        player.wait_for_coach()
        assert_nothing_is_clipped(player)


def test_eight_places_and_twenty_guesses_fit_a_small_laptop(player):
    rules = Rules(length=8, guesses=20, clues="by-position")
    player.controller.choose_rules(rules)
    player.window.resize(QSize(1366, 700))
    assert_nothing_is_clipped(player)
    board = player.window.area.board
    assert board.verticalScrollBar().maximum() == 0
    assert board.itemDelegate().sizes.roomy


def test_the_row_in_play_is_scrolled_into_view(player):
    player.controller.choose_rules(Rules(guesses=20))
    player.window.resize(1, 1)
    player.guess(*(f"{a}{b}9" for a in "01" for b in "2345678"))
    board = player.window.area.board
    assert board.viewport().rect().contains(board.visualRect(player.model.index(14, 0)))


def test_tab_goes_round_in_reading_order_and_the_focus_shows(player):
    names, looks = [], set()
    for _ in range(16):
        player.press("Tab")
        focus = player.window.focusWidget()
        names.append(focus.accessibleName() or focus.text())
        image = player.window.grab().toImage()
        looks.add(bytes(image.constBits()))
    keypad = [*"123456789", "Move left", "0", "Move right"]
    assert names == [*keypad, "Go", "New Game", "Hint", "Guesses and clues"]
    assert len(looks) == 16
    assert focus.focusPolicy() & Qt.FocusPolicy.TabFocus
