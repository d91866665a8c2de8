"""What each line of a trick claims, checked by going through the codes one by one."""

from bagels.coach.beats import Explanation
from bagels.coach.lines import Line
from bagels.core.clues import Clue, score
from bagels.core.game import Mark, with_obvious
from bagels.core.rows import Instead
from bagels.core.rules import DIGITS, judge
from bagels.core.tricks import ONE_ROW
from tests.coach.reasoning import codes_fitting, follows

F, P, B = Clue.FERMI, Clue.PICO, Clue.BAGEL


class Scene:
    """A beat, and the board as it is just before."""

    def __init__(self, rules, turns, step, number):
        self.rules = rules
        self.turns = turns
        self.step = step
        self.number = number
        self.beat = beat = step.beats[number]
        marks = step.before.union(*(each.marks for each in step.beats[:number]))
        self.marks = with_obvious(marks, rules)
        self.named = set(beat.symbols)
        self.others = set(beat.others)
        self.n = beat.number or len(beat.symbols)
        self.rows = [turns[row] for row in beat.rows]
        self.row = self.rows[0] if self.rows else None
        self.codes = codes_fitting(rules, self.rows, marks)
        self.inside = {s for s in DIGITS if Mark(s, None, True) in self.marks}
        self.live = {s for s in DIGITS if Mark(s, None, False) not in self.marks}
        placed = {mark.index for mark in self.marks if mark.holds}
        self.empty = set(range(rules.length)) - placed

    def clues(self, *rows):
        return sum(clue is not B for row in rows or self.rows for clue in row.clues)

    def live_in(self, row):
        return self.live & set(row.guess)

    def earns(self, row, codes=None):
        """Every clue that a named symbol earns in the row, in any of the codes."""
        codes = self.codes if codes is None else codes
        pairs = (zip(row.guess, score(code, row.guess), strict=True) for code in codes)
        return {clue for pair in pairs for symbol, clue in pair if symbol in self.named}

    def alone(self, row):
        """What the named symbols can earn in the row, by that row and the marks."""
        return self.earns(row, codes_fitting(self.rules, [row], self.step.before))

    def spots(self):
        return [row.guess.index(self.beat.symbols) for row in self.rows]

    def barred(self):
        return all(Mark(s, i, False) in self.marks for s in self.named for i in self.beat.places)

    def shared(self):
        return self.live_in(self.rows[0]) & self.live_in(self.rows[1])

    def swapped(self, gone, new, change):
        first, second = (set(row.guess) for row in self.rows)
        gain = self.clues(self.rows[1]) - self.clues(self.rows[0])
        return (first - second, second - first, gain) == (gone, new, change)

    def step_rows(self):
        return [self.turns[row] for row in self.step.rows]

    def counted(self):
        """The places that are filled must be so, by the marks and the rows read so far."""
        fills = [fill for fill in self.beat.fills if fill]
        rows = {row for beat in self.step.beats[: self.number + 1] for row in beat.rows}
        symbols = "".join(fill.symbols for fill in fills)
        codes = codes_fitting(self.rules, [self.turns[row] for row in rows], self.step.before)
        return {len(set(symbols) & set(c)) for c in codes} == {len(fills)}

    def holders(self):
        """The symbols that the marks put in the places where the named ones stand."""
        places = {self.row.guess.index(symbol) for symbol in self.named}
        return {mark.symbol for mark in self.marks if mark.holds and mark.index in places}

    def unclaimed(self, *rows):
        rows = rows or self.rows
        return self.clues(*rows) - sum(len(self.inside & set(row.guess)) for row in rows)


# These lines say no more than the marks that they make, which are checked for every step.
ONLY_MARKS = {
    Line.SO_IN,
    Line.NO_CLUE_LEFT,
    Line.ONE_PLACE_LEFT,
    Line.ONE_SYMBOL_LEFT,
    Line.NOWHERE,
}
CLAIMS = {
    Line.CROSS_OUT_BAGELS: lambda s: s.clues() == 0 and s.named == s.live_in(s.row),
    Line.BAGEL_TILES: lambda s: s.earns(s.row) == {B},
    Line.CLUE_FOR_EACH: lambda s: s.clues() == s.n == s.rules.length,
    Line.ONLY_LEFT: lambda s: (
        s.clues() == s.n and s.named == s.live_in(s.row) == set(s.row.guess) - s.others
    ),
    Line.ONLY_EARNERS: lambda s: s.named == s.live_in(s.row),
    Line.SO_IN_AND_MOVES: lambda s: s.earns(s.row) == {P},
    Line.SO_IN_AND_STAYS: lambda s: s.earns(s.row) == {F},
    Line.KEYS_LEFT: lambda s: s.named == s.live,
    Line.NO_FERMI_PLACE_TAKEN: lambda s: s.others == s.holders() != s.named,
    Line.NO_FERMI_PLACED: lambda s: (
        Mark(s.beat.symbols, s.beat.places[0], True) in s.marks and s.spots() != list(s.beat.places)
    ),
    Line.NO_FERMI_MARKED: lambda s: Mark(s.beat.symbols, s.spots()[0], False) in s.step.before,
    Line.ONLY_FERMIS: lambda s: s.earns(s.row) == {F} and s.n == s.row.clues.count(F),
    Line.CLUES_TAKEN: lambda s: s.named <= s.inside & set(s.row.guess) and s.n == s.clues(),
    Line.CODE_FULL: lambda s: all(set(code) == s.named for code in s.codes),
    Line.FERMIS_TAKEN: lambda s: s.earns(s.row) == {F} and s.n == s.row.clues.count(F),
    Line.PICOS_TAKEN: lambda s: s.earns(s.row) == {P} and s.n == s.row.clues.count(P),
    Line.STAYS: lambda s: s.earns(s.row) == {F} and s.named <= s.inside and P not in s.row.clues,
    Line.REST_STAYS: lambda s: s.earns(s.row) == {F} and s.named <= s.inside,
    Line.MOVES: lambda s: s.earns(s.row) == {P} and s.named <= s.inside and F not in s.row.clues,
    Line.REST_MOVES: lambda s: s.earns(s.row) == {P} and s.named <= s.inside,
    Line.FERMI_TILES: lambda s: {s.row.clues[place] for _, place in s.beat.tiles} == {F},
    Line.PICO_TILES: lambda s: {s.row.clues[place] for _, place in s.beat.tiles} == {P},
    Line.NEVER_FIRST: lambda s: s.named == {"0"} and not s.rules.leading_zero,
    Line.ONE_PLACE_EMPTY: lambda s: s.named <= s.inside and s.empty == set(s.beat.places),
    Line.NOT_THESE: lambda s: s.barred() and len(s.beat.tiles) == s.n,
    Line.WOULD_MOVE: lambda s: F not in s.earns(s.row) and F not in s.row.clues,
    Line.REST_WOULD_MOVE: lambda s: F not in s.earns(s.row),
    Line.OTHER_PLACES_TAKEN: lambda s: s.empty == set(s.spots()),
    Line.WOULD_STAY: lambda s: P not in s.earns(s.row) and P not in s.row.clues,
    Line.REST_WOULD_STAY: lambda s: P not in s.earns(s.row),
    Line.PLACE_TAKEN: lambda s: s.others == s.holders() and s.empty.isdisjoint(s.beat.places),
    Line.SAME_SPOT: lambda s: (
        len(set(s.spots())) == 1
        and any(P not in s.alone(a) and F not in s.alone(b) for a, b in (s.rows, s.rows[::-1]))
    ),
    Line.TWO_SPOTS: lambda s: all(P not in s.alone(row) for row in s.rows),
    Line.NOT_BOTH: lambda s: len(set(s.spots())) == 2 and not s.rules.repeats,
    Line.EVERY_SPOT: lambda s: set(s.spots()) == s.empty,
    Line.NEVER_FERMI: lambda s: all(F not in s.alone(row) for row in s.rows),
    Line.SWAP_EVEN: lambda s: s.swapped(s.others, s.named, 0),
    Line.OUSTED: lambda s: (
        s.named <= s.inside and all(code[s.beat.places[0]] in s.others for code in s.codes)
    ),
    Line.IN_TOO: lambda s: s.others <= s.inside,
    Line.IN_BOTH_ROWS: lambda s: s.named == s.shared(),
    Line.EXTRA_CLUES: lambda s: all(
        s.named <= set(code) for code in codes_fitting(s.rules, s.step_rows(), s.step.before)
    ),
    Line.SWAPPED_OUT: lambda s: all(
        s.named.isdisjoint(code) for code in codes_fitting(s.rules, s.step_rows(), s.step.before)
    ),
    Line.SHARED_EARN_ALL: lambda s: all(
        len(s.named & set(code)) == s.clues()
        for code in codes_fitting(s.rules, s.step_rows(), s.step.before)
    ),
    Line.KNOWN_FILL: lambda s: s.named == s.inside and s.counted(),
    Line.MORE_FILLS: lambda s: s.clues() == s.n and s.counted(),
    Line.ROW_FILLS: lambda s: s.clues() == s.n and s.counted(),
    Line.REST_OF_ROW_FILLS: lambda s: s.unclaimed() == s.n and s.counted(),
    Line.WHOLE_CODE: lambda s: all(s.beat.fills) and s.counted(),
    Line.CODE_NEEDS: lambda s: (
        s.named == s.live.difference(s.inside, *(r[0] for r in s.step_rows()))
        and s.beat.fills.count(None) == s.n
    ),
    Line.ROW_OVERFLOWS: lambda s: s.unclaimed() == s.n > s.beat.fills.count(None),
    Line.ROWS_SHARE: lambda s: s.unclaimed() + len(s.inside) - s.rules.length == s.n,
    Line.IN_BOTH: lambda s: s.named == s.shared() - s.inside,
}


def _could_earn(scene, *kinds):
    """Return each number of such clues that the lit row can get, going by the marks alone."""
    codes = codes_fitting(scene.rules, [], scene.marks)
    return {sum(clue in kinds for clue in score(code, scene.row.guess)) for code in codes}


def _never_earn(scene, clue):
    return clue not in scene.earns(scene.row, codes_fitting(scene.rules, [], scene.marks))


BREAKS = {
    Line.TOO_MANY_CLUES: lambda s: s.named <= s.inside and s.n > s.clues(),
    Line.TOO_MANY_FERMIS: lambda s: s.n > s.row.clues.count(F) and _never_earn(s, P),
    Line.TOO_MANY_PICOS: lambda s: s.n > s.row.clues.count(P) and _never_earn(s, F),
    Line.TOO_FEW_CLUES: lambda s: (
        s.named.isdisjoint(s.live) and len(s.live_in(s.row)) < s.n == s.clues()
    ),
    Line.TOO_FEW_FERMIS: lambda s: all(n < s.n == s.row.clues.count(F) for n in _could_earn(s, F)),
    Line.TOO_FEW_PICOS: lambda s: all(n < s.n == s.row.clues.count(P) for n in _could_earn(s, P)),
    Line.NO_PICO_STAYS: lambda s: s.named == s.holders(),
    Line.NO_PICO_PLACES_TAKEN: lambda s: s.empty <= set(s.spots()) and s.others <= s.inside,
    Line.NO_PICO_NO_PLACE: lambda s: _never_earn(s, P),
    Line.CODE_OVERFULL: lambda s: s.named == s.inside and len(s.named) > s.n == s.rules.length,
    Line.NO_PLACE_LEFT: lambda s: s.named <= s.inside and not codes_fitting(s.rules, [], s.marks),
}


def check_what_if(rules, turns, step):
    """Return the lines of its ending."""
    first, *middle, last = step.beats
    (mark,) = step.marks
    assert (first.pretend, last.pretend, last.marks) == ((mark.opposite,), (), (mark,))
    assert len(step.chain) <= 3
    marks = step.before | {mark.opposite}
    for link in step.chain:
        rows = [turns[row] for row in link.rows]
        assert (link.before, link.trick in ONE_ROW) == (marks, True)
        assert follows(rules, link.marks, rows, marks)
        if codes_fitting(rules, rows, marks):
            check_beats(rules, turns, link)
        marks |= set(link.marks)
    assert step.before.union(middle[-1].pretend) == marks
    ending = Explanation(tuple(middle[sum(len(link.beats) for link in step.chain) :]), before=marks)
    for number, beat in enumerate(ending.beats):
        assert (CLAIMS | BREAKS)[beat.line](Scene(rules, turns, ending, number)), (beat, turns)
    broken = middle[-1].broken
    assert not codes_fitting(rules, [turns[broken.row]] if broken else [], marks)
    if broken and broken.instead is Instead.EXACTLY:
        guess, clues = turns[broken.row]
        assert broken.clues != clues
        assert {judge(rules, code, guess) for code in codes_fitting(rules, [], marks)} <= {
            broken.clues
        }
    return {beat.line for beat in ending.beats}


def check_beats(rules, turns, step):
    for number, beat in enumerate(step.beats):
        scene = Scene(rules, turns, step, number)
        assert beat.marks if beat.line in ONLY_MARKS else CLAIMS[beat.line](scene), (beat, turns)
        assert all(row in beat.rows for row, _ in beat.tiles)
        assert {turns[row].guess[place] for row, place in beat.tiles} <= scene.named | scene.others
        if beat.line is not Line.CODE_FULL:
            assert {mark.symbol for mark in beat.marks} <= scene.named | scene.others
