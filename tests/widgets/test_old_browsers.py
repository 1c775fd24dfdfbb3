"""Safari 16 is the oldest browser that we support, and cannot be run here."""

import re
from pathlib import Path

import pytest

import five_hundred_widgets

FOLDER = Path(five_hundred_widgets.__file__).parent
# What is tempting to use, by the version of Safari that first had it.
TOO_NEW = {
    ".css": {
        r"color-mix\(": "16.2",
        r"@media[^{]*[<>]": "16.4",
        r"\d(lh|rlh)\b|@property": "16.4",
        r"^\s*&": "16.5",
        r"light-dark\(|@starting-style": "17.5",
    },
    ".js": {
        r"\(\?<[=!]|static \{|Array\.fromAsync": "16.4",
        r"showPopover|URL\.canParse": "17",
        r"checkVisibility\(|withResolvers|\.groupBy\(": "17.4",
    },
}


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_nothing_needs_a_later_safari(suffix):
    files = sorted(FOLDER.rglob(f"*{suffix}"))
    found = [
        f"{path.name}: {match[0]} needs Safari {version}"
        for path in files
        for pattern, version in TOO_NEW[suffix].items()
        if (match := re.search(pattern, path.read_text(encoding="utf-8"), re.MULTILINE))
    ]
    assert files
    assert found == []
