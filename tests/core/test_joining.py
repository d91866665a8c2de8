"""The laws of join, on records that no game need have led to, and its known cases."""

from datetime import date
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from bagels.core.course import Course, Run
from bagels.core.game import Game
from bagels.core.joining import join
from bagels.core.ledger import Ending, Ledger
from bagels.core.modes import DAILY, LATE, GameSlot
from bagels.core.phases.guessing import Guessing
from bagels.core.record import Begun, Preferences, Record
from bagels.core.rules import CLASSIC
from bagels.core.stamping import next_stamp
from bagels.core.tally import Outcome, Tally
from tests.classroom import run_of

SOLO = GameSlot()
WON, LOST, HELPED = Ending(Outcome.WON, 3), Ending(Outcome.LOST), Ending(Outcome.HELPED, 4)
MONDAY, TUESDAY, WEDNESDAY = DAYS = [date(2027, 3, day) for day in (15, 16, 17)]
PHASE = Guessing.begin(Game(CLASSIC, "123").scored("456"))

few = st.integers(0, 2)
ids = st.sampled_from("abcd")
days = st.sampled_from(DAYS)
endings = st.sampled_from([WON, LOST, HELPED])
stages = st.sampled_from(["swap", "clues"])
tallies = st.builds(Tally, *[few] * 5, st.just(()), st.dictionaries(days, st.sampled_from(Outcome)))
ledgers = st.builds(
    Ledger,
    tallies,
    st.dictionaries(ids, endings),
    st.dictionaries(days, endings),
    st.dictionaries(ids, st.frozensets(ids)),
    st.frozensets(ids),
)
parts = ["preferences", "puzzles"]
records = st.builds(
    lambda **fields: Record(**fields),
    ledgers=st.dictionaries(st.sampled_from([SOLO, GameSlot(DAILY), GameSlot(LATE)]), ledgers),
    course=st.builds(
        lambda **fields: Course(**fields),
        stars=st.dictionaries(stages, few),
        solved=few,
        runs=st.dictionaries(
            stages,
            st.builds(Run, few, st.text("01", max_size=2).map(lambda it: run_of(it).safes), ids),
        ),
    ),
    preferences=st.sampled_from([Preferences(zoom=zoom) for zoom in (80, 100, 200)]),
    begun=st.dictionaries(ids, st.builds(Begun, st.just(SOLO), few, ids, st.just(PHASE))),
    closed=st.frozensets(ids, max_size=1),
    stamps=st.dictionaries(st.sampled_from(parts), ids),
)


@settings(max_examples=200)
@given(records, records, records)
def test_the_order_and_the_number_of_times_make_no_difference(a, b, c):
    whole = join(join(a, b), c)
    assert all(join(x, join(y, z)) == whole for x, y, z in permutations((a, b, c)))
    assert all(join(whole, each) == whole for each in (a, b, c, whole, Record()))


def solo(**fields):
    return Record(ledgers={SOLO: Ledger(**fields)})


def test_the_fuller_totals_and_the_games_of_both_are_counted_in_order():
    a = solo(earlier=Tally(2, 1, 2, 2, 0, (0, 2)), games={"a": WON, "c": LOST, "e": WON})
    b = solo(earlier=Tally(1, 0, 1, 1, 0, (1,)), games={"a": WON, "b": WON, "d": HELPED})
    assert join(a, b).tally(SOLO) == Tally(6, 2, 1, 4, 1, (0, 2, 3, 1))


def test_a_loss_from_elsewhere_does_not_shorten_the_best_streak():
    ledger = Ledger()
    for key in "abde":
        ledger = ledger.after(key, Game(CLASSIC, "123").scored("123"), None)
    assert join(Record(ledgers={SOLO: ledger}), solo(games={"c": LOST})).tally(SOLO)[:4] == (
        4,
        1,
        2,
        4,
    )


def test_a_reset_hides_only_the_games_that_it_saw_and_can_be_undone():
    reset = Ledger(Tally(4), {"b": LOST}).reset("c")
    both = join(Record(ledgers={SOLO: reset}), solo(games={"a": WON})).ledger(SOLO)
    counts = [each[:2] for each in (both.tally, both.total, both.undo_reset("c").tally)]
    assert counts == [(1, 0), (5, 1), (5, 1)]


def test_a_day_counts_once_and_days_from_two_computers_make_one_streak():
    a = Record(ledgers={GameSlot(DAILY): Ledger(days={MONDAY: WON, TUESDAY: LOST})})
    b = Record(
        ledgers={
            GameSlot(DAILY): Ledger(days={TUESDAY: WON, WEDNESDAY: WON}),
            GameSlot(LATE): Ledger(days={MONDAY: WON}),
        }
    )
    both = join(a, b)
    assert (both.tally(GameSlot(DAILY))[:4], both.tally(GameSlot(LATE)).played) == ((3, 0, 3, 3), 0)


def test_the_best_stars_and_the_further_place_are_kept():
    a = Record(course=Course({"swap": 3, "clues": 1}, {"swap": run_of("T0")}))
    b = Record(course=Course({"swap": 1, "clues": 2}, {"swap": run_of("T11")}))
    assert join(a, b).course == Course({"swap": 3, "clues": 2}, {"swap": run_of("T11")})


def test_a_clock_that_is_turned_back_gives_no_earlier_stamp():
    ahead = next_stamp(Record(), 10**18, b"\xff" * 4)
    assert next_stamp(solo(games={ahead: WON}), 0, bytes(4)) > ahead
