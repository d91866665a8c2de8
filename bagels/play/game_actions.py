"""New Game, Share and Copy, which the game in progress and its review both offer."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QApplication

from bagels.core.notices import Notice, Topic
from bagels.core.phases.base import Can
from bagels.model import games
from bagels.model.state import State
from bagels.play import words
from bagels.shell import commands as cmd
from bagels.shell.screen import App
from bagels.text.language import tr
from bagels.widgets.actions import Action
from bagels.widgets.dialog import confirm


def sharing_actions(app: App, state: State) -> Iterator[Action]:
    if Can.SHARE in state.phase.allows:
        tip = tr("Copy the result, to paste into a message")
        yield Action(cmd.SHARE, partial(_share, app, state), tip)
    if Can.COPY_CHALLENGE in state.phase.allows:
        yield Action(cmd.COPY_CHALLENGE, partial(copy_challenge, app))


def _share(app: App, state: State) -> None:
    QApplication.clipboard().setText(words.shared_result(state.slot, state.game))
    app.tell(Notice(Topic.RESULT_COPIED))


def copy_challenge(app: App) -> None:
    app.controller.run(games.offer_challenge)
    notice = app.controller.state.notice
    if notice and notice.topic is Topic.CHALLENGE_COPIED:
        QApplication.clipboard().setText(notice.text)


def new_game_action(app: App, state: State) -> Action:
    return Action(cmd.NEW_GAME, partial(_new_game, app), words.new_game_cost(state.record))


def _new_game(app: App) -> None:
    record = app.controller.state.record
    if not record.phase.at_stake and not record.phase.holds_work:
        app.controller.run_on_game_seen(games.new_game)
        return
    question, verb = words.giving_up_question(record)
    give_up = partial(_give_up, app, games.identity(record))
    confirm(app.window, question, verb, give_up, tr("Keep Playing"))


def _give_up(app: App, asked_about: object) -> None:
    controller = app.controller
    controller.catch_up()
    if games.identity(controller.state.record) != asked_about:
        return  # a second launch has switched the game meanwhile
    controller.run(games.new_game)
    if Can.SEE_SOLUTION in controller.state.phase.allows:  # whoever gives up has asked for it
        app.links[cmd.SOLUTION]()
