"""The words of a game: its heading, its instructions, its result, and what New Game would cost."""

from bagels.core.clues import Clue
from bagels.core.game import Game
from bagels.core.modes import FRIEND, LATE, SOLO, GameSlot
from bagels.core.phases.base import Can, Phase
from bagels.core.phases.guessing import (
    Dealing,
    Guessing,
    Hiding,
    PuzzleOver,
    Puzzling,
    SettingChallenge,
)
from bagels.core.phases.leading import Answering, Checking, LeadingOver, Thinking
from bagels.core.phases.solving import Solving
from bagels.core.record import Record
from bagels.core.rules import Rules
from bagels.core.tally import Outcome
from bagels.model.state import Coaching, State
from bagels.text.language import Count, day_text, figure, listed, sentence_case, sentences, tr
from bagels.text.names import kind_of_code, mode_name, player_name, rules_title, slot_title
from bagels.text.notices import corrections_text
from bagels.text.rows import codes_left_text
from bagels.text.symbols import CodeFormatter, zero_rule
from bagels.text.tricks import verdict_text
from bagels.widgets.face import Mood, Speech

# They differ in shape as well as colour.
_SHARED_CLUES = {Clue.FERMI: "🟩", Clue.PICO: "🔶", Clue.BAGEL: "⚪"}


# The heading


def heading(phase: Phase, coaching: Coaching, format_code: CodeFormatter) -> str:
    game = phase.game
    n = len(game.turns)
    match phase:
        case Guessing():
            text = tr("Guess {number} of {limit}", "as in: Guess 2 of 6")
            return text.format(number=n + 1, limit=game.rules.guesses)
        case Puzzling():
            return tr("Only one code fits")
        case SettingChallenge():
            return tr("Set a challenge")
        case Hiding():
            return tr("Leader, hide a code")
        case Thinking() | Dealing():
            return tr("Thinking…")
        case Checking():
            return tr("Type your code")
        case Answering() if phase.conflict:
            return _conflict(phase.conflict)
        case Answering() if phase.row < n:
            return tr("Answer row {row} again", "as in: row 2").format(row=phase.row + 1)
        case Answering():
            text = tr("Is it {guess}?", "as in: 462")
            return text.format(guess=format_code(game.rules, phase.asked))
        case Solving():
            return _solving(game, coaching)
        case PuzzleOver():
            return tr("You solved it") if game.won else tr("You gave up")
        case LeadingOver() if game.won:
            text = tr("I found it in {count:one|two|three|four|five|six|seven|eight}", "guesses", n)
            return text.format(count=Count(n))
        case LeadingOver():
            return tr("You beat the computer")
    if game.won:
        text = tr("You cracked it in {count:one|two|three|four|five|six|seven|eight}", "guesses", n)
        return text.format(count=Count(n))
    return tr("Not this time") if game.finished else tr("You gave up")


def _conflict(rows: tuple[int, ...]) -> str:
    return tr("That answer cannot occur") if len(rows) == 1 else tr("These answers conflict")


def _solving(game: Game, coaching: Coaching) -> str:
    findings = coaching.findings
    if not game.turns:
        return tr("Solve any game")
    if not findings:
        return tr("Thinking…")
    return _conflict(findings.conflict) if findings.conflict else codes_left_text(findings.possible)


def subheading(slot: GameSlot, phase: Phase) -> str:
    """Say which game this is, and how it will count. A plain game of solo has its goal instead."""
    counts = how_it_counts(slot, phase.game)
    if slot.mode is not SOLO:
        return " · ".join([slot_title(slot) if slot.day else mode_name(slot.mode), *counts])
    if counts or phase.over:
        return " · ".join([rules_title(slot.rules), *counts])
    return goal(slot.rules)


def how_it_counts(slot: GameSlot, game: Game) -> list[str]:
    marks = {
        tr("pretending"): game.pretend is not None,
        tr("helped"): game.helped,
        tr("second try"): game.retried and game.won,
        tr("not tallied"): slot.counted and not game.tallied,
    }
    return [mark for mark, holds in marks.items() if holds]


def header_figures(state: State) -> dict[str, object]:
    slot = state.slot
    tally = state.record.tally_on(slot, state.today)
    figures: dict[str, object] = {tr("Wins"): tally.wins, tr("Losses"): tally.losses}
    match slot.mode.tally:
        case "none":
            return {}
        case "puzzles" if not slot.day:
            return {
                tr("First try"): tally.wins - tally.helped,
                tr("Help or retry", "puzzles solved with either"): tally.helped,
                tr("Gave up"): tally.losses,
            }
        case "computer":
            figures = {tr("Found"): tally.wins, tr("Missed"): tally.losses}
    return figures if slot.mode.late else figures | {tr("Streak"): tally.streak}


# What to do


def goal(rules: Rules) -> str:
    n = rules.length
    texts = (
        tr("Find the secret code: {count:one|two|three|four|five|six} different digit(s).", "", n),
        tr("Find the secret code: {count:one|two|three|four|five|six} different emoji.", "", n),
        tr(
            "Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.",
            "",
            n,
        ),
        tr(
            "Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.",
            "",
            n,
        ),
    )
    return texts[kind_of_code(rules)].format(count=Count(n))


def code_has(rules: Rules) -> str:
    n = rules.length
    texts = (
        tr("A code has {count:one|two|three|four|five|six} different digit(s).", "", n),
        tr("A code has {count:one|two|three|four|five|six} different emoji.", "", n),
        tr("A code has {count:one|two|three|four|five|six} digit(s) that may repeat.", "", n),
        tr("A code has {count:one|two|three|four|five|six} emoji that may repeat.", "", n),
    )
    return texts[kind_of_code(rules)].format(count=Count(n))


def instruction(phase: Phase, format_code: CodeFormatter) -> str:
    game = phase.game
    what_code = code_has(game.rules)
    match phase:
        case Guessing():
            return ""
        case Dealing():
            return tr("Making up a puzzle.")
        case SettingChallenge():
            return sentences(tr("Type a code, then press Go to copy the challenge."), what_code)
        case Hiding():
            return sentences(
                tr("While the guesser looks away, type a code, then press Go."), what_code
            )
        case Checking() if phase.corrections:
            wrong = corrections_text(phase.corrections, game.rules, format_code)
            return sentences(wrong, tr("Press Go to put that right and carry on."))
        case Checking():
            return tr("I will show you which answer was wrong.")
        case Answering() if phase.conflict:
            rows = [row + 1 for row in phase.conflict]
            return tr(
                "No code fits row(s) {rows}. Pick a row and correct it, or type your code.",
                "as in: 1 and 3",
                len(rows),
            ).format(rows=listed(rows))
        case Answering() if game.turns:
            return tr("Give the clues that this guess earns, then press Go.")
        case Answering():
            give = tr("Give the clues that my guess earns, then press Go.")
            return sentences(tr("Think of a code."), what_code, give)
        case Solving() if not game.turns:
            text = tr("Type a guess, give the clues that it earned, then press Go.")
            return sentences(text, what_code)
        case Solving():
            return ""
    return tr("Working out my next guess.")


def reminders(state: State) -> list[str]:
    """Say how this game differs from Classic."""
    slot = state.slot
    phase = state.phase
    rules = slot.rules
    guessing = isinstance(phase, Guessing)
    parts = []
    if slot.mode is FRIEND and guessing:
        parts.append(tr("The code is hidden: over to the guesser."))
    if slot.mode is FRIEND and state.player:
        text = tr("This game counts for {name}.", "as in: Ana")
        parts.append(text.format(name=player_name(state.player)))
    if rules.repeats and guessing and slot.mode is not SOLO:
        parts.append(goal(rules))
    if rules.clues == "by-position" and isinstance(phase, Guessing | Answering):
        parts.append(tr("Each place gets its own clue, in order."))
    if rules.hard and guessing:
        parts.append(tr("Every guess must fit all the clues so far."))
    if (not phase.shows_secret and Can.TYPE in phase.allows) or isinstance(phase, Answering):
        parts.append(zero_rule(rules, state.record.preferences.place_values))
    if not phase.game.tallied and slot.counted:
        parts.append(tr("You have seen this code before, so the game is not tallied."))
    elif slot.mode is LATE and slot.day:
        text = tr(
            "This is the code of {day}. A late game leaves your daily streak as it is.",
            "as in: 15 March 2027",
        )
        parts.append(text.format(day=day_text(slot.day)))
    return parts


def guesses_left(game: Game) -> str:
    n = game.guesses_left
    text = tr("{count:one|two|three|four|five|six|seven|eight} guess(es) left.", "", n)
    return sentence_case(text.format(count=Count(n)))


# The end


def after_the_game(state: State) -> str:
    """Return what the coach adds to a result."""
    slot, game = state.slot, state.game
    if not game.secret:
        return tr("I ran out of guesses.")
    if slot.difficulty:
        return "" if game.won else tr("The solution shows how to get there, one step at a time.")
    if not game.won:
        return tr("It happens to every code breaker. Review shows what to try.")
    spare = tr("You had %n guess(es) to spare.", "", game.guesses_left)
    return spare if game.guesses_left else tr("That was your very last guess.")


def result(state: State) -> Speech:
    """Return the words beside the face, at the end of a game."""
    slot, game = state.slot, state.game
    if slot.mode.tally == "computer" and game.won:
        return Speech(tr("Think of another code, and I will try again."), tr("Good game!"))
    if slot.mode.tally == "computer":
        return Speech(tr("Not many codes get past me."), tr("Well hidden!"), Mood.CHEERING)
    verdict = state.verdicts.get((game.rules, game.turns))
    text = verdict_text(verdict, game) if verdict else ""
    if not game.won:
        out = game.finished and not slot.difficulty
        return Speech(text, tr("Out of guesses") if out else tr("A tough one"), Mood.SORRY)
    tally = state.record.tally_on(slot, state.today)
    title = tr("What luck!") if len(game.turns) == 1 else tr("Well done!")
    clean = Outcome.of(game) is Outcome.WON
    if slot.difficulty:
        title = tr("First try!") if clean else title
    if clean and game.tallied and tally.streak > 1 and not (slot.mode.late or slot.mode.difficulty):
        title = tr("{count} in a row!", "wins", tally.streak).format(count=figure(tally.streak))
    return Speech(text, title, Mood.CHEERING)


def shared_result(slot: GameSlot, game: Game) -> str:
    """Write a finished game as text for a chat."""
    title = ["Bagels", slot_title(slot)]
    if slot.mode.tally == "puzzles":
        title.append(tr("solved") if game.won else tr("not solved"))
        grid = []
        invitation = tr("Try the same puzzle: {challenge}", "as in: BGL-1R09-27G6-TMQT")
    else:
        title.append(f"{len(game.turns) if game.won else 'X'}/{game.rules.guesses}")
        grid = ["".join(_SHARED_CLUES[clue] for clue in turn.clues) for turn in game.turns]
        invitation = tr("Try the same code: {challenge}", "as in: BGL-1R09-27G6-TMQT")
    if game.helped:
        title.append(tr("helped"))
    if game.retried and game.won:
        title.append(tr("second try"))
    lines = [" · ".join(title), *grid]
    # The daily code is everyone's already, and a challenge would be a second try at it.
    if game.secret and not slot.day:
        lines.append(invitation.format(challenge=slot.challenge_for(game)))
    return "\n".join(lines)


# New Game


def giving_up_question(record: Record) -> tuple[str, str]:
    """Return the question, and the answer that goes ahead."""
    tally = record.slot.mode.tally
    if record.phase.holds_work and tally == "computer":
        return tr("Give up this game? Your answers will be lost."), tr("Give Up")
    if record.phase.holds_work:
        return tr("Remove all the rows, and start again?"), tr("Remove All")
    if tally == "puzzles":
        return tr("Give up this puzzle, and see its solution?"), tr("Give Up")
    return sentences(tr("Give up this game?"), _giving_up_cost(record.phase.game)), tr("Give Up")


def new_game_cost(record: Record) -> str:
    mode = record.slot.mode
    phase = record.phase
    if phase.at_stake:
        return sentences(tr("Give up this game."), _giving_up_cost(phase.game))
    if phase.holds_work:
        return tr("Remove all the rows, and start again.")
    if mode.keeps_code and phase.cleared():
        return tr("Clear the row. The code stays, and nothing is counted.")
    if mode.leads_to_solo:
        return tr("Return to solo play. It costs nothing.")
    return tr("Start the next game. It costs nothing.")


def _giving_up_cost(game: Game) -> str:
    return tr("It counts as a loss.") if game.tallied else tr("It changes no tally.")
