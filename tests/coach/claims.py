"""What each line of a trick claims, checked by going through the codes one by one."""

from bagels.coach.lines import Line, Verdict
from bagels.core.clues import Clue, score
from bagels.core.draft import BLANK
from bagels.core.game import Fact, with_obvious
from bagels.core.rules import DIGITS
from tests.coach.reasoning import codes_fitting

F, P, B = Clue.FERMI, Clue.PICO, Clue.BAGEL


class Scene:
    """A beat, and the board as it is just before."""

    def __init__(self, rules, turns, step, number):
        self.rules = rules
        self.turns = turns
        self.step = step
        self.beat = beat = step.beats[number]
        notes = step.before.union(*(each.marks for each in step.beats[:number]))
        self.marks = with_obvious(notes, rules)
        self.named = set(beat.symbols)
        self.others = set(beat.others)
        self.n = beat.number or len(beat.symbols)
        self.rows = [turns[row] for row in beat.rows]
        self.row = self.rows[0] if self.rows else None
        self.codes = codes_fitting(rules, self.rows, notes)
        self.inside = {s for s in DIGITS if Fact(s, None, True) in self.marks}
        self.live = {s for s in DIGITS if Fact(s, None, False) not in self.marks}
        placed = {fact.index for fact in self.marks if fact.holds}
        self.empty = set(range(rules.length)) - placed
        self.ways = [dashed.symbols for dashed in beat.dashed if dashed.lit]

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
        return all(Fact(s, i, False) in self.marks for s in self.named for i in self.beat.places)

    def shared(self):
        return self.live_in(self.rows[0]) & self.live_in(self.rows[1])

    def elsewhere(self):
        """What is in the code, and in none of the lit rows."""
        return self.inside.difference(*(row.guess for row in self.rows))

    def swapped(self, gone, new, change):
        first, second = (set(row.guess) for row in self.rows)
        gain = self.clues(self.rows[1]) - self.clues(self.rows[0])
        return (first - second, second - first, gain) == (gone, new, change)

    def apart(self, symbols):
        sets = [symbols & set(row.guess) for row in self.rows]
        return sum(map(len, sets)) == len(set().union(*sets)) and self.clues() == self.n

    def holds(self, rows, extra=()):
        """How many symbols of the code can be in these rows, or among the extra ones."""
        codes = codes_fitting(self.rules, rows, self.step.before)
        symbols = set(extra).union(*(row.guess for row in rows))
        return {len(symbols & set(code)) for code in codes}

    def step_rows(self):
        return [self.turns[row] for row in self.step.rows]

    def in_way(self, way, rows):
        facts = [Fact(symbol, i, True) for i, symbol in enumerate(way) if symbol != BLANK]
        return codes_fitting(self.rules, rows, [*self.step.before, *facts])

    def covered(self, codes):
        return codes <= set().union(*(self.in_way(way, []) for way in self.ways))

    def dropped(self):
        """What earlier beats have said that the lit way leaves out."""
        beats = self.step.beats[: self.step.beats.index(self.beat)]
        drops = [b for b in beats if b.line is Line.WAY_DROPS and _lit(b) == self.ways]
        return {symbol for beat in drops for symbol in beat.symbols}

    def tried(self, kinds):
        """How many such clues the lit way can earn in the lit row, less those that it has."""
        dropped = self.dropped()
        (way,) = self.ways
        (dashed,) = (each for each in self.beat.dashed if each.lit)
        assert (dashed.verdict, (dashed.row,)) == (Verdict[self.beat.line.name], self.beat.rows)
        codes = [code for code in self.in_way(way, []) if dropped.isdisjoint(code)]
        has = sum(clue in kinds for clue in self.row.clues)
        if dashed.verdict.name.startswith("TOO_MANY"):
            assert self.earns(self.row, codes) <= kinds
            assert self.n > has
        else:
            assert self.named
            assert self.earns(self.row, codes).isdisjoint(kinds)
            assert self.n == has
        return [sum(c in kinds for c in score(code, self.row.guess)) - has for code in codes]


def _lit(beat):
    return [dashed.symbols for dashed in beat.dashed if dashed.lit]


def _all_left(scene):
    return all(dashed.lit == (dashed.verdict is None) for dashed in scene.beat.dashed)


def _takes_every_clue(scene):
    (way,) = scene.ways
    earners = set(scene.row.guess) & (scene.inside | set(way))
    left_out = all(scene.named.isdisjoint(code) for code in scene.in_way(way, scene.rows))
    return scene.others == earners and len(earners) == scene.clues() and left_out


def _no_room(scene):
    (way,) = scene.ways
    needed = scene.clues() - len(scene.live_in(scene.row) - scene.named)
    return needed == scene.n and all(
        len(scene.named & set(code)) < needed for code in scene.in_way(way, [])
    )


# These lines say no more than the marks that they make, which are checked for every step.
ONLY_MARKS = {
    *(Line.SO_IN, Line.NO_CLUE_LEFT, Line.ONE_PLACE_LEFT, Line.ONE_SYMBOL_LEFT),
    *(Line.NO_MORE_CLUES, Line.NOWHERE, Line.IN_AND_OUT, Line.WHOLE_CODE),
}
CLAIMS = {
    Line.CROSS_OUT_BAGELS: lambda s: s.clues() == 0 and s.named == s.live_in(s.row),
    Line.BAGEL_TILES: lambda s: s.earns(s.row) == {B},
    Line.CLUE_FOR_EACH: lambda s: s.clues() == s.n == s.rules.length,
    Line.ONLY_LEFT: lambda s: s.clues() == s.n and s.named == s.live_in(s.row),
    Line.ONLY_EARNERS: lambda s: s.named == s.live_in(s.row),
    Line.SO_IN_AND_MOVES: lambda s: s.earns(s.row) == {P},
    Line.SO_IN_AND_STAYS: lambda s: s.earns(s.row) == {F},
    Line.KEYS_LEFT: lambda s: s.named == s.live,
    Line.NO_FERMI_PLACE_TAKEN: lambda s: F not in s.earns(s.row),
    Line.NO_FERMI_MOVES: lambda s: s.earns(s.row) == {P} and s.named <= s.inside,
    Line.ONLY_FERMIS: lambda s: s.earns(s.row) == {F} and s.n == s.row.clues.count(F),
    Line.CLUES_TAKEN: lambda s: s.named <= s.inside & set(s.row.guess) and s.n == s.clues(),
    Line.CODE_FULL: lambda s: all(set(code) == s.named for code in s.codes),
    Line.FERMIS_TAKEN: lambda s: s.earns(s.row) == {F} and s.n == s.row.clues.count(F),
    Line.PICOS_TAKEN: lambda s: s.earns(s.row) == {P} and s.n == s.row.clues.count(P),
    Line.STAYS: lambda s: s.earns(s.row) == {F} and s.named <= s.inside,
    Line.MOVES: lambda s: s.earns(s.row) == {P} and s.named <= s.inside,
    Line.FERMI_TILES: lambda s: {s.row.clues[place] for _, place in s.beat.tiles} == {F},
    Line.PICO_TILES: lambda s: {s.row.clues[place] for _, place in s.beat.tiles} == {P},
    Line.NOT_THERE: lambda s: s.named <= s.inside and s.barred() and len(s.beat.tiles) == s.n,
    Line.NEVER_FIRST: lambda s: s.named == {"0"} and not s.rules.leading_zero,
    Line.ONE_PLACE_EMPTY: lambda s: s.named <= s.inside and s.empty == set(s.beat.places),
    Line.NOT_THESE: lambda s: s.barred() and len(s.beat.tiles) == s.n,
    Line.WOULD_MOVE: lambda s: F not in s.earns(s.row),
    Line.OTHER_PLACES_TAKEN: lambda s: s.empty == set(s.spots()),
    Line.WOULD_STAY: lambda s: P not in s.earns(s.row),
    Line.PLACE_TAKEN: lambda s: s.empty.isdisjoint(map(s.row.guess.index, s.named)),
    Line.SAME_SPOT: lambda s: (
        len(set(s.spots())) == 1
        and any(P not in s.alone(a) and F not in s.alone(b) for a, b in (s.rows, s.rows[::-1]))
    ),
    Line.TWO_SPOTS: lambda s: P not in s.alone(s.row),
    Line.NOT_BOTH: lambda s: len(set(s.spots())) == 2 and not s.rules.repeats,
    Line.EVERY_SPOT: lambda s: set(s.spots()) == s.empty,
    Line.NEVER_FERMI: lambda s: all(F not in s.alone(row) for row in s.rows),
    Line.SWAP_WON: lambda s: s.swapped(s.others, s.named, s.n),
    Line.SWAP_LOST: lambda s: s.swapped(s.named, s.others, -s.n),
    Line.SWAP_EVEN: lambda s: s.swapped(s.others, s.named, 0),
    Line.IN_TOO: lambda s: s.others <= s.inside,
    Line.SHARED_BUT_MORE: lambda s: (
        s.named == s.shared() and abs(s.clues(s.rows[0]) - s.clues(s.rows[1])) == s.n
    ),
    Line.EXTRA_CLUES: lambda s: all(
        s.named <= set(code) for code in codes_fitting(s.rules, s.step_rows(), s.step.before)
    ),
    Line.SHARED_EARN_ALL: lambda s: {len(s.named & set(code)) for code in s.codes} == {s.n},
    Line.SHARED_AND_EVEN: lambda s: (
        s.named <= set(s.row.guess) and {s.clues(row) for row in s.step_rows()} == {s.n}
    ),
    Line.ROW_HOLDS: lambda s: s.holds(s.rows) == {s.n},
    Line.ROWS_HOLD: lambda s: s.apart(s.live) and s.holds(s.rows) == {s.n},
    Line.ROWS_ADD_UP: lambda s: s.clues() == s.n,
    Line.COUNT_ONCE: lambda s: s.holds(s.rows) == {s.n},
    Line.ROWS_OVERFLOW: lambda s: s.clues() == s.n > s.rules.length,
    Line.ROOM_LEFT: lambda s: s.named == s.elsewhere() and s.n == s.rules.length - len(s.named),
    Line.MORE_THAN_PLACES: lambda s: s.clues() + len(s.elsewhere()) - s.rules.length == s.n,
    Line.IN_BOTH: lambda s: s.named == s.shared(),
    Line.ADD_KNOWN: lambda s: s.named == s.elsewhere() and s.holds(s.rows, s.named) == {s.n},
    Line.CODE_NEEDS: lambda s: (
        s.named == s.live.difference(s.inside, *(r[0] for r in s.step_rows()))
    ),
    Line.WAYS_OF_ROW: lambda s: s.covered(s.codes) and len(s.ways) == s.n <= 3,
    Line.WAYS_OF_SYMBOL: lambda s: s.covered(s.codes) and len(s.ways) == s.n <= 3,
    Line.SUPPOSE_IN: lambda s: (
        s.covered({code for code in s.codes if s.beat.symbols in code}) and len(s.ways) == s.n <= 3
    ),
    Line.WAY_DROPS: _takes_every_clue,
    Line.WAY_TAKES_CLUES: lambda s: _all_left(s) and _takes_every_clue(s),
    Line.MISSES_DROPPED: lambda s: (
        s.named <= s.dropped() and len(s.live_in(s.row) - s.named) < s.clues() == s.n
    ),
    Line.TOO_MANY_CLUES: lambda s: all(more > 0 for more in s.tried({F, P})),
    Line.TOO_MANY_FERMIS: lambda s: all(more > 0 for more in s.tried({F})),
    Line.TOO_MANY_PICOS: lambda s: all(more > 0 for more in s.tried({P})),
    Line.TOO_FEW_CLUES: _no_room,
    Line.TOO_FEW_FERMIS: lambda s: all(more < 0 for more in s.tried({F})),
    Line.TOO_FEW_PICOS: lambda s: all(more < 0 for more in s.tried({P})),
    Line.ONE_WAY_LEFT: lambda s: _all_left(s) and len(s.ways) == 1,
    Line.EVERY_WAY_PLACES: lambda s: (
        _all_left(s) and all(fact.true_of(way) for fact in s.beat.marks for way in s.ways)
    ),
    Line.EVERY_WAY_HAS: lambda s: _all_left(s) and all(s.named <= set(way) for way in s.ways),
    Line.NO_WAY_HAS: lambda s: _all_left(s) and s.named.isdisjoint("".join(s.ways)),
    Line.NO_WAY_WORKS: lambda s: all(dashed.verdict.fails for dashed in s.beat.dashed),
}


def check_beats(rules, turns, step):
    for number, beat in enumerate(step.beats):
        scene = Scene(rules, turns, step, number)
        assert beat.marks if beat.line in ONLY_MARKS else CLAIMS[beat.line](scene), (beat, turns)
        assert all(row in beat.rows for row, _ in beat.tiles)
        assert {turns[row].guess[place] for row, place in beat.tiles} <= scene.named | scene.others
        if beat.line is not Line.CODE_FULL:
            assert {fact.symbol for fact in beat.marks} <= scene.named | scene.others
        assert [way.symbols for way in beat.dashed] == [w.symbols for w in step.beats[0].dashed]
