"""A slip in a notebook shows the reader's own lines and the message."""

import subprocess
import sys

CELL = """
from five_hundred import Hand

def mine():
    return Hand.parse("AH ZZ")

mine()
"""


def test_a_traceback_stops_where_the_engine_begins(tmp_path):
    command = [sys.executable, "-m", "IPython", f"--ipython-dir={tmp_path}", "-c", CELL]
    shown = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert [line.strip() for line in shown[1::2]] == ["mine()", 'return Hand.parse("AH ZZ")']
    assert shown[-1].startswith("NotationError: ")
    assert "ZZ" in shown[-1]
