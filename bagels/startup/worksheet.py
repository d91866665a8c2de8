"""`--worksheet`: writes the PDF with no window, and leaves an open game alone."""

import random

from bagels.assets import APP_ID
from bagels.coach.sheets import graded_sheet
from bagels.core.puzzles import LEVELS
from bagels.startup.console import show_text
from bagels.startup.qt import start_qt
from bagels.startup.request import Request
from bagels.storage.files import with_ending
from bagels.storage.store import Store
from bagels.ui.text.language import use_language
from bagels.ui.worksheet.paper import usual_size
from bagels.ui.worksheet.pdf import write_worksheet
from bagels.ui.worksheet.puzzle_pages import PER_PAGE


def print_worksheet(request: Request) -> int:
    """Return the exit status."""
    assert request.worksheet
    name, rules, grade, paper = request.worksheet
    app = start_qt(needs_display=False)
    store = Store(request.folder)
    store.load()
    preferences = store.record.preferences
    use_language(preferences.language, app)
    sheet = graded_sheet(rules, [grade] if grade else LEVELS, PER_PAGE, random.getrandbits(64))
    try:
        path = with_ending(name, ".pdf")
        write_worksheet(path, sheet, paper or usual_size(), preferences.place_values)
    except OSError as error:
        show_text(f"{APP_ID}: cannot write {name}: {error.strerror}", is_error=True)
        return 1
    return 0
