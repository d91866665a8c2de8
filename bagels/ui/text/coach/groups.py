"""The words of the picture in which the codes left are sorted into groups."""

from bagels.coach.splits import Comparison, Split
from bagels.core.rules import Rules
from bagels.ui.text.language import tr
from bagels.ui.text.numbers import figure, listed
from bagels.ui.text.rows import with_full_stop
from bagels.ui.text.symbols import CodeFormatter, spoken


def codes_left_text(possible: int) -> str:
    return tr("{count} code(s) fitted the clues", "", possible).format(count=figure(possible))


def key_text(comparison: Comparison, rules: Rules, format_code: CodeFormatter) -> str:
    if comparison.codes:
        codes = listed(format_code(rules, code) for code in comparison.codes)
        return tr("They were {codes}.", "as in: 075 and 095").format(codes=codes)
    return tr("Codes that would give the same clue are a group.")


def split_text(split: Split, rules: Rules, format_code: CodeFormatter) -> str:
    if split.useless and split.largest == 1:
        text = tr("{guess} is not that code.", "as in: 462")
    elif split.useless:
        text = tr("{guess} tells none of them apart.", "as in: 462")
    elif split.group_count == 1:
        text = tr("{guess} is that code.", "as in: 462")
    elif split.largest == 1:
        text = tr("{guess} tells them all apart.", "as in: 462")
    else:
        n = split.group_count
        text = tr("{guess} makes {count} groups of up to {largest}.", "as in: 462; 9; 6", n)
    return text.format(
        guess=format_code(rules, split.guess),
        count=figure(split.group_count),
        largest=figure(split.largest),
    )


def comparison_spoken(comparison: Comparison, rules: Rules) -> str:
    splits = [split_text(split, rules, spoken) for split in comparison.splits]
    named = [key_text(comparison, rules, spoken)] if comparison.codes else []
    return " ".join([with_full_stop(codes_left_text(comparison.possible)), *named, *splits])
