"""The files of the worksheets that have been made. worksheet/shelf.py knows what is in them."""

from pathlib import Path

from bagels.storage.files import Sections, write_sections


def keep_sheet(folder: Path, name: str, sections: Sections) -> None:
    """May raise OSError. A sheet never changes, so one that is here stays."""
    path = folder / "sheets" / f"{name}.ini"
    if not path.exists():
        write_sections(sections, path, draft_name=f".{name}")


def sheet_files(folder: Path) -> list[Path]:
    """List the newest first."""
    return sorted(folder.glob("sheets/*.ini"), reverse=True)
