"""All of a learner's answers in one item, which is far quicker to send and read than each alone.

It is only a cache, beside the answers themselves. static/digest.js keeps it, and passes it on only
while the browser has every answer that is in it.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.serialise import (
    LATEST_TIME,
    Record,
    Unreadable,
    dump,
    field_of,
    list_of,
    load,
    read_attempt,
)

# The most characters that its answers may come to, since a few bytes can unpack to very many.
LARGEST = 80_000_000


def write_digest(texts: Mapping[str, str]) -> Record | None:
    """The digest of these readable answers, by id. There is none if they are too many."""
    if len(whole := dump(list(texts.values()))) > LARGEST:
        return None
    # Most answers differ from some other only in their time, and in the question that was missed.
    kinds: dict[str, int] = {}
    times, delays, numbers = [], [], []
    for record in map(load, texts.values()):
        times.append(record["at"])
        delays.append(record.pop("order", record["at"]) - record["at"])
        numbers.append(kinds.setdefault(dump(record | {"at": 0, "missed": None}), len(kinds)))
    packed = b64encode(zlib.compress(whole.encode()))
    columns = {"ids": list(texts), "at": times, "delay": delays, "kind": numbers}
    sealed = {"packed": packed.decode(), "checksum": zlib.crc32(packed)}
    return {**columns, "kinds": list(kinds), **sealed}


class Digest:
    """What `write_digest` wrote. Its `attempts` have no `missed`, which is only in the `texts`.

    >>> digest = Digest(write_digest({"a": '{"skill":"pack","at":5,"right":true}'}))
    >>> [(each.id, each.skill, each.at) for each in digest.attempts]
    [('a', 'pack', 5)]
    >>> digest.texts
    {'a': '{"skill":"pack","at":5,"right":true}'}
    """

    def __init__(self, record: Any) -> None:
        self._packed = field_of(record, "packed", str).encode(errors="replace")
        self._ids = list_of(record.get("ids"), "ids", str)
        times, delays, numbers = (list_of(record.get(n), n, int) for n in ("at", "delay", "kind"))
        kinds = [_fields_of(kind) for kind in list_of(record.get("kinds"), "kinds", str)]
        if not (
            zlib.crc32(self._packed) == record.get("checksum")
            and len(self._ids) == len(times) == len(delays) == len(numbers)
            and all(0 <= time <= LATEST_TIME for time in times)
            and all(0 <= number < len(kinds) for number in numbers)
        ):
            raise Unreadable("it is garbled")
        self.attempts = [
            Attempt(**kinds[number], at=at, order=at + delay, id=id)
            for id, at, delay, number in zip(self._ids, times, delays, numbers, strict=True)
        ]

    @cached_property
    def texts(self) -> dict[str, str]:
        """Each answer as it is stored, by id. Only a file or a class has need of them."""
        whole = zlib.decompressobj().decompress(b64decode(self._packed), LARGEST)
        return dict(zip(self._ids, list_of(load(whole), "packed", str), strict=True))


def _fields_of(kind: str) -> dict[str, Any]:
    fields = vars(read_attempt(load(kind)))
    return {name: value for name, value in fields.items() if name not in ("at", "order", "id")}
