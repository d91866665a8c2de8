"""The daily puzzles, which tools/make_dailies.py has chosen."""

from datetime import date

from bagels.assets import resource
from bagels.core.rules import DIGITS

DAILIES = "dailies.tsv"  # whole weeks, from a Monday


def daily_puzzle(day: date) -> tuple[str, ...]:
    """Return a date's secret and then its guesses. They must be the same in every release."""
    from hashlib import sha256  # it loads OpenSSL, which a plain launch can do without

    lines = resource(DAILIES).read_text(encoding="ascii").splitlines()
    renamed = sorted(DIGITS, key=lambda digit: sha256(f"{day} {digit}".encode()).digest())
    line = lines[(day.toordinal() - 1) % len(lines)]
    return tuple(line.translate(str.maketrans(DIGITS, "".join(renamed))).split())
