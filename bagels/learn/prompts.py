"""What the coach says while a safe is being opened."""

from bagels.core.draft import BLANK
from bagels.core.game import Mark
from bagels.core.marks import Marks
from bagels.core.rules import Rules
from bagels.hints.words import break_in, break_speech, help_speech
from bagels.learn.clues import GivingClues, guiding_beat
from bagels.learn.cracking import Cracking
from bagels.learn.proving import Proving
from bagels.learn.stops import STRIKES, results
from bagels.learn.together import Guided, marks_wanted, must_pretend
from bagels.model.state import State
from bagels.shell import commands as cmd
from bagels.text.language import Count, labelled, listed, tr
from bagels.text.symbols import CodeFormatter, clue_word
from bagels.text.tricks import beat_text
from bagels.widgets.actions import Command
from bagels.widgets.face import Mood, Speech


def prompt(state: State, format_code: CodeFormatter) -> Speech | None:
    """Return the path's own words for the strip, or None to leave it to the board."""
    board = state.top_as(Cracking)
    phase = state.phase
    if isinstance(phase, GivingClues):
        return _about_clues(state, phase, format_code)
    if isinstance(board, Guided):
        return _guiding(state, board, format_code)
    if isinstance(board, Proving) and not phase.game.helped:
        return _about_proof(state, board, format_code)
    return None


def resting(state: State) -> Speech:
    """Return what is said when nothing else is. With no words, the strip shows the legend."""
    board = state.top_as(Cracking)
    game = state.game
    if BLANK not in Marks(game).code and not board.stop.rules:
        return Speech(tr("Press Go!"))
    if isinstance(board, Guided):
        return Speech(tr("You can finish it!"), mood=Mood.MISSED if board.stray else Mood.ASKING)
    if game.marks or results(board.stop, board.run_in(state.record)):
        return Speech()
    if board.stop.rules:
        first = not game.turns and not board.tricks
        return Speech(tr("Type any guess, and press Go.") if first else "")
    text = tr("Mark what you find out. Then type the code.")
    return Speech(
        tr("Give every clue, then press Go.") if not board.tricks else text, mood=Mood.ASKING
    )


def tool_wanted(state: State) -> Command | None:
    """Return the tool that the coach is waiting for the player to choose."""
    if must_pretend(state):
        return cmd.WHAT_IF
    marks = marks_wanted(state)
    return cmd.TOOL[marks[0].tool] if marks and marks[0].tool is not state.tool else None


def _choose(button: str) -> str:
    return tr("Press “{button}”", "as in: In").format(button=button)


def _about_clues(state: State, phase: GivingClues, format_code: CodeFormatter) -> Speech:
    rules = phase.game.rules
    board = state.top_as(Cracking)
    safe = board.safe_in(state.record)
    talk = state.coaching.talk
    button = clue_word(rules, phase.missing) if phase.missing else cmd.GO.text
    if talk and talk.beat and talk.replay:
        again = safe.wrong.count(phase.game.turns[phase.row].guess) > 1
        title = labelled(tr("Not quite"), _choose(button)) if again else tr("Not quite")
        return Speech(beat_text(talk.beat, rules, format_code), title, Mood.MISSED)
    if not (safe.together or talk):
        return Speech() if phase.row else resting(state)
    text = beat_text(guiding_beat(phase), rules, format_code)
    return Speech(text, _choose("⌫" if phase.spare else button), Mood.ASKING)


def _guiding(state: State, board: Guided, format_code: CodeFormatter) -> Speech | None:
    game = state.game
    if not state.coaching.speaking:
        beat = break_in(game) if game.pretend else None
        return beat and break_speech(beat, game, format_code, checked=True)
    said = help_speech(state.coaching, game, format_code)
    if tool := tool_wanted(state):
        said = Speech(said.text, _choose(tool.text), Mood.ASKING)
    elif marks := marks_wanted(state):
        said = Speech(said.text, _how_to_mark(state, marks, game.rules, format_code), Mood.ASKING)
    return said._replace(mood=Mood.MISSED) if board.stray else said


def _how_to_mark(
    state: State, marks: tuple[Mark, ...], rules: Rules, format_code: CodeFormatter
) -> str:
    first = marks[0]
    beat = state.coaching.talk and state.coaching.talk.beat
    lit = [(state.game.turns[row].guess[at], at) for row, at in (beat.tiles if beat else ())]
    symbols = listed(format_code(rules, mark.symbol) for mark in marks)
    if first.index is None or (first.symbol, first.index) in lit:
        return tr("Press the lit {symbols}", "as in: 4 and 5").format(symbols=symbols)
    return tr("Press the lit place") if state.board.picked is None else _choose(symbols)


def _about_proof(state: State, board: Proving, format_code: CodeFormatter) -> Speech | None:
    safe = board.safe_in(state.record)
    talk = state.coaching.talk
    if talk and talk.beat:
        title = tr("Miss {number} of {count}").format(number=len(safe.wrong), count=Count(STRIKES))
        return Speech(beat_text(talk.beat, safe.game.rules, format_code), title, Mood.MISSED)
    if board.unproved:
        text = tr("Choose the rows that show it. Then press That's Why.")
        return Speech(text, tr("How do you know?"), Mood.ASKING)
    if safe.game.pretend is not None or board.picked is not None:
        return None
    if BLANK not in Marks(safe.game).code:
        return Speech(tr("Press Go!"), tr("Proved!"), Mood.CHEERING)
    if safe.proved:
        return Speech(tr("What can you mark next?"), tr("Proved!"), Mood.CHEERING)
    text = tr("Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.")
    return Speech(text, mood=Mood.ASKING)
