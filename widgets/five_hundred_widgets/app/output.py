"""Makes sure that suits and names survive being printed."""

import codecs
import io
import sys

_SUIT_LETTERS = str.maketrans("♠♣♦♥−–’", "SCDH--'")


def _spelt_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_SUIT_LETTERS)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def keep_suits() -> None:
    """A file or pipe gets UTF-8, which is not Windows' default. An old terminal gets letters."""
    codecs.register_error("five-hundred", _spelt_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="five-hundred")
