"""The stops of the path, which are nine stages and five real games, and how each is passed."""

from typing import NamedTuple

from bagels.coach.lines import Line
from bagels.core.course import MOST_STARS, Course, Run, Safe
from bagels.core.rules import Rules
from bagels.core.tricks import Trick

TO_PASS = 3  # safes, of the last four that were tried alone
STRIKES = 3  # misses that end a safe of Prove It
_MISSES_FOR_TWO_STARS = 2


class Stop(NamedTuple):
    name: str  # in the record, and in resources/safes.tsv
    prize: str = ""  # a stage's topping or hat, by its name in resources/outfit/
    tricks: tuple[Trick, ...] = ()  # that it teaches
    # A form of a trick is known by its last sentence. These are new at each level, from the first.
    forms: tuple[tuple[Line, ...], ...] = ()
    rules: Rules | None = None  # of a real game

    @property
    def earlier(self) -> tuple["Stop", ...]:
        return PATH[: PATH.index(self)]

    @property
    def known_tricks(self) -> tuple[Trick, ...]:
        """The tricks that the path has taught by the end of this stop."""
        return tuple(trick for stop in (*self.earlier, self) for trick in stop.tricks)

    @property
    def earlier_forms(self) -> set[Line]:
        return {form for stop in self.earlier for level in stop.forms for form in level}


def _real_game(number: int, length: int, guesses: int) -> Stop:
    return Stop(f"game-{number}", rules=Rules(length, guesses=guesses))


THE_CLUES = Stop("clues", "sprinkles")
PROVE_IT = Stop("prove-it", "crown")
PATH = (
    THE_CLUES,
    _real_game(1, length=2, guesses=6),
    Stop(
        "cross-out",
        "party-hat",
        (Trick.BAGELS, Trick.ONLY_ONES_LEFT, Trick.LAST_PLACE),
        (
            (Line.CROSS_OUT_BAGELS, Line.SO_IN_AND_STAYS),
            (Line.SO_IN_AND_MOVES, Line.ONE_PLACE_EMPTY),
            (Line.SO_IN, Line.ONE_PLACE_LEFT),
        ),
    ),
    _real_game(2, length=2, guesses=6),
    Stop(
        "all-used-up",
        "chocolate",
        (Trick.ALL_USED_UP,),
        ((Line.NO_CLUE_LEFT, Line.ONE_SYMBOL_LEFT),),
    ),
    Stop(
        "stay-or-move",
        "pirate-hat",
        (Trick.STAY_OR_MOVE, Trick.NO_ROOM),
        ((Line.STAYS, Line.PLACE_TAKEN), (Line.MOVES, Line.REST_STAYS)),
    ),
    _real_game(3, length=3, guesses=7),
    Stop("same-spot", "cream-cheese", (Trick.SAME_SPOT,), ((Line.SAME_SPOT,),)),
    Stop("count-up", "detective-hat", (Trick.COUNT_UP,), ((Line.WHOLE_CODE,),)),
    _real_game(4, length=3, guesses=7),
    Stop("swap", "stardust", (Trick.SWAP,), ((Line.SWAPPED_OUT,),)),
    Stop(
        "what-if",
        "wizard-hat",
        (Trick.WHAT_IF,),
        ((Line.REALLY_OUT,), (Line.REALLY_IN,), (Line.REALLY_NOT_HERE,)),
    ),
    _real_game(5, length=3, guesses=6),
    PROVE_IT,
)
STOPS = {stop.name: stop for stop in PATH}
STAGES = tuple(stop for stop in PATH if stop.prize)


def stage_of(trick: Trick) -> Stop:
    return next(stage for stage in STAGES if trick in stage.tricks)


def is_over(stop: Stop, safe: Safe) -> bool:
    if stop.rules:
        return safe.game.finished
    return safe.game.won or (
        stop is PROVE_IT and len(safe.wrong) >= STRIKES and not safe.game.helped
    )


def results(stop: Stop, run: Run) -> list[bool]:
    """Return, for each safe that was finished alone, whether it counts towards passing."""
    alone = [safe for safe in run.safes if is_over(stop, safe) and not safe.together]
    return [
        safe.game.won and not safe.game.helped and (stop is PROVE_IT or not safe.wrong)
        for safe in alone
    ]


def safes_needed(stop: Stop, run: Run) -> int:
    """Return how many more safes in a row would finish this run."""
    so_far = results(stop, run)
    if stop.rules or stop is PROVE_IT:
        return 0 if any(so_far) or (stop.rules and so_far) else 1
    return next(n for n in range(TO_PASS + 1) if sum([*so_far, *[True] * n][-4:]) >= TO_PASS)


def stars_for(stop: Stop, run: Run) -> int:
    """Return the stars that a finished run of a stage earns."""
    misses = results(stop, run).count(False)
    if stop is PROVE_IT:
        misses += len(run.safes[-1].wrong)
    return MOST_STARS if not misses else 2 if misses <= _MISSES_FOR_TWO_STARS else 1


def is_done(stop: Stop, course: Course) -> bool:
    """Say whether a stage has ever been passed, or a real game played to its end."""
    run = course.runs.get(stop.name, Run())
    return bool(course.stars.get(stop.name) or run.number) or not safes_needed(stop, run)


def stages_passed(course: Course) -> list[Stop]:
    return [stage for stage in STAGES if is_done(stage, course)]


def latest_stop(course: Course) -> Stop | None:
    """Return the stop that was played last."""
    begun = [stop for stop in PATH if stop.name in course.runs]
    return max(begun, key=lambda stop: course.runs[stop.name].changed, default=None)


def next_stop(course: Course, after: Stop | None) -> Stop | None:
    """Return the first stop from `after` on that is not done, or else the first such stage."""
    onwards = PATH[PATH.index(after) :] if after else ()
    stages = () if is_done(PROVE_IT, course) else STAGES
    return next((stop for stop in (*onwards, *stages) if not is_done(stop, course)), None)
