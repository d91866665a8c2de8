"""The path, in the real window."""

from dataclasses import replace
from random import Random

import pytest

from bagels.core.course import Course, Run, Safe
from bagels.core.game import Game, Mark
from bagels.core.marks import Shows
from bagels.core.rules import CLASSIC, TWO_DIGITS, Rules
from bagels.learn.dealing import boards, safe_at
from bagels.learn.pictures import OpeningSafe
from bagels.learn.stops import PATH, STAGES
from bagels.learn.together import marks_wanted
from bagels.storage.history import History
from tests.classroom import add, give_course, open_safe, run_of
from tests.pupil import Pupil

SAME_SPOT = Game(CLASSIC, "042").scored("738", "682", "614", "905")
TOGETHER = Game(TWO_DIGITS, "32", helped=True).scored("45", "42", "35")


@pytest.mark.parametrize(("mouse", "language", "width"), [(False, "en", 360), (True, "ar", 900)])
def test_the_whole_path_leads_to_a_hard_puzzle_and_changes_no_tally(player, mouse, language, width):
    player.rand_below = Random(width).randrange
    player.click("Teach Me")
    player.prefer(language=language, animations=False)
    player.window.resize(width, 700)
    pupil = Pupil(player, mouse)
    for stop in PATH:
        assert player.controller.state.board.stop is stop
        pupil.finish()
        pupil.go_on()
    player.wait_for_coach()
    assert player.record.slot.mode.name == "puzzle-hard"
    assert player.saved.course.stars == {stage.name: 3 for stage in STAGES}
    assert (player.saved.preferences.topping, player.saved.preferences.hat) == ("stardust", "crown")
    assert (player.saved.ledgers, History(player.folder).every_game()) == ({}, [])


def test_the_clues_begin_with_one_and_pico_again_and_again_opens_nothing(player):
    open_safe(player, "clues", Safe(Game(CLASSIC, "123").scored("451", "167", "890")))
    assert (player.face_up, player.rows) == ("The secret code is 1 2 3.", [("451", "")])
    player.ask(*"PGPG")
    assert player.said == "Not quite\n1 is in the code, in the same place. That earns a Fermi."
    assert player.rows == [("451", "Pico"), ("167", "")]
    player.ask(*"FB")
    assert player.said == "Bagels is only for a row with no Fermi and no Pico."
    player.ask(*"GBG")
    assert (player.headline, "Good try!" in player.text) == ("Open!", True)


def test_together_the_coach_shows_and_the_child_marks(player):
    open_safe(player, "cross-out", Safe(TOGETHER, together=True))
    assert player.said.split("\n") == [
        "Press the lit 4 and 5",
        "Bagels! Nothing in this row is in the code. Cross out 4 and 5.",
    ]
    player.click_tile(2, 2)  # 2 is in the code
    assert (player.phase.game.marks, player.window.frame.strip.face.mood.name) == (set(), "MISSED")
    player.click_clues(1)
    assert player.said.startswith("Only Ones Left\nWith 4 crossed out, only 2 is left")
    player.press("Return")
    assert player.said.startswith("Press “Here”")
    assert player.marks(2) == [Shows.OUT, Shows.NOTHING]
    player.click("Show Me")
    assert player.pencilled == "?2"
    player.guess("32")
    assert "Teamwork!" in player.text
    assert player.window.frame.page.header_widget.accessibleName().startswith("Three more")


def test_a_wrong_code_shows_its_row_and_the_same_safe_goes_on(player):
    open_safe(player, "same-spot", Safe(SAME_SPOT))
    player.guess("642")
    assert player.said.startswith("Not quite\nIf this were the code, row 2 would earn Fermi Fermi")
    player.guess("642", "042")
    assert "Good try!" in player.text
    assert player.saved.course.runs["same-spot"].safes[-1].wrong == ("642",)


def test_hint_uses_no_later_trick_and_the_safe_no_longer_counts(player):
    open_safe(player, "same-spot", Safe(SAME_SPOT))
    assert "What If" not in player.buttons
    while not player.phase.game.helped:
        player.ask("H")
    assert player.headline == "Just for practice"
    player.guess("042")
    assert "Good try!" in player.text


def test_the_game_opens_where_it_was_closed(player):
    player.press("L")
    player.restart()
    assert player.headline == "Crack the safes"
    open_safe(player, "same-spot", Safe(SAME_SPOT))
    player.click_clues(1)
    player.guess("642")
    player.restart()
    assert (player.headline, player.marks(1)) == ("Open the safe", [Shows.OUT] * 3)
    player.press("Esc")
    player.click("Start")  # the same board, and the miss stays
    assert player.phase.game.turns == SAME_SPOT.turns
    player.guess("042")
    player.restart()
    assert "Good try!" in player.text
    player.click("Back to the Path", "Back")
    player.restart()
    assert player.headline == "Guess 1 of 6"


def test_a_class_is_asked_who_is_playing_and_then_goes_on_in_their_safe(player):
    add(player, "Ben")
    open_safe(player, "same-spot", Safe(SAME_SPOT))
    player.launch()
    assert player.headline == "Who is playing?"
    player.press("Return")
    assert player.headline == "Open the safe"


@pytest.mark.parametrize("animations", [True, False])
def test_the_third_safe_holds_the_prize_which_the_bagel_wears_everywhere(player, animations):
    player.prefer(animations=animations)
    open_safe(player, "swap", *run_of("T011").safes, Safe(SAME_SPOT))
    player.guess("042")
    assert "You won: Stardust!" in player.text
    assert player.said == "You earned two stars. With no miss, you earn three stars."
    assert (player.window.findChild(OpeningSafe)._opening.done < 1) == animations
    player.click("Back to the Path")
    assert player.figure("Stars") == 2
    player.click("Back")
    assert player.window.frame.strip.face.outfit.topping == "stardust"
    add(player, "Ben")
    player.launch()
    outfits = [player.window.frame.page.names.item(row).outfit.topping for row in (0, 1)]
    assert outfits == ["stardust", ""]


def test_my_bagel_offers_only_what_has_been_won(player):
    give_course(player, Course({"clues": 1, "cross-out": 2, "swap": 3}))
    player.press("L")
    player.click("My Bagel", "Sprinkles", "Party Hat", "Stardust")
    assert not player.button("Prove It").isEnabled()
    assert (player.saved.preferences.topping, player.saved.preferences.hat) == (
        "stardust",
        "party-hat",
    )
    player.click("Party Hat", "Back")
    assert (player.headline, player.saved.preferences.hat) == ("Crack the safes", "")


def test_a_real_game_stops_a_guess_that_a_row_rules_out_and_a_loss_leads_on(player):
    open_safe(player, "game-1", Safe(Game(Rules(2, guesses=2), "12")))
    player.guess("34", "35")
    assert "row 1 would earn Fermi, not Bagels" in player.said
    assert (player.lit, player.headline) == ([1], "Guess 2 of 2")
    player.press("Return")  # it is stopped only once
    player.click("Next: Cross Out")
    assert (player.headline, player.saved.ledgers) == ("Open it together", {})


def test_a_passed_stage_begins_afresh_and_keeps_its_best_stars(player):
    give_course(player, Course({"swap": 3}, {"swap": run_of("T111")}))
    Pupil(player).open("Swap")
    run = player.saved.course.runs["swap"]
    assert (run.number, [safe.together for safe in run.safes]) == (1, [True])
    assert player.saved.course.stars == {"swap": 3}


def test_the_arrows_follow_the_road(player):
    player.press("L", "Right", "Right", "Down")
    assert player.window.focusWidget().text() == "Same Spot"


def test_a_listener_hears_the_rows_and_then_the_coach(player):
    open_safe(player, "cross-out", Safe(TOGETHER, together=True))
    for part in "Row 2: 4 2: one Fermi.", "Row 1: 4 5: Bagels.", "Cross out 4 and 5.":
        assert part in player.heard


def test_cant_tell_yet_says_why_and_shows_two_codes_but_never_the_answer(player):
    open_safe(player, "same-spot", Safe(SAME_SPOT))
    player.mark(Mark("9", None, True))
    player.ask("H", "H")
    assert (
        player.said == "Can't Tell Yet\nThis row does not say which of 9, 0 and 5 earns its clue."
    )
    player.ask("H")
    assert player.said.endswith("Both dashed codes fit what is lit, but only one has 9.")
    codes = [row.symbols for row in player.model.rows if row.dashed]
    assert (["9" in code for code in codes], "042" in codes) == ([True, False], False)


def test_a_change_of_mind_to_bagels_is_no_miss(player):
    open_safe(player, "clues", Safe(Game(CLASSIC, "274").scored("680")))
    player.ask(*"FBG")
    assert "Gold!" in player.text


def test_together_the_keypad_marks_a_lit_digit(player):
    open_safe(player, "cross-out", Safe(TOGETHER, together=True))
    player.click("4")
    assert player.phase.game.marks == {Mark("4", None, False)}


def test_together_a_tile_that_is_lit_before_its_turn_leads_on_to_its_tool(player):
    open_safe(player, "cross-out", Safe(TOGETHER, together=True))
    player.click_clues(1)
    player.click_tile(2, 2)
    assert player.said.startswith("Press “Here”")
    assert player.marks(2) == [Shows.OUT, Shows.NOTHING]


def test_together_only_the_keys_that_the_coach_waits_for_can_be_pressed(player):
    open_safe(player, "cross-out", Safe(TOGETHER, together=True))
    assert [key for key in "0123456789" if player.button(key).isEnabled()] == ["4", "5"]
    player.guess("32")
    assert (player.row, player.saved.course.runs["cross-out"].safes[-1].wrong) == ("[X]X", ())


@pytest.mark.parametrize("stage", STAGES[1:-1], ids=lambda stage: stage.name)
def test_together_whatever_the_coach_says_to_press_is_lit_and_makes_its_mark(player, stage):
    pupil = Pupil(player)
    for game in (game for level in range(3) for game in boards(stage, level, together=True)):
        open_safe(player, stage.name, Safe(replace(game, helped=True), together=True))
        while not player.phase.over:
            wanted = [it for it in marks_wanted(pupil.state)[:1] if it.index is not None]
            if wanted and player.said.startswith("Press the lit place"):
                assert wanted[0].index in player.window.showing.emphasis.places
            elif wanted and player.said.startswith("Press the lit"):
                lit = [(row.symbols[at], at) for row in player.model.rows for at in row.lit_places]
                assert (wanted[0].symbol, wanted[0].index) in lit
            pupil.move()


def test_a_miss_after_hint_lights_what_it_speaks_of(player):
    open_safe(player, "clues", Safe(Game(CLASSIC, "029").scored("349")))
    player.ask(*"HFPG")
    assert player.said == "Not quite\n3 and 4 are not in the code, so they earn nothing."
    assert player.model.rows[0].lit_places == {0, 1}


def test_a_second_miss_on_a_row_points_at_the_key(player):
    open_safe(player, "clues", Safe(Game(CLASSIC, "123").scored("451")))
    player.ask(*"FGBG")
    assert player.said.startswith(
        "Not quite: Press “Pico”\n1 is in the code, but in another place."
    )


def test_a_clue_for_each_digit_is_put_right(player):
    open_safe(player, "clues", Safe(Game(CLASSIC, "123").scored("456")))
    player.ask(*"BF")
    assert player.said == "Bagels is only for a row with no Fermi and no Pico."
    player.ask("G")
    assert player.said.startswith("Not quite")


def test_after_three_misses_in_a_row_the_child_is_sent_to_a_grown_up(player):
    open_safe(player, "same-spot", *run_of("00").safes, Safe(SAME_SPOT))
    player.guess("642", "042")
    assert player.said == "This is tricky. Ask a grown-up to try one with you."


def test_a_hint_about_an_earlier_trick_still_leaves_the_gold(player):
    open_safe(player, "same-spot", Safe(SAME_SPOT))
    player.ask(*"HH")
    assert (player.headline, bool(player.phase.game.marks)) == ("Open the safe", True)
    player.guess("042")
    assert "Gold!" in player.text


def test_go_takes_the_marked_places_for_the_blanks(player):
    open_safe(player, "same-spot", Safe(SAME_SPOT.with_marks([Mark("2", 2, True)])))
    player.guess("04")
    assert player.headline == "Open!"


def test_marks_that_fill_the_code_replace_a_row_typed_earlier(player):
    open_safe(player, "cross-out", Safe(Game(TWO_DIGITS, "32").scored("45", "42", "35")))
    player.type("52")
    player.mark(Mark("3", 0, True))
    player.mark(Mark("2", 1, True))
    player.click("Go")
    assert "Gold!" in player.text


def test_only_the_missing_digit_need_be_typed(player):
    marks = Mark("0", 0, True), Mark("2", 2, True)
    open_safe(player, "same-spot", Safe(SAME_SPOT.with_marks(marks)))
    player.guess("4")
    assert "Gold!" in player.text


@pytest.mark.parametrize("stage", STAGES[1:-1], ids=lambda stage: stage.name)
@pytest.mark.parametrize("first", [(), ("Q",)])
def test_hint_alone_never_wins_gold(player, stage, first):
    open_safe(player, stage.name, safe_at(stage, 0, Run(), Random(1)))
    player.ask(*first)
    while "?" in player.pencilled or player.phase.game.pretend is not None:
        player.ask("H")
    assert player.headline == "Just for practice"


def test_together_the_lit_tiles_are_those_to_press(player):
    open_safe(player, "count-up")
    while not (wanted := marks_wanted(player.controller.state)):
        player.click("Next")
    lit = {row.symbols[place] for row in player.model.rows for place in row.lit_places}
    assert lit <= {mark.symbol for mark in wanted} == set(player.window.showing.emphasis.symbols)


def test_doing_as_hints_what_if_says_makes_no_real_mark(player):
    open_safe(player, "what-if", safe_at(STAGES[-2], 0, Run(), Random(1)))
    while not ((talk := player.controller.state.coaching.talk) and len(talk.beat.pretend) > 1):
        player.ask("H")
    before = player.phase.game.marks
    player.run(player.window.showing.make_mark, mark=talk.beat.pretend[-1])
    assert player.phase.game.marks == before
