"""What the coach says at one time."""

from typing import NamedTuple

from bagels.ui.style.face import Mood


class Speech(NamedTuple):
    text: str = ""
    title: str = ""
    mood: Mood = Mood.CALM
