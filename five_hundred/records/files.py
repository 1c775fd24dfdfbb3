"""Turns a file's bytes into text, however it was saved."""

import re
from base64 import b64decode
from collections.abc import Mapping

from five_hundred.engine.errors import NotationError

LIMIT = 200_000
# These differ only in their accents, so one may be taken for the other.
GUESSED_ENCODINGS = ("cp1252", "mac-roman")
ENCODINGS = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *GUESSED_ENCODINGS,
)
_NOT_TEXT = "It is not plain text, or it is damaged. Save it as text or CSV, and try again."


class RecordError(NotationError):
    """A record or score sheet that cannot be read or could not have happened."""


def too_big(size: int, limit: int = LIMIT) -> RecordError:
    """The error for a file of `size` bytes, when no more than `limit` are allowed."""
    return RecordError(f"It is {size / 1000:,.0f} kB, and the limit is {limit // 1000:,} kB.")


def uploaded(sent: Mapping[str, str], limit: int = LIMIT) -> bytes:
    """The bytes of a file that the browser has sent.

    >>> uploaded({"file": "NTAw"})
    b'500'

    The browser sends `file` in base 64, or only the `size` of a file that is too big. Raises
    `RecordError` if that size is over `limit` bytes, or if the file is damaged.
    """
    size = sent.get("size", "")
    if size.isdecimal() and int(size) > limit:
        raise too_big(int(size), limit)
    try:
        return b64decode(sent.get("file", ""))
    except ValueError:
        raise RecordError("It did not arrive whole. Try again.") from None


def decoded(data: bytes | str) -> str:
    """A file's text, with plain line ends. Raises `RecordError` if it is too big or has none."""
    return decoded_from(data)[0]


def decoded_from(data: bytes | str) -> tuple[str, str]:
    """What `decoded` gives, and the encoding that it took the bytes to be in."""
    if len(data) > LIMIT:
        raise too_big(len(data))
    text, encoding = (data, "") if isinstance(data, str) else _decode(data)
    text = re.sub("\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise RecordError(_NOT_TEXT)
    if not text.strip():
        raise RecordError("It is empty.")
    return text, encoding


def _decode(data: bytes) -> tuple[str, str]:
    # Imported late, because most pages never open a file.
    from chardet import detect

    # chardet would take DOS's last byte for a sign of a binary file, and bare CRs for a sign of
    # Mac Roman that outweighs the accents. It has no argument that turns either off.
    sample = data.rstrip(b"\x1a").replace(b"\r", b"\n")
    found = detect(sample, include_encodings=ENCODINGS, compat_names=False)
    if not found["encoding"]:
        raise RecordError(_NOT_TEXT)
    try:
        return data.decode(found["encoding"]), found["encoding"]
    except UnicodeError:
        raise RecordError("Its text is damaged or cut short. Save it again as UTF-8.") from None
