import io
import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from five_hundred import Rules
from five_hundred.records.files import RecordError
from five_hundred.records.spreadsheet import load_sheet

ROWS = [["Friday"], [], ["Bidder", "Bid", "Suit", "Won"], ["Zoë", 7, "♥", 8.0], ["Al", 8, "S", 6]]


def workbook(**sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_the_worksheet_with_the_scores_is_found():
    loaded = load_sheet(workbook(Notes=[["Bring a plate"]], Scores=ROWS), Rules())
    assert loaded.sheet.names == ("Zoë", "Al")
    assert (loaded.sheet.games[-1].totals, loaded.warnings) == ({"NS": 240, "EW": -220}, ())


def test_a_second_score_sheet_is_not_passed_over_in_silence():
    (warning,) = load_sheet(workbook(May=ROWS, June=ROWS), Rules()).warnings
    assert "2 score sheets, and only 'May' was read" in warning


def test_a_complaint_has_the_row_that_the_spreadsheet_shows():
    with pytest.raises(RecordError, match="Row 6: The tricks must be"):
        load_sheet(workbook(Scores=[*ROWS, ["Al", 6, "S", 12]]), Rules())


def test_a_workbook_that_is_cut_short_empty_or_too_large_is_refused():
    with pytest.raises(RecordError, match="nor a workbook that can be opened"):
        load_sheet(workbook(Scores=ROWS)[:-200], Rules())
    with pytest.raises(RecordError, match="It is empty"):
        load_sheet(workbook(), Rules())
    with pytest.raises(RecordError, match="too many cells"):
        load_sheet(workbook(Wide=[{"XFD": 1}] * 200), Rules())
    file = io.BytesIO(workbook(Scores=ROWS))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/blank.bmp", bytes(6_000_000))
    with pytest.raises(RecordError, match=r"unpacks to 6\.0 MB, and the limit is 5 MB"):
        load_sheet(file.getvalue(), Rules())


def test_the_pad_loads_neither_library_until_a_file_is_opened():
    code = "import sys, five_hundred.score_pad\n"
    code += "print({'openpyxl', 'chardet'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_formula_with_no_saved_value_stops_a_deal_but_not_a_total():
    with pytest.raises(RecordError, match="Row 6: A formula has no saved value"):
        load_sheet(workbook(Scores=[*ROWS, ["=A5", "=B5", "=C5", "=D5"]]), Rules())
    loaded = load_sheet(workbook(Scores=[*ROWS, ["Total", None, None, "=SUM(D4:D5)"]]), Rules())
    assert loaded.sheet.games[-1].totals == {"NS": 240, "EW": -220}
