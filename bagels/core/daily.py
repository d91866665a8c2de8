"""The code of the day. Every release must give the same code for the same date."""

import hashlib
from datetime import date

from bagels.core.rules import CLASSIC, code_count, nth_code


def daily_code(day: date) -> str:
    digest = hashlib.sha256(f"bagels daily {day.isoformat()}".encode()).digest()
    return nth_code(CLASSIC, int.from_bytes(digest) % code_count(CLASSIC))
