"""Whose work is this? A child's laptop may know them by another name than the class list does."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from bagels.core.names import name_key, same_name
from bagels.storage.exports import Exported
from bagels.storage.roster import Player
from bagels.text.language import tr
from bagels.text.names import plain_name, player_name
from bagels.widgets.dialog import Dialog, Standard
from bagels.widgets.fields import Chooser
from bagels.widgets.lists import on_card
from bagels.widgets.parts import Label, Part, Scroller


def likely(name: str, vacant: Sequence[Player]) -> list[Player]:
    """List those whose names have every word of this one, whatever its accents. Namesakes lead."""
    fitting = [each for each in vacant if _words(name) <= _words(each.name)]
    return sorted(fitting, key=lambda each: not same_name(each.name, name))


def _words(name: str) -> set[str]:
    bare = "".join(each for each in name_key(name) if not unicodedata.combining(each))
    return set(re.findall(r"\w+", bare)) or {name}


def match(
    parent: QWidget,
    strangers: Sequence[Exported],
    vacant: Sequence[Player],
    then: Callable[[dict[str, Player]], None],
) -> None:
    """Give `then` the place of each stranger that has one, by id. It asks unless that is plain."""
    places = {}
    for stranger in strangers:
        found = likely(stranger.name, vacant)
        alone = sum(same_name(each.name, stranger.name) for each in strangers) == 1
        if len(found) == 1 and alone and same_name(found[0].name, stranger.name):
            places[stranger.id] = found[0]
    unsure = [each for each in strangers if each.id not in places]
    left = [each for each in vacant if each not in places.values()]
    if unsure and left:
        WhoseWork(parent, unsure, left, lambda chosen: then(places | chosen)).present(
            34, 12 + 4 * len(unsure)
        )
    else:
        then(places)


class WhoseWork(Dialog):
    def __init__(
        self,
        parent: QWidget,
        strangers: Sequence[Exported],
        vacant: Sequence[Player],
        then: Callable[[dict[str, Player]], None],
    ) -> None:
        super().__init__(parent, tr("Whose Work Is This?"), Standard.Cancel)
        about = tr("These names have come in. Is each a new player, or someone on your list?")
        self.column.addWidget(Label(about))
        content = Part()
        grid = content.spaced(QGridLayout(content), gap=0.4, margin=0.4)
        names = [tr("A new player"), *(plain_name(each.name) for each in vacant)]
        self._choices: dict[str, Chooser] = {}
        free = list(vacant)
        for row, stranger in enumerate(strangers):
            guess = next(iter(likely(stranger.name, free)), None)
            free = [each for each in free if each != guess]
            field = self._choices[stranger.id] = Chooser(soft=True)
            field.show_choices(stranger.name, names, vacant.index(guess) + 1 if guess else 0)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(Label(player_name(stranger.name)), row, 0)
            grid.addWidget(field, row, 1)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        grid.setRowStretch(len(strangers), 1)
        self.column.addWidget(on_card(Scroller(content)), 1)
        self.add_answer(tr("Import")).setDefault(True)
        self._choices[strangers[0].id].setFocus()
        fields = self._choices.items()
        self.accepted.connect(
            lambda: then({each: vacant[field.index - 1] for each, field in fields if field.index})
        )
