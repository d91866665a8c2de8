"""A daily's par: the guesses that the coach takes on its code, as tools/make_par.py found."""

from bagels.assets import resource

PARS = "par.tsv"


def par(code: str) -> int:
    lines = resource(PARS).read_text(encoding="ascii").splitlines()
    return int(dict(line.split() for line in lines)[code])
