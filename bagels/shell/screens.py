"""The list of screens, and of the commands that lead from one feature to another.

Each entry is "module:name", which is loaded when it is first used. So a plain launch loads only the
game, and no feature has to import another in order to open it.
"""

from importlib import import_module
from typing import Any

from bagels.shell import commands as cmd

# Each is a subclass of Screen, under the name that its ScreenState gives.
SCREENS = {
    "play": "bagels.play.screen:PlayScreen",
    "review": "bagels.review.screen:ReviewScreen",
    "ways": "bagels.ways.screen:WaysScreen",
    "progress": "bagels.progress.screen:ProgressScreen",
    "who": "bagels.players.who:WhoScreen",
    "all players": "bagels.players.screen:AllPlayersScreen",
    "pupil": "bagels.players.screen:PupilScreen",
    "sheet": "bagels.worksheet.screen:SheetScreen",
    "path": "bagels.learn.path_screen:PathScreen",
    "wardrobe": "bagels.learn.path_screen:WardrobeScreen",
    "safe": "bagels.learn.safe_screen:SafeScreen",
}

# Each is a function that takes the App. These work on every screen:
EVERYWHERE = {
    cmd.PLAYERS: "bagels.players.dialogs:manage_players",
    cmd.WHO_IS_PLAYING: "bagels.players.who:open_who",
    cmd.ALL_PLAYERS: "bagels.players.screen:open_all_players",
    cmd.WORKSHEETS: "bagels.worksheet.dialogs:choose_worksheet",
    cmd.HOW_TO_PLAY: "bagels.help.how_to_play:show_how_to_play",
    cmd.SETTINGS_FOLDER: "bagels.help.about:show_settings_folder",
    cmd.ABOUT: "bagels.help.about:show_about",
    cmd.READ_ALOUD: "bagels.voice.reader:read_aloud",
}

# These too, once it is known who is playing:
FOR_A_PLAYER = {
    cmd.WAYS: "bagels.ways.screen:open_ways",
    cmd.PASTE_CHALLENGE: "bagels.ways.dialogs:paste_challenge",
    cmd.CUSTOM_RULES: "bagels.ways.dialogs:choose_custom_rules",
    cmd.PROGRESS: "bagels.progress.screen:open_tally",
    cmd.HISTORY: "bagels.progress.screen:open_games",
    cmd.PAST_DAILIES: "bagels.progress.screen:open_calendar",
    cmd.HAND_IN: "bagels.players.transfer:hand_in",
    cmd.LEARN: "bagels.learn.path_screen:open_path",
}

# And these where a screen asks for them, with `Screen.link`:
LINKS = {
    cmd.REVIEW: "bagels.review.screen:open_review",
    cmd.SOLUTION: "bagels.review.screen:open_review",
    cmd.TEACH_ME: "bagels.learn.path_screen:begin_path",
    cmd.PRACTISE_TRICK: "bagels.learn.path_screen:practise_trick",
    cmd.PROJECT_STAGE: "bagels.worksheet.screen:project_stage",
    cmd.PRINT_STAGE: "bagels.worksheet.dialogs:choose_worksheet",
}

# These ask for the teacher's PIN, if there is one.
GUARDED = (cmd.PLAYERS, cmd.ALL_PLAYERS, cmd.WORKSHEETS, cmd.SETTINGS_FOLDER)

# This is called at a launch that names no player, with what to open once one is chosen.
ASK_WHO = "bagels.players.who:ask_who"

# This is called once, when the player first wants everything read aloud.
READ_EVERYTHING = "bagels.voice.reader:follow_aloud"


def load(entry: str) -> Any:
    module, _, name = entry.partition(":")
    return getattr(import_module(module), name)
