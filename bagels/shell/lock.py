"""The teacher's lock: asking for the PIN, and choosing one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bagels.core.notices import Notice, Refusal, Topic
from bagels.core.sentences import Message, sentence
from bagels.shell.players import FAMILY, Players
from bagels.storage.pin import hashed, keep_pin, kept_pin, matches
from bagels.text.language import tr
from bagels.widgets.dialog import LineDialog

_SHORTEST = 4


class PinTopic(Message):
    WRONG = sentence("That is not the PIN.")
    TOO_SHORT = sentence("A PIN needs at least four digits.")


def as_teacher(parent: QWidget, players: Players, then: Callable[[], object]) -> None:
    """Do something at once if there is no PIN, and otherwise once it has been given."""

    def check(pin: str) -> None:
        if not matches(pin, kept):
            raise Refusal(Notice(PinTopic.WRONG))

    if kept := kept_pin(players.roster.folder):
        dialog = LineDialog(parent, tr("For Grown-Ups"), tr("Type the teacher's PIN."), check)
        dialog.line.setEchoMode(dialog.line.EchoMode.Password)
        dialog.accepted.connect(then)
        dialog.present(26)
    else:
        then()


def choose_pin(parent: QWidget, players: Players) -> None:
    def keep(pin: str) -> None:
        if len(pin.strip()) < _SHORTEST:
            raise Refusal(Notice(PinTopic.TOO_SHORT))
        try:
            keep_pin(players.roster.folder, hashed(pin))
        except OSError as error:
            raise Refusal(Notice(Topic.PLAYERS_UNCHANGED, str(error.strerror))) from None

    prompt = tr("Choose a PIN. It keeps pupils out of the class list, the results and the answers.")
    LineDialog(parent, tr("For Grown-Ups"), prompt, keep).present(28)


def offer_pin(parent: QWidget, players: Players) -> None:
    """Ask for a PIN if the players have become a class, and have none."""
    if len(players.listed()) > FAMILY and not kept_pin(players.roster.folder):
        choose_pin(parent, players)
