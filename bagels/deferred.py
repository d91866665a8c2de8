"""What a plain launch does not load. `deferred.hints` imports that module when it is first used.

Every other import of the game is at the top of its file.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    # The coach
    "advice": "bagels.coach.advice",
    "coach_service": "bagels.app.coaching.service",
    "coach_tasks": "bagels.app.coaching.tasks",
    "hints": "bagels.app.coaching.hints",
    "practice": "bagels.app.coaching.practice",
    "reviewing": "bagels.app.coaching.reviewing",
    "beat_words": "bagels.ui.text.coach.beats",
    "hint_words": "bagels.ui.text.coach.hints",
    "review_words": "bagels.ui.text.coach.review",
    "group_words": "bagels.ui.text.coach.groups",
    # The course
    "path": "bagels.ui.learn.page",
    "lessons": "bagels.core.lessons",
    "choice": "bagels.ui.panels.choice",
    "pips": "bagels.ui.learn.pips",
    "lesson_speech": "bagels.ui.text.lesson_speech",
    "lesson_words": "bagels.ui.text.lessons",
    "lesson_answers": "bagels.app.learning.answers",
    "lesson_flow": "bagels.app.learning.flow",
    # The history
    "history_keeper": "bagels.app.history_keeper",
    "progress_view": "bagels.app.progress_view",
    "progress_commands": "bagels.ui.commands.progress",
    "progress": "bagels.ui.progress.page",
    "queries": "bagels.coach.queries",
    # What opens on request
    "daily": "bagels.core.daily",
    "dialogs": "bagels.ui.dialogs.opener",
    "banner": "bagels.ui.widgets.banner",
    "confetti": "bagels.ui.widgets.confetti",
    "pages": "bagels.ui.strip.pages",
    "menu_items": "bagels.ui.menu_items",
    "result": "bagels.ui.panels.result",
    "result_words": "bagels.ui.text.results",
    "notebook": "bagels.ui.panels.notebook",
    "review": "bagels.ui.panels.review",
    "grades": "bagels.ui.board.grades",
    "name_tag": "bagels.ui.widgets.name_tag",
    "standings": "bagels.ui.standings.page",
    "ways": "bagels.ui.ways.page",
    "worksheet": "bagels.startup.worksheet",
    # What only a second launch or an error needs
    "console": "bagels.startup.console",
    "qt_failure": "bagels.startup.qt_failure",
    "local_socket": "bagels.startup.local_socket",
    "log": "bagels.startup.log",
    # What needs Qt, which the API and --help do without
    "launch": "bagels.startup.launch",
    "notice_words": "bagels.ui.text.notices",
}

if TYPE_CHECKING:
    from bagels.app import history_keeper, progress_view
    from bagels.app.coaching import hints, practice, reviewing
    from bagels.app.coaching import service as coach_service
    from bagels.app.coaching import tasks as coach_tasks
    from bagels.app.learning import answers as lesson_answers
    from bagels.app.learning import flow as lesson_flow
    from bagels.coach import advice, queries
    from bagels.core import daily, lessons
    from bagels.startup import console, launch, local_socket, log, qt_failure, worksheet
    from bagels.ui import menu_items
    from bagels.ui.board import grades
    from bagels.ui.commands import progress as progress_commands
    from bagels.ui.dialogs import opener as dialogs
    from bagels.ui.learn import page as path
    from bagels.ui.learn import pips
    from bagels.ui.panels import choice, notebook, result, review
    from bagels.ui.progress import page as progress
    from bagels.ui.standings import page as standings
    from bagels.ui.strip import pages
    from bagels.ui.text import lesson_speech
    from bagels.ui.text import lessons as lesson_words
    from bagels.ui.text import notices as notice_words
    from bagels.ui.text import results as result_words
    from bagels.ui.text.coach import beats as beat_words
    from bagels.ui.text.coach import groups as group_words
    from bagels.ui.text.coach import hints as hint_words
    from bagels.ui.text.coach import review as review_words
    from bagels.ui.ways import page as ways
    from bagels.ui.widgets import banner, confetti, name_tag
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(name)
        return import_module(_MODULES[name])
