"""Make small random changes to a copy of the code that has no Qt, and list those that pass."""

import argparse
import ast
import multiprocessing
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).resolve().parent.parent
# Modules under bagels/, and the tests under tests/ that answer for them, the quickest first.
TESTS = {
    "core/rules core/clues": "core/test_rules core/test_daily core/test_game core/test_clues",
    "core/game core/marks": "core/test_game model/test_* learn/test_*",
    "core/joining core/stamping core/ledger core/tally": "core/test_counting core/test_joining",
    "core/course": "core/test_counting core/test_joining learn/test_*",
    "coach/helping coach/doubts": "coach/test_beats coach/test_help",
    "coach/tricks/*": "coach/test_beats coach/test_tricks coach/test_help coach/test_puzzles",
    "hints/changes model/marking": "model/test_* learn/test_*",
    "learn/stops learn/dealing learn/reasons learn/proving": "learn/test_*",
    "learn/cracking learn/together learn/clues": "learn/test_*",
}
# These take seconds each and are left out, so one of them may yet catch a survivor.
SLOW = "every_line_is_said or every_classic_pair or solve_hard_puzzles or grade_is_true"
PAIRS = "Eq:NotEq Lt:LtE Gt:GtE Is:IsNot In:NotIn And:Or Add:Sub min:max any:all"
SWAPS = {a: b for pair in PAIRS.split() for a, b in (pair.split(":"), pair.split(":")[::-1])}


def changes(node: ast.AST) -> Iterator[tuple[str, object]]:
    """Yield a field of the node, and a wrong value for it."""
    match node:
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                yield (
                    "ops",
                    [*ops[:index], getattr(ast, SWAPS[type(op).__name__])(), *ops[index + 1 :]],
                )
        case ast.BoolOp(op=kind) | ast.BinOp(op=kind) | ast.AugAssign(op=kind):
            if swapped := SWAPS.get(type(kind).__name__):
                yield "op", getattr(ast, swapped)()
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield "operand", ast.UnaryOp(ast.Not(), operand)
        case ast.Constant(value=int(value)):
            yield "value", not value if isinstance(value, bool) else value + 1
        case ast.Name(id="min" | "max" | "any" | "all" as name):
            yield "id", SWAPS[name]


def mutated(path: Path, position: int, choice: int) -> tuple[str, str]:
    """Return the file's text with one change, and a description of that."""
    tree = ast.parse(path.read_bytes())
    node = list(ast.walk(tree))[position]
    assert isinstance(node, ast.expr | ast.stmt)
    before = ast.unparse(node)
    setattr(node, *list(changes(node))[choice])
    where = f"{path.relative_to(ROOT)}:{node.lineno}:{node.col_offset + 1}"
    return ast.unparse(tree), f"{where}  {before}  ->  {ast.unparse(node)}"


def sites() -> Iterator[tuple[Path, int, int, str]]:
    for modules, tests in TESTS.items():
        for path in matching(ROOT / "bagels", modules):
            for position, node in enumerate(ast.walk(ast.parse(path.read_bytes()))):
                yield from ((path, position, n, tests) for n, _ in enumerate(changes(node)))


def matching(folder: Path, patterns: str) -> list[Path]:
    return [path for each in patterns.split() for path in sorted(folder.glob(f"{each}.py"))]


def run_tests(copy: Path, tests: str, mutant: bool) -> None:
    os.chdir(copy)
    sys.path.insert(0, str(copy))
    sys.dont_write_bytecode = mutant  # two mutants can have the same size and time
    if mutant:
        for output in sys.stdout, sys.stderr:
            os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())
    files = map(str, dict.fromkeys(matching(copy / "tests", tests)))
    options = ["-xq", "--tb=no", "-W", "ignore::pytest.PytestAssertRewriteWarning"]
    sys.exit(pytest.main([*options, "-k", f"not ({SLOW})", *files]))


def passes(copy: Path, tests: str, seconds: float, mutant: bool = True) -> bool:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "hypothesis.strategies", "PySide6.QtWidgets"])
    process = context.Process(target=run_tests, args=(copy, tests, mutant))
    process.start()
    process.join(seconds)
    if process.is_alive():
        print("timed out", flush=True)
        process.kill()
        process.join()
    return process.exitcode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=160)
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of mutants to try again")
    parser.add_argument("--timeout", type=float, default=30, help="seconds for each mutant")
    options = parser.parse_args()
    sample = dict(enumerate(Random(options.seed).sample(list(sites()), options.count)))
    chosen = {number: sample[number] for number in options.only or sample}
    caught = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in "bagels", "resources", "tests":
            shutil.copytree(ROOT / name, copy / name)
        shutil.copy(ROOT / "pyproject.toml", copy)
        if not passes(copy, " ".join(site[-1] for site in chosen.values()), 600, mutant=False):
            sys.exit("The tests fail with nothing changed.")
        for number, (path, position, choice, tests) in chosen.items():
            text, description = mutated(path, position, choice)
            target = copy / path.relative_to(ROOT)
            target.write_text(text, encoding="utf-8")
            if passes(copy, tests, options.timeout):
                print(number, description, flush=True)
            else:
                caught += 1
            shutil.copy2(path, target)
    print(f"{caught} of {len(chosen)} caught")


if __name__ == "__main__":
    main()
