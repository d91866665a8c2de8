"""The list of every screen and dialog. Each function reaches one from a game that has not begun.

They use keys and commands, and no label, so that they work in any language.
"""

from pathlib import Path

from bagels.core import modes
from bagels.core.challenge import Challenge
from bagels.core.course import Safe
from bagels.core.game import Game
from bagels.core.modes import GameSlot
from bagels.core.rules import CLASSIC, Rules
from bagels.core.tricks import HARD, MIXED
from bagels.learn.stops import STOPS
from bagels.progress.screen import reset_tallies
from bagels.progress.trend import TrendCard
from bagels.shell import commands as cmd
from bagels.storage.exports import Exported, write_export
from bagels.storage.schema import FileProblem, LoadReport, Stored
from bagels.text.language import tr
from bagels.worksheet.problems import mixed_sheet, stage_sheet
from bagels.worksheet.screen import project, turn_to
from bagels.worksheet.shelf import shelve, shelved
from tests.classroom import CLASS, choose_files, enrol, give_course, open_safe, run_of
from tests.player import TODAY

CATALOGUE = {}
SIX_ROWS = Challenge(CLASSIC, "358", ("452", "590", "345", "716", "129", "804"), HARD)
LONGEST_NAME = "Wolfeschlegelsteinhausenbergerdorff, Max"
LOSS = "541G238G160G328G954G475G"


def listed(reach):
    CATALOGUE[reach.__name__.replace("_", "-")] = reach
    return reach


def by_keys(name, keys, command=None):
    def reach(player):
        player.ask(*keys)
        if command:
            player.do(command)

    CATALOGUE[name] = reach


def in_mode(name, mode, keys="", rules=CLASSIC):
    def reach(player):
        player.choose_rules(rules)
        player.choose_mode(mode)
        player.wait_for_coach()
        player.ask(*keys)

    CATALOGUE[name] = reach


def press(player, text, comment=""):
    player.click(tr(text, comment))


# Playing
by_keys("first-game", "")
by_keys("first-clue", "345G")
by_keys("legend", "345G678G")
by_keys("refusal", "345G345G")
by_keys("question", "345G678G?")
by_keys("hint", "345G678G???")
by_keys("won", "345G123G")
by_keys("lost", LOSS)
by_keys("giving-up", "345GN")
in_mode("daily", modes.DAILY, "012G")
in_mode("daily-puzzle", modes.DAILY_PUZZLE)
in_mode("hiding", modes.FRIEND, "45")
in_mode("setting-a-challenge", modes.CHALLENGE, "456G")
in_mode("leading", modes.COMPUTER, "BG")
in_mode("leading-conflict", modes.COMPUTER, "BGBGBGBG")
in_mode("solve", modes.SOLVE, "456BG123PG")
in_mode("by-position", modes.SOLO, "3456G", Rules(4, clues="by-position"))
in_mode("eight-emoji", modes.SOLO, "34567890G", Rules(8, symbols="emoji"))


@listed
def verdict(player):
    player.ask(*"345G678G", "Ctrl+6", *"901G132G123G")
    game = CLASSIC, player.phase.game.turns
    player.qtbot.waitUntil(lambda: game in player.controller.state.verdicts, timeout=60_000)


@listed
def warning(player):
    player.controller.alert(LoadReport(FileProblem.DAMAGED, Path("bagels.damaged-1.ini"), True))


@listed
def puzzle(player):
    player.open_slot(GameSlot.of_challenge(SIX_ROWS))


@listed
def place_values(player):
    puzzle(player)
    player.prefer(place_values=True)


@listed
def wrong_answer(player):
    puzzle(player)
    player.guess("351")


@listed
def pretending(player):
    puzzle(player)
    player.ask("Q", "I", "Ctrl+4")


@listed
def brackets_on_the_secret(player):
    puzzle(player)
    player.ask("Alt+1", "Ctrl+8", "Alt+2")


@listed
def broken_by_pretending(player):
    puzzle(player)
    player.ask("Q", "I", *(f"Ctrl+{digit}" for digit in player.phase.game.turns[0].guess))


@listed
def solved(player):
    puzzle(player)
    player.guess("358")


@listed
def solution(player):
    puzzle(player)
    player.guess("358")
    player.ask("R", "PgDown")


# Looking back
by_keys("review", LOSS + "R")
by_keys("review-details", LOSS + "RD")
by_keys("ways", "W")
by_keys("ways-with-games", "345GW")


@listed
def progress(player):
    player.ask(*"345G123GN", *LOSS, "F4")
    player.qtbot.waitUntil(lambda: player.window.findChild(TrendCard).trend.costs, timeout=60_000)


@listed
def progress_after_a_reset(player):
    player.ask(*"345G123GN", "F4")
    player.run(reset_tallies, kinds=[GameSlot()])


@listed
def progress_in_puzzles(player):
    solution(player)
    player.ask("F4")


# Learning
@listed
def path(player):
    give_course(player, CLASS["Isla"].course)
    player.prefer(topping="chocolate", hat="pirate-hat")
    player.press("L")


@listed
def my_bagel(player):
    path(player)
    press(player, "My Bagel")


def at_stop(name, stop, *keys, before="", safe=None):
    def reach(player):
        waiting = [safe] if safe else []
        open_safe(player, stop, *run_of(before).safes, *waiting)
        player.ask(*keys)

    CATALOGUE[name] = reach


ALONE = Safe(Game(CLASSIC, SIX_ROWS.secret).scored(*SIX_ROWS.rows[:5]))
at_stop("give-the-clues", "clues")
at_stop("real-game", "game-1", *"45G46G")
at_stop("together", "cross-out")
at_stop("counting", "count-up", "PgDown")
at_stop("what-if-together", "what-if", "H", "H", "H")
at_stop("safe", "swap", before="T", safe=ALONE)
at_stop("gold", "swap", *"358G", before="T", safe=ALONE)
at_stop("no-gold", "swap", *"351G358G", before="T", safe=ALONE)
at_stop("prize", "count-up", *"358G", before="T101", safe=ALONE)
at_stop("prove-it", "prove-it", "Ctrl+4", safe=ALONE)


# Dialogs
by_keys("how-to-play", "", cmd.HOW_TO_PLAY)
by_keys("about", "", cmd.ABOUT)
by_keys("custom-rules", "", cmd.CUSTOM_RULES)
by_keys("play-a-challenge", "", cmd.PASTE_CHALLENGE)
by_keys("worksheets", "", cmd.WORKSHEETS)


@listed
def keys(player):
    player.do(cmd.HOW_TO_PLAY)
    press(player, "Keys")


@listed
def earlier_sheets(player):
    if not shelved(player.folder)[0]:
        for sheet in mixed_sheet(CLASSIC, MIXED, 4, seed=1), stage_sheet(STOPS["swap"], seed=1):
            shelve(player.folder, sheet, TODAY)
    player.do(cmd.WORKSHEETS)
    press(player, "Earlier Sheets…")


@listed
def projected_puzzle(player):
    player.run(project, sheet=mixed_sheet(CLASSIC, MIXED, 4, seed=1))
    player.run(turn_to, number=3)


@listed
def projected_exercise(player):
    player.run(project, sheet=stage_sheet(STOPS["clues"], seed=1))


# A class. These come last, because the name stays above the board from here on.


@listed
def players(player):
    roster = player.window.players.roster
    if not roster.shared:
        enrol(player.folder, CLASS | {LONGEST_NAME: CLASS["Ben"], "نور (3B)": CLASS["Isla"]})
        roster.remove(roster.create("Ash"))
    player.window.players.show_changes()
    player.do(cmd.PLAYERS)


def from_players(name, button):
    def reach(player):
        players(player)
        press(player, button)

    CATALOGUE[name] = reach


from_players("rename", "Rename…")
from_players("removed-players", "Removed Players…")


@listed
def add_players(player):
    players(player)
    press(player, "Add…")
    player.dialog.focusWidget().setPlainText("Sam\nSam\nBen\nCleo")


@listed
def class_list(player):
    players(player)
    press(player, "Add…")
    text = "Class 4B\nNo,Surname,Forename,DOB\n1,Fox,Ida,03/05/2017\n2,Hale,Tom,11/12/2016"
    player.dialog.focusWidget().setPlainText(text)


from_players("choose-pin", "New PIN…")


@listed
def arrivals(player):
    players(player)
    path = player.folder.parent / "laptops.bagels"
    names = ("kwame", "Hawthorne", "Player 1", "Zed", LONGEST_NAME)
    write_export(path, [Exported(name, Stored(CLASS["Chloé"]), ()) for name in names], {})
    press(player, "Import…")
    choose_files(player, path, player.folder / "bagels.ini")


@listed
def imported(player):
    players(player)
    path = player.folder.parent / "class.bagels"
    write_export(path, [Exported("Ben", Stored(CLASS["Ben"]), ())], {})
    press(player, "Import…")
    choose_files(player, path)
    player.dialog.accept()


def of_the_class(name, command, *keys):
    def reach(player):
        players(player)
        player.dialog.reject()
        player.activate()
        player.do(command)
        player.press(*keys)

    CATALOGUE[name] = reach


of_the_class("who-is-playing", cmd.WHO_IS_PLAYING)
of_the_class("all-players", cmd.ALL_PLAYERS)
of_the_class("pupil", cmd.ALL_PLAYERS, "Down", "Return")
