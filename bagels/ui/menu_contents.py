"""Which commands are in which menu."""

from collections.abc import Callable, Iterator
from itertools import groupby

from bagels.app.view_state import ViewState
from bagels.assets import languages
from bagels.core.modes import MODES
from bagels.core.phases.kinds import Can
from bagels.core.preferences import ThemeChoice
from bagels.ui.commands.command import Command, Item, Menu
from bagels.ui.commands.table import Commands
from bagels.ui.text.language import language_name, tr


def menus(commands: Commands, view: Callable[[], ViewState]) -> list[Menu]:
    def game() -> Iterator[Item]:
        reviews = (commands.past.review_last, commands.past.solution)
        review = next((each for each in reviews if each.needs in view().can), commands.past.review)
        yield from (
            commands.play.new_game,
            commands.play.undo,
            commands.coach.hint,
            commands.coach.guess,
            review,
            commands.past.share,
            None,
        )
        yield commands.learn.path
        yield Menu(tr("Play", "menu"), modes)
        yield Menu(tr("Rules"), commands.choose.all_rules)
        yield from (None, commands.open.players, commands.open.progress, commands.open.worksheets)
        yield from (None, commands.open.quit)

    def modes() -> Iterator[Item]:
        yield commands.open.ways._replace(needs=Can.ALWAYS)
        for way, its_modes in groupby(MODES.values(), lambda mode: mode.way):
            if way:
                yield None
                yield from map(commands.choose.mode, its_modes)
        yield from (None, commands.open.paste_challenge, commands.past.copy_challenge, None)
        others = [slot for slot in view().under_way if slot != view().slot]
        yield Menu(tr("Unfinished Games"), lambda: map(commands.choose.slot, others))

    def looks() -> Iterator[Item]:
        yield commands.coach.notebook
        yield commands.choose.switch(tr("Legend"), lambda now, on: now._replace(legend=on))
        yield None
        yield theme(tr("System", "theme"), "system")
        yield theme(tr("Light"), "light")
        yield theme(tr("Dark"), "dark")
        yield from (
            None,
            commands.window.zoom_in,
            commands.window.zoom_out,
            commands.window.actual_size,
        )
        yield from (commands.window.full_screen, None)
        yield commands.choose.switch(tr("Animations"), lambda now, on: now._replace(animations=on))
        yield Menu(tr("Language"), language_choices)

    def theme(text: str, choice: ThemeChoice) -> Command:
        return commands.choose.value(text, lambda now: now._replace(theme=choice))

    def language(text: str, code: str) -> Command:
        return commands.choose.value(text, lambda now: now._replace(language=code))

    def language_choices() -> Iterator[Item]:
        yield language(tr("System", "language"), "system")
        for code in languages():
            yield language(language_name(code), code)

    def options() -> Iterator[Item]:
        yield commands.choose.switch(
            tr("Assist (marks games as helped)"), lambda now, on: now._replace(assist=on)
        )
        yield commands.choose.switch(
            tr("Place Values"), lambda now, on: now._replace(place_values=on)
        )

    return [
        Menu(tr("Game"), game),
        Menu(tr("View"), looks),
        Menu(tr("Options"), options),
        Menu(
            tr("Help"),
            lambda: (commands.open.help, commands.open.settings_folder, commands.open.about),
        ),
    ]
