"""Write resources/opening-book.tsv: python tools/make_book.py (about a minute)."""

from collections.abc import Iterator
from dataclasses import replace

from bagels.assets import resource
from bagels.coach.play.book import BOOK_FILE, FEW_CODES, FEW_GUESSES, standard_form
from bagels.coach.play.candidates import distinct_guesses
from bagels.coach.play.search import Search, Solution
from bagels.coach.position import Position
from bagels.core.rules import CLASSIC, GUESSES


def large_positions() -> dict[str, Position]:
    """Return every position with more than a few codes, however it is reached, by standard form."""
    queue = [Position(CLASSIC)]
    found = {"": queue[0]}
    for position in queue:
        for guess in distinct_guesses(CLASSIC, position.fresh, absent=""):
            for outcome in position.outcomes(guess):
                if outcome.possible > FEW_CODES and standard_form(outcome).text not in found:
                    turns = tuple(outcome.turns[row] for row in outcome.essential_rows())
                    queue.append(Position(CLASSIC, turns))
                    found[standard_form(outcome).text] = queue[-1]
    return found


def solutions(position: Position) -> Iterator[tuple[int, Solution]]:
    """Solve a position with more and more guesses left, until more would make no difference."""

    def solve(guesses: int) -> Solution:
        return Search(replace(position, rules=replace(CLASSIC, guesses=guesses))).solve()

    unhurried = solve(max(GUESSES))
    for left in range(FEW_GUESSES + 1, max(GUESSES)):
        solution = solve(len(position.turns) + left)
        yield left, solution
        if (solution.cost, solution.reason) == (unhurried.cost, unhurried.reason):
            return


def main() -> None:
    lines = ["turns\tleft\tguess\tcost\treason"]
    for text, position in sorted(large_positions().items()):
        for left, (guess, cost, reason) in solutions(position):
            guess = standard_form(position).write(guess)
            lines.append(f"{text}\t{left}\t{guess}\t{cost}\t{reason.name}")
            print(lines[-1], flush=True)
    resource(BOOK_FILE).write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
