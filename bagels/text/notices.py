"""Notices, and trouble with the record, in words."""

from collections.abc import Iterable
from string import Formatter

from bagels.core.clues import Clues, Turn
from bagels.core.notices import Notice, Topic
from bagels.core.rules import CLASSIC, Rules
from bagels.storage.schema import FileProblem, LoadReport
from bagels.text.language import Count, day_text, isolated, tr, translated
from bagels.text.symbols import CodeFormatter, clues_written, written


def notice_text(
    notice: Notice, rules: Rules = CLASSIC, format_code: CodeFormatter = written
) -> str:
    rules = notice.rules or rules
    text = translated(notice.topic, notice.number)
    if notice.topic is Topic.CORRECTED:
        return f"{text} {corrections_text(notice.turns, rules, format_code)}"
    if notice.turns:
        return _about_turn(text, *notice.turns[0], rules, format_code, notice.instead)

    def value(placeholder: str) -> object:
        match placeholder:
            case "code" | "guess" | "symbol":
                return format_code(rules, notice.text)
            case "count" | "limit":
                return Count(notice.number)
            case "path" | "folder":
                return isolated(str(notice.path))
            case "day" if notice.day:
                return day_text(notice.day)
        return isolated(notice.text)

    return text.format(**{name: value(name) for _, name, _, _ in Formatter().parse(text) if name})


def corrections_text(
    turns: tuple[tuple[int, Turn], ...], rules: Rules, format_code: CodeFormatter
) -> str:
    text = tr("Row {row}: {guess} earns {clues}.", "as in: 2; 462; Fermi Pico")
    return " ".join(_about_turn(text, row, turn, rules, format_code) for row, turn in turns)


def _about_turn(
    text: str, row: int, turn: Turn, rules: Rules, format_code: CodeFormatter, instead: Clues = ()
) -> str:
    guess = format_code(rules, turn.guess)
    clues = clues_written(rules, turn.clues)
    return text.format(row=row + 1, guess=guess, clues=clues, instead=clues_written(rules, instead))


_MOST_NAMED = 3
_LONGEST_NAME = 90


def report_text(report: LoadReport) -> str:
    match report.problem:
        case FileProblem.MISSING:
            text = tr("{path} was missing, so your record was restored from its last good copy.")
        case FileProblem.DAMAGED if report.restored:
            text = tr(
                "Your record was damaged, so its last good copy was restored. "
                "The damaged file is kept as {path}"
            )
        case FileProblem.DAMAGED:
            text = tr(
                "Your record was damaged and has no good copy, so the tallies start again. "
                "The damaged file is kept as {path}"
            )
        case FileProblem.WRONG_VALUES if report.restored:
            text = tr(
                "Part of your record was wrong, and was taken from its last good copy: {wrong}. "
                "The rest is unchanged. The file as it was is kept as {path}"
            )
        case FileProblem.WRONG_VALUES:
            text = tr(
                "Part of your record was wrong, and was reset: {wrong}. "
                "The rest is unchanged. The file as it was is kept as {path}"
            )
        case FileProblem.NEWER:
            text = tr(
                "A newer version of Bagels wrote {path}, so it is left as it is. "
                "You can play, but this version is not saving."
            )
        case FileProblem.UNREADABLE:
            text = tr(
                "{path} cannot be read, so it is left as it is. "
                "You can play, but Bagels is not saving."
            )
        case FileProblem.UNKNOWN_GAME:
            text = tr(
                "You were last playing a mode or rules that this version of Bagels does not know, "
                "so another game is open. Your games and tallies are kept."
            )
    names = [_shortened(name) for name in report.wrong[:_MOST_NAMED]]
    more = ["…"] if len(report.wrong) > _MOST_NAMED else []
    return text.format(path=isolated(str(report.path)), wrong=isolated(", ".join(names + more)))


def _shortened(name: str) -> str:
    printable = "".join(c if c.isprintable() else "?" for c in name[:_LONGEST_NAME])
    return printable + "…" if len(name) > _LONGEST_NAME else printable


def alerts_text(alerts: Iterable[LoadReport | Notice]) -> str:
    return "\n".join(
        report_text(alert) if isinstance(alert, LoadReport) else notice_text(alert)
        for alert in alerts
    )
