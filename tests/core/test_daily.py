from datetime import date, timedelta

import pytest

from bagels.core.advancing import daily_code
from bagels.core.rules import CLASSIC, is_code


@pytest.mark.parametrize(
    ("day", "code"),
    [("2027-01-01", "046"), ("2027-03-14", "901"), ("2027-03-15", "685"), ("2028-02-29", "246")],
)
def test_the_code_of_a_date_never_changes(day, code):
    assert daily_code(date.fromisoformat(day)) == code


def test_every_code_has_its_day():
    codes = {daily_code(date(2027, 1, 1) + timedelta(days)) for days in range(10_000)}
    assert len(codes) == 720
    assert all(is_code(CLASSIC, code) for code in codes)
