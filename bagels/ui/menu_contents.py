"""Which commands are in which menu."""

from collections.abc import Callable, Iterator
from itertools import groupby

from bagels.app.view_state import Can, ViewState
from bagels.core.modes import MODES
from bagels.core.preferences import LANGUAGES
from bagels.ui.command import Item, Menu
from bagels.ui.commands import Commands
from bagels.ui.text.language import language_name, tr


def menus(commands: Commands, view: Callable[[], ViewState]) -> list[Menu]:
    def game() -> Iterator[Item]:
        reviews = (commands.review_last, commands.solution)
        review = next((each for each in reviews if each.needs in view().can), commands.review)
        yield from (commands.new_game, commands.hint, review, commands.share, None)
        yield Menu(tr("Play", "menu"), play)
        yield Menu(tr("Rules"), commands.for_rules)
        yield from (None, commands.history, commands.statistics, commands.worksheets)
        yield from (None, commands.quit)

    def play() -> Iterator[Item]:
        yield commands.ways._replace(needs=Can.ALWAYS)
        for way, modes in groupby(MODES.values(), lambda mode: mode.way):
            yield from (None, *map(commands.for_mode, modes)) if way else ()
        yield from (None, commands.paste_challenge, commands.copy_challenge, None)
        others = [slot for slot in view().under_way if slot != view().slot]
        yield Menu(tr("Unfinished Games"), lambda: map(commands.for_slot, others))

    def looks() -> Iterator[Item]:
        yield commands.notebook
        yield commands.switch(tr("Legend"), "legend")
        yield None
        themes = {"system": tr("System", "theme"), "light": tr("Light"), "dark": tr("Dark")}
        yield from (commands.choice(text, "theme", theme) for theme, text in themes.items())
        yield from (None, commands.zoom_in, commands.zoom_out, commands.actual_size)
        yield from (commands.full_screen, None)
        yield commands.switch(tr("Animations"), "animations")
        yield Menu(tr("Language"), languages)

    def languages() -> Iterator[Item]:
        return (commands.choice(language_name(code), "language", code) for code in LANGUAGES)

    def options() -> Iterator[Item]:
        yield commands.switch(tr("Assist (marks games as helped)"), "assist")
        yield commands.switch(tr("Ask Before Giving Up"), "ask_before_giving_up")
        yield commands.switch(tr("Place Values"), "place_values")

    return [
        Menu(tr("Game"), game),
        Menu(tr("View"), looks),
        Menu(tr("Options"), options),
        Menu(tr("Help"), lambda: (commands.help, commands.settings_folder, commands.about)),
    ]
