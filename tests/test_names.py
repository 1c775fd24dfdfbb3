"""A name means one thing throughout the package."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_classes_share_a_name():
    files = [*ROOT.glob("five_hundred/**/*.py"), *ROOT.glob("widgets/**/*.py")]
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    names = Counter(re.findall(r"(?m)^class (\w+)", source))
    assert names["Table"] == 1
    assert [name for name, count in names.items() if count > 1] == []
