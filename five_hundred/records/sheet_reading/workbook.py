"""The rows of an Excel workbook (.xlsx)."""

import io
import warnings
from datetime import datetime
from typing import Any

from five_hundred.records.cells import SheetRow, clean_cell
from five_hundred.records.files import LIMIT, RecordError, too_big

UNPACKED_LIMIT = 5_000_000
# Stands for a formula that no spreadsheet has worked out.
UNSAVED = "(formula)"
# A few bytes can ask for a cell far away, or for one long text again and again.
_MOST_CELLS_AND_LETTERS = 2_000_000


def is_workbook(data: bytes) -> bool:
    """Whether a file begins as a workbook does, which is as a zip archive."""
    return data.startswith(b"PK\x03\x04")


def worksheets(data: bytes) -> dict[str, list[SheetRow]]:
    """Each visible worksheet's rows by its name, beginning with the one that was left open."""
    if len(data) > LIMIT:
        raise too_big(len(data))
    try:
        with warnings.catch_warnings():
            # They are about styles and other parts that we do not read.
            warnings.simplefilter("ignore")
            return _read(data)
    except RecordError:
        raise
    except Exception as error:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise RecordError(
            "It is not plain text, nor a workbook that can be opened. Save it as CSV or .xlsx."
        ) from error


def _read(data: bytes) -> dict[str, list[SheetRow]]:
    # Imported late, because they are slow to load and most sheets are CSV.
    from zipfile import ZipFile

    from openpyxl import load_workbook

    with ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > UNPACKED_LIMIT:
        raise RecordError(
            f"It unpacks to {unpacked / 1e6:,.1f} MB, and the limit is {UNPACKED_LIMIT / 1e6:.0f} "
            "MB. Save the score sheet alone, as CSV."
        )
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    # Only this one can tell a formula with no value from an empty cell.
    formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets: dict[str, list[SheetRow]] = {}
    size = 0
    for sheet in sorted(visible, key=lambda sheet: sheet is not book.active):
        # Some programs record the wrong size, and rows beyond it would be dropped.
        sheet.reset_dimensions()
        (typed := formulas[sheet.title]).reset_dimensions()
        rows = sheets[sheet.title] = []
        both = zip(sheet.iter_rows(), typed.iter_rows(values_only=True), strict=True)
        for number, (saved, written) in enumerate(both, start=1):
            cells = list(map(_text, saved, written))
            size += 1 + len(cells) + sum(map(len, cells))
            if size > _MOST_CELLS_AND_LETTERS:
                raise RecordError("It has too many cells. Save the score sheet alone, as CSV.")
            if any(cells):
                rows.append(SheetRow(number, [clean_cell(cell) for cell in cells]))
    return sheets


def _text(saved: Any, written: object) -> str:
    if isinstance(saved.value, datetime):
        return str(saved.value).removesuffix(" 00:00:00")
    if saved.value is not None:
        return str(saved.value)
    # A formula that came to empty text is saved with the type of text.
    return UNSAVED if written is not None and saved.data_type == "n" else ""
