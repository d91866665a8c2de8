"""Sentences that are declared where Qt is not loaded, and translated when they are shown."""

from enum import Enum
from typing import NamedTuple

PLURAL = 1  # lupdate takes a third argument to mean that the sentence has plural forms


class Sentence(NamedTuple):
    text: str
    comment: str  # for the translator, with an example
    plural: bool


class Message(Enum):
    """An enum of sentences, which `text.language.translated` puts into the player's language."""

    value: Sentence


def sentence(text: str, comment: str = "", plural: int = 0) -> Sentence:
    """Declare a sentence, so that tools/translate.py collects it for translation."""
    return Sentence(text, comment, bool(plural))
