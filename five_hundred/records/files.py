"""Turns a file's bytes into text, however it was saved."""

import codecs
import re
from base64 import b64decode
from collections.abc import Mapping

from five_hundred.engine.errors import NotationError

LIMIT = 200_000


class RecordError(NotationError):
    """A record or score sheet that cannot be read or could not have happened."""


def too_big(size: int) -> RecordError:
    return RecordError(f"It is {size / 1000:,.0f} kB, and the limit is {LIMIT // 1000} kB.")


def uploaded(sent: Mapping[str, str]) -> bytes:
    """A file from the browser, which sends only the size of one that is too big."""
    size = sent.get("size", "")
    if size.isdecimal() and int(size) > LIMIT:
        raise too_big(int(size))
    try:
        return b64decode(sent.get("file", ""))
    except ValueError:
        raise RecordError("It did not arrive whole. Try again.") from None


def decoded(data: bytes | str) -> str:
    if len(data) > LIMIT:
        raise too_big(len(data))
    text = data if isinstance(data, str) else _decode(data)
    text = re.sub("\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise RecordError("It is not plain text. Save it as text or CSV, and try again.")
    if not text.strip():
        raise RecordError("It is empty.")
    return text


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.count(0) > len(data) / 4:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        # In Mac Roman this byte is the è of misère. In Windows' encoding it is nothing.
        encodings = ["utf-8", "cp1252", "mac-roman"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeError:
            continue
    raise RecordError("Its text is damaged or cut short. Save it again as UTF-8.")
