"""Search for the safes of the path, and write resources/safes.tsv. It takes about five minutes.

Run it again after changing a trick, or the forms in learn/stops.py.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations, product, zip_longest
from pathlib import Path
from random import Random

from bagels.coach.beats import Explanation
from bagels.coach.codes import full_codebook
from bagels.coach.puzzles import draw_rows, make_puzzles
from bagels.coach.tricks.finding import uses
from bagels.coach.tricks.knowledge import Knowledge
from bagels.coach.tricks.solving import any_way_on, solution
from bagels.core.clues import Clue
from bagels.core.game import Game, in_order
from bagels.core.rules import CLASSIC, DIGITS, Rules, judge
from bagels.core.sentences import Message
from bagels.core.tricks import EASY, HARD, MEDIUM, Trick
from bagels.learn.dealing import SAFES
from bagels.learn.stops import PROVE_IT, STAGES, THE_CLUES, Stop
from bagels.storage.values import write_marks

# The digits of a code, and the steps of a safe alone, at each level.
LEVELS = {
    "cross-out": ((2, 3), (2, 4), (3, 4)),
    "all-used-up": ((3, 5), (3, 5), (3, 5)),
    "stay-or-move": ((3, 5), (3, 6), (3, 6)),
    "same-spot": ((2, 4), (3, 4), (3, 4)),
    "count-up": ((2, 4), (3, 4), (3, 5)),
    "swap": ((3, 5), (3, 5), (3, 6)),
    "what-if": ((3, 5), (3, 5), (3, 6)),
}
# The clues of the rows, at each level of The Clues. B is Bagels.
CLUES_TOGETHER = (["F", "P", "B"], ["FP"])
CLUES_ALONE: tuple[Sequence[Collection[str]], ...] = (
    [rows for rows in product("FPB", repeat=3) if len(set(rows)) > 1],
    list(product(["F", "P"], ["FF", "FP", "PP"])),
    list(product(["FF", "FP", "PP"], ["FPP", "PPP"])),
)
FEWEST_CODES = 12  # that the marks allow, where the earlier tricks run out
MOST_ROWS = 4
PROOF_ROWS = 5  # so that choosing every row is no reason
MOST_BEATS = 3
KEPT = {"together": 4, "alone": 30}
SEARCHES, DRAWS = 24, 8000

Found = tuple[
    str, int, str, Game, int
]  # stage, level, kind, board, and a rank: the lowest are kept


def search(seed: int) -> list[Found]:
    random = Random(seed)
    found: list[Found] = []
    for _ in range(DRAWS):
        rules = Rules(random.choice((2, *[3] * 19)))
        secret, turns = draw_rows(rules, random.choice((EASY, MEDIUM)), random)
        if 2 <= len(turns) <= MOST_ROWS:
            found += uses_of(Game(rules, secret, turns))
    return found


def uses_of(game: Game) -> Iterator[Found]:
    """Yield the levels that a puzzle suits, in the first stage whose tricks solve it."""
    stuck = Knowledge(game.rules, game.turns)
    for stage in (each for each in STAGES if each.tricks):
        end, _ = any_way_on(stuck, stage.known_tricks)
        if not end.empty or Trick.WHAT_IF in stage.tricks:
            break
        stuck = end
    guessable = full_codebook(game.rules).where(stuck.marks).bit_count() < FEWEST_CODES
    steps = solution(Knowledge(game.rules, game.turns), stage.known_tricks) or ()
    known: set[Message] = {*stage.earlier_forms}
    new: Collection[Message] = ()
    for level, (length, count) in enumerate(LEVELS[stage.name]):
        before = set(known)
        is_new = level < len(stage.forms)
        new = stage.forms[level] if is_new else new
        known |= set(new)
        if not steps or length != game.rules.length or not forms(steps) <= known:
            continue
        if len(steps) == count and is_plain(steps) and not guessable:
            yield stage.name, level, "alone", game, len(set(new) - forms(steps))
        if is_new and (guided := with_routine_marks(game, stage, before, new)):
            yield stage.name, level, "together", *guided


def with_routine_marks(
    game: Game, stage: Stop, known: Collection[Message], new: Collection[Message]
) -> tuple[Game, int] | None:
    """Return a safe in which the new forms come next, and how long it takes, if it suits."""
    board = Knowledge(game.rules, game.turns)
    plain = set(stage.known_tricks) - {Trick.WHAT_IF}
    while use := next((each for each in uses(board, plain) if forms([each]) <= {*known}), None):
        board = board.marked(use.marks)
    steps = solution(board, stage.known_tricks)
    if not steps or not is_plain(steps) or steps[0].beats[-1].line not in new:
        return None
    if not {*new} <= forms(steps) <= {*known, *new} or any(map(is_long, steps)):
        return None
    work = sum(2 * len(step.beats) + len(step.marks) + 2 for step in steps)
    return game.with_marks(board.marks), work + len(game.turns)


def forms(steps: Collection[Explanation]) -> set[Message]:
    return {link.beats[-1].line for step in steps for link in (step, *step.chain)}


def is_plain(steps: Collection[Explanation]) -> bool:
    """Say whether there is at most one What If, in which at most two tricks break a row."""
    what_ifs = [step for step in steps if step.trick is Trick.WHAT_IF]
    short = all(len(each.chain) <= 2 and each.beats[-2].broken for each in what_ifs)
    return short and len(what_ifs) <= 1


def is_long(step: Explanation) -> bool:
    """Say whether the coach needs too many beats. The board itself shows that a row is broken."""
    if step.trick is Trick.WHAT_IF:
        return 1 + sum(len(link.beats) for link in step.chain) > MOST_BEATS
    return len(step.beats) > MOST_BEATS


def shape(game: Game) -> str:
    """Return the same text for puzzles that differ only in digits, places and order of rows."""
    texts = []
    for places in permutations(range(game.rules.length)):
        for turns in permutations(game.turns):
            codes = [game.secret, *(turn.guess for turn in turns)]
            text = "".join(code[place] for code in codes for place in places)
            seen = "".join(dict.fromkeys(text))
            texts.append(text.translate(str.maketrans(seen, DIGITS[: len(seen)])))
    return min(texts)


def varied(games: list[Game], count: int) -> list[Game]:
    """Return the first few games, with a shape repeated only if the others have run out."""
    by_shape = defaultdict(list)
    for game in games:
        by_shape[shape(game)].append(game)
        if len(by_shape) == count:
            break
    return [game for layer in zip_longest(*by_shape.values()) for game in layer if game][:count]


def clue_boards(random: Random) -> Iterator[Found]:
    def board(rows: Collection[str]) -> Game:
        secret = "".join(random.sample(DIGITS, 3))
        codes = ["".join(code) for code in permutations(DIGITS, 3)]
        guesses: list[str] = []
        for wanted in rows:
            fitting = [c for c in codes if c not in guesses and letters(secret, c) == wanted]
            guesses.append(random.choice(fitting))
        return Game(CLASSIC, secret).scored(*guesses)

    for level, shown in enumerate(CLUES_TOGETHER):
        for _ in range(KEPT["together"]):
            yield THE_CLUES.name, level, "together", board(shown), 0
    for level, choices in enumerate(CLUES_ALONE):
        for order in range(24):
            rows = list(choices[order % len(choices)])
            yield THE_CLUES.name, level, "alone", board(random.sample(rows, len(rows))), 0


def letters(secret: str, guess: str) -> str:
    clues = judge(CLASSIC, secret, guess)
    return "".join(clue.value[0] for clue in clues if clue is not Clue.BAGEL) or "B"


def proofs() -> list[Found]:
    """Return short Hard puzzles that need only the forms which the path shows."""
    return [
        (PROVE_IT.name, 0, "alone", Game(CLASSIC, each.secret, each.turns), len(each.steps))
        for each in make_puzzles(CLASSIC, [HARD], 1500, seed=1)
        if len(each.turns) == PROOF_ROWS and forms(each.steps) <= PROVE_IT.earlier_forms
    ]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        hard = pool.submit(proofs)
        found = [each for part in pool.map(search, range(SEARCHES)) for each in part]
    groups: dict[tuple[str, int, str], list[Game]] = defaultdict(list)
    everything = [*found, *hard.result(), *clue_boards(Random(1))]
    for stage, level, kind, game, _ in sorted(everything, key=lambda each: each[-1]):
        groups[stage, level, kind].append(game)
    order = [stage.name for stage in STAGES]
    lines = []
    for stage, level, kind in sorted(groups, key=lambda key: (order.index(key[0]), key)):
        kept = varied(groups[stage, level, kind], KEPT[kind])
        print(stage, level, kind, len(kept), "of", len(set(map(shape, kept))), "shapes")
        for game in kept:
            codes = " ".join([game.secret, *(turn.guess for turn in game.turns)])
            fields = [stage, str(level), kind, codes, write_marks(in_order(game.marks))]
            lines.append("\t".join(fields).strip() + "\n")
    (Path(__file__).parents[1] / "resources" / SAFES).write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
