"""The page of the ways to play."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from bagels.core import modes
from bagels.core.advancing import daily_code
from bagels.core.rules import EMOJI, TWO_DIGITS, Rules
from tests.player import TODAY

READING_ORDER = [
    *("Learn", "Solo", "Rules: Classic", "Daily", "Daily Puzzle: Easy Puzzle", "Puzzles"),
    *(
        "Difficulty: Easy",
        "With a Friend",
        "Challenge",
        "You Lead",
        "Solve",
        "Back",
        "Players…",
        "Progress",
    ),
]


def settle():
    for _ in range(4):
        QApplication.processEvents()


def name(button):
    return button.accessibleName() or button.text()


def visit(player, *keys):
    settle()
    visited = []
    for key in keys:
        player.press(key)
        visited.append(name(player.window.focusWidget()))
    return visited


def card(player, title):
    """What it says, under its title."""
    return [label.text() for label in player.labels(player.button(title).parent())][1:]


def items(player, button):
    player.click(button)
    menu = QApplication.activePopupWidget()
    found = {action.text().replace("&", ""): action for action in menu.actions() if action.text()}
    menu.hide()
    return found


def pick(player, button, item):
    items(player, button)[item].trigger()


def title(player):
    return player.window.windowTitle().removesuffix(" – Bagels")


def test_tab_reads_the_buttons_in_order(player):
    player.press("W")
    shown = [each for each in player.window.findChildren(QAbstractButton) if each.isVisible()]
    assert sorted(map(name, shown)) == sorted(READING_ORDER)
    assert visit(player, *["Tab"] * 14) == [*READING_ORDER[1:], "Learn"]


def test_the_hard_rules_and_the_hard_grade_have_different_names(player):
    player.press("W")
    assert not items(player, "Classic").keys() & items(player, "Easy").keys()
    pick(player, "Classic", "Strict")
    assert player.record.rules.hard


def test_a_click_on_a_cards_words_or_picture_presses_it(player):
    for part in (0.1, 0.6):
        player.press("W")
        settle()
        button = player.button("Daily")
        point = button.rect().center()
        point.setX(round(button.width() * part))
        at = button.mapTo(player.window, point)
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        assert title(player).startswith("Daily")
        player.choose("Solo")


def test_the_game_underneath_waits_and_takes_no_keys(player):
    player.guess("456")
    player.click("Ways to Play")
    assert "Game waiting" in card(player, "Solo")
    player.type("7n")
    player.press("Return")
    assert player.rows == [("456", "Bagels"), ("[X]XX", "")]


@pytest.mark.parametrize(
    ("guesses", "badge"),
    [
        (("012",), "Game waiting"),
        ((daily_code(TODAY),), "Won today"),
        (("012", "013", "014", "015", "016", "017"), "Lost today"),
    ],
)
def test_the_daily_card_says_how_today_stands(player, guesses, badge):
    player.press("W")
    player.click("Daily")
    player.guess(*guesses)
    player.choose("Solo")
    player.press("W")
    line = "A code and a puzzle each day, the same for everyone."
    assert card(player, "Daily") == [line, badge]
    assert player.button("Daily").accessibleDescription() == f"{line} {badge}"
    player.click("Daily")
    assert tuple(turn.guess for turn in player.phase.game.turns) == guesses


@pytest.mark.parametrize(
    ("rules", "item"),
    [(EMOJI, "Emoji"), (Rules(5, guesses=9), "Five different digits, 9 guesses")],
)
def test_play_says_that_a_game_is_waiting_only_if_it_leads_there(player, rules, item):
    player.choose_rules(rules)
    player.guess("45678"[: rules.length])
    player.press("W")
    assert "Game waiting" in card(player, "Solo")
    player.choose("Two Digits")
    assert card(player, "Solo") == ["Find two different digits in six guesses."]
    pick(player, "Two Digits", f"{item} · Game waiting")
    assert "Game waiting" in card(player, "Solo")
    player.click("Solo")
    assert (player.record.slot.rules, len(player.rows)) == (rules, 2)


@pytest.mark.parametrize(
    ("preset", "meaning"),
    [
        ("Classic", "Find three different digits in six guesses."),
        ("Strict", "Every guess must fit all the clues so far."),
        ("Beginner", "Each place gets its own clue, in order."),
    ],
)
def test_a_preset_says_what_it_means(player, preset, meaning):
    player.press("W")
    assert items(player, "Classic")[preset].toolTip().endswith(meaning)
    pick(player, "Classic", preset)
    assert card(player, "Solo") == [meaning]
    assert player.button(f"Rules: {preset}").accessibleDescription().endswith(meaning)


def test_custom_rules_are_named_on_the_card(player):
    player.press("W")
    player.choose_rules(Rules(5, guesses=9))
    assert card(player, "Solo") == ["Five different digits, 9 guesses."]
    assert items(player, "Rules: Custom")["Custom…"].isChecked()


def test_a_puzzle_by_keyboard_does_not_follow_the_rules_of_solo(player):
    player.press("W")
    for reach in (("Right", "Down"), ("Tab",) * 4):
        player.press(*reach, "Space")
        menu = QApplication.activePopupWidget()
        for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
            QTest.keyClick(menu, key)
    assert title(player) == "Two Digits"
    player.press("Up", "Return")
    player.wait_for_coach()
    assert title(player) == "Medium Puzzle · Classic"
    player.press("W", "Esc")
    assert (player.row, player.record.rules.length) == ("[X]XX", 2)


def test_the_grade_starts_from_the_puzzle_under_way(player):
    player.choose("Medium Puzzle")
    player.wait_for_coach()
    rows = player.rows
    player.choose("Solo")
    player.restart()
    player.press("W")
    assert "Game waiting" in card(player, "Puzzles")
    pick(player, "Medium", "Hard")
    assert "Game waiting" not in card(player, "Puzzles")
    pick(player, "Hard", "Medium · Game waiting")
    player.click("Puzzles")
    assert player.rows == rows


def test_the_card_chooses_the_length_and_other_rules_leave_it_alone(player):
    player.choose("Medium Puzzle")
    player.wait_for_coach()
    player.press("W")
    pick(player, "Medium", "Easy")
    pick(player, "Classic", "Emoji")
    pick(player, "Easy", "4 digits")
    player.click("Puzzles")
    assert title(player) == "Easy Puzzle · Four Digits"
    player.restart()
    player.choose("Hard Puzzle")
    assert title(player) == "Hard Puzzle · Four Digits"


@pytest.mark.parametrize(
    ("button", "mode", "keys"),
    [("Solve", modes.SOLVE, "456BG"), ("You Lead", modes.COMPUTER, "BG")],
)
def test_a_small_card_returns_to_its_game_whatever_the_rules(player, button, mode, keys):
    player.press("W")
    player.click(button)
    player.wait_for_coach()
    player.ask(*keys)
    rows = player.rows
    player.choose("Solo", "Two Digits")
    player.press("W")
    assert card(player, button) == ["Game waiting"]
    player.click(button)
    player.wait_for_coach()
    assert (player.record.slot.mode, player.rows) == (mode, rows)


def test_with_a_friend_offers_its_waiting_game_first(player):
    player.press("W")
    assert list(items(player, "Challenge")) == ["Set a Challenge", "Play a Challenge…"]
    player.click("With a Friend")
    player.guess("987", "456")
    player.choose_rules(TWO_DIGITS)
    player.press("W")
    assert card(player, "With a Friend") == ["Game waiting"]
    player.click("With a Friend")
    assert (title(player), player.rows[0]) == ("With a Friend · Classic", ("456", "Bagels"))


def test_the_arrows_go_where_they_point(player):
    player.press("W")
    assert visit(player, "Up", "Down", "Up", "Right", "Down", "Down", "Down", "Down") == [
        *("Learn", "Daily", "Learn", "Solo", "Rules: Classic", "Puzzles", "Difficulty: Easy"),
        "You Lead",
    ]
    assert visit(player, "Left", "Up", "Up", "Up")[::3] == ["Challenge", "Learn"]
    player.window.resize(360, 640)
    assert visit(player, "Down", "Right", "Left", "Down", "Down", "Down", "Down") == [
        *("Solo", "Rules: Classic", "Solo", "Daily", "Puzzles", "With a Friend", "You Lead")
    ]
    player.press("Esc", "Right")
    assert player.row == "X[X]X"


def test_f3_leaves_after_a_win(player):
    player.guess("123")
    player.press("W", "F3")
    assert player.button("Share")


def test_the_focus_reaches_the_board_only_with_the_coachs_answer(player):
    player.press("W")
    player.click("Puzzles")
    assert player.window.focusWidget().accessibleName() == "Thinking…"
    assert player.heard == "Easy Puzzle · Classic."
    player.wait_for_coach()
    assert player.window.focusWidget().accessibleName() == "Guesses and clues"
    assert player.heard.startswith("Only one code fits.")
