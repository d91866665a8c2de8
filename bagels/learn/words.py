"""The names of the path's stops and prizes, and what the coach says around a safe."""

from bagels.core.course import MOST_STARS, Course, Run
from bagels.learn.stops import PROVE_IT, Stop, results, safes_needed, stars_for
from bagels.text.language import Count, sentences, tr
from bagels.text.tricks import trick_name
from bagels.widgets.face import Mood, Speech


def stop_name(stop: Stop) -> str:
    if stop.rules:
        return tr("Real Game", "a stop on the path")
    names = {
        "clues": tr("The Clues"),
        "cross-out": tr("Cross Out", "the name of a stage"),
        "prove-it": tr("Prove It"),
    }
    return names.get(stop.name) or trick_name(stop.tricks[0])


def prize_name(prize: str) -> str:
    return {
        "sprinkles": tr("Sprinkles", "on a bagel"),
        "chocolate": tr("Chocolate", "on a bagel"),
        "cream-cheese": tr("Cream Cheese", "on a bagel"),
        "stardust": tr("Stardust", "on a bagel"),
        "party-hat": tr("Party Hat"),
        "pirate-hat": tr("Pirate Hat"),
        "detective-hat": tr("Detective Hat"),
        "wizard-hat": tr("Wizard Hat"),
        "crown": tr("Crown"),
    }[prize]


def stars_text(stars: int) -> str:
    return tr("You earned {count:one|two|three} star(s).", "", stars).format(count=Count(stars))


def total_stars(course: Course) -> dict[str, object]:
    total = sum(course.stars.values())
    return {tr("Star(s)", "under their number", total): total}


def needed_text(needed: int) -> str:
    text = tr("{count:One|Two|Three} more for the prize!", "safes", needed)
    return text.format(count=Count(needed))


def ending(stop: Stop, run: Run) -> Speech:
    """Return how the last safe of a run has gone. Its title stands under the picture."""
    safe = run.safes[-1]
    needed = safes_needed(stop, run)
    if stop.rules and safe.game.won:
        return Speech(tr("On to the next safe!"), tr("Well done!"), Mood.CHEERING)
    if stop.rules:
        return Speech(tr("On to the next safe!"), tr("Out of guesses"), Mood.SORRY)
    if not safe.game.won:
        text = tr("That was the third miss. Here comes a fresh safe.")
        return Speech(text, tr("It is jammed!", "a safe"), Mood.SORRY)
    if safe.together:
        return Speech(tr("Now you try!"), tr("Teamwork!"), Mood.CHEERING)
    if not results(stop, run)[-1]:
        text = tr("For gold, be right at the first try.")
        if results(stop, run)[-3:] == [False] * 3:
            text = tr("This is tricky. Ask a grown-up to try one with you.")
        elif safe.game.helped and (stop is PROVE_IT or not safe.wrong):
            text = tr("For gold, open it without Hint.")
        return Speech(text, tr("Good try!"))
    if needed:
        return Speech(needed_text(needed), tr("Gold!", "in a safe"), Mood.CHEERING)
    stars = stars_for(stop, run)
    text = sentences(
        tr("You solved a Hard puzzle alone, and you can say why.") if stop is PROVE_IT else "",
        stars_text(stars),
        tr("With no miss, you earn three stars.") if stars < MOST_STARS else "",
    )
    title = tr("You won: {prize}!", "as in: Party Hat").format(prize=prize_name(stop.prize))
    return Speech(text, title, Mood.CHEERING)
