"""The table of all players as a CSV file, which a spreadsheet opens with a double click."""

import csv
import io
import re
import sys
import unicodedata
from collections.abc import Sequence

from PySide6.QtCore import QLocale, QSettings

from bagels.core.modes import PUZZLES
from bagels.core.record import Record
from bagels.learn.stops import stages_passed
from bagels.players.standings import Standing, games_of, puzzles_of
from bagels.players.words import now_text
from bagels.text.language import tr
from bagels.text.names import plain_name


def as_csv(standings: Sequence[Standing]) -> bytes:
    """Return the class as a CSV file, with the byte order mark that Excel needs."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    figures = _figures(Record())
    writer.writerow(
        [
            tr("Name", "of a pupil, on a worksheet"),
            tr("Needs help"),
            tr("Now", "where a pupil stands"),
            tr("Last played"),
            *figures,
        ]
    )
    for standing in standings:
        writer.writerow(
            [
                _as_text(plain_name(standing.player.name)),
                int(standing.needs_help),
                now_text(standing),
                str(standing.last_played or ""),
                *(_figures(standing.record).values() if standing.record else [""] * len(figures)),
            ]
        )
    return text.getvalue().encode("utf-8-sig")


def _figures(record: Record) -> dict[str, int]:
    """Return each under its heading."""
    return {
        tr("Stages"): len(stages_passed(record.course)),
        tr("Stars"): sum(record.course.stars.values()),
        tr("Puzzles solved"): sum(puzzles_of(record, mode).wins for mode in PUZZLES),
        tr("Games played"): games_of(record).played,
        tr("Games won"): games_of(record).wins,
    }


def _list_separator() -> str:
    """Return the separator that spreadsheets expect: Windows's setting, or else the region's."""
    if sys.platform == "win32":
        key = r"HKEY_CURRENT_USER\Control Panel\International"
        return str(QSettings(key, QSettings.Format.NativeFormat).value("sList") or ",")[0]
    region = QLocale.system()
    swiss = region.groupSeparator() in ("'", "’")
    return ";" if swiss or region.decimalPoint() == "," else ","


def _as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would take for a formula or a date."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    words = set(re.findall(r"[^\W\d_]+", plain))
    number = any(map(str.isdigit, plain)) and words <= _words_of_numbers()
    changed = plain[0] in "=+-@'#" or number or plain in ("true", "false")
    return f"'{name}" if changed else name


def _words_of_numbers() -> set[str]:
    """Return what may stand in a date, a time, or a number such as 1e5."""
    months = {
        locale.standaloneMonthName(month, length).casefold().strip(".")
        for locale in (QLocale.system(), QLocale.c())
        for month in range(1, 13)
        for length in (QLocale.FormatType.LongFormat, QLocale.FormatType.ShortFormat)
    }
    return months | {"e", "am", "pm"}
