"""Sentences that are declared where Qt is not loaded, and translated when they are shown."""

from enum import Enum
from typing import NamedTuple

PLURAL = 1  # lupdate takes a third argument to mean that the sentence has plural forms


class Sentence(NamedTuple):
    text: str
    comment: str  # for the translator, with an example
    plural: bool


class Message(Enum):
    """Each member's value is a sentence. `text.language.translated` puts it into words."""

    value: Sentence


def sentence(text: str, comment: str = "", plural: int = 0) -> Sentence:
    """tools/translate.py has lupdate collect the calls of this function."""
    return Sentence(text, comment, bool(plural))
