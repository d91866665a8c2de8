"""The files of the worksheets that have been made. worksheet/shelf.py knows what is in them."""

from pathlib import Path

from bagels.storage.files import Sections, write_sections


def keep_sheet(folder: Path, name: str, sections: Sections) -> Path | None:
    """Write a sheet unless it is here, and return its new file. May raise OSError."""
    path = folder / "sheets" / f"{name}.ini"
    if path.exists():
        return None
    write_sections(sections, path, draft_name=f".{name}")
    return path


def sheet_files(folder: Path) -> list[Path]:
    """List the newest first."""
    return sorted(folder.glob("sheets/*.ini"), reverse=True)
