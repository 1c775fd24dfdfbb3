"""Lets an activity that still answers keys in `press` stand on the stack."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Protocol

from five_hundred.engine.rules import Rules
from five_hundred.screens import frame as frames
from five_hundred.screens.actions import Download, WithFile, WithTyped
from five_hundred.screens.frame import Frame, Row

BACK = "close"


class Activity(Protocol):
    def frame(self) -> Frame: ...
    def press(self, key: str, typed: Mapping[str, str]) -> Download | None: ...


def rules_in_use(activity: object) -> Rules | None:
    return getattr(activity, "rules_in_use", None)


def Button(
    key: str, label: str, main: bool = False, enabled: bool = True, file: bool = False
) -> Any:
    return frames.Button(label, WithFile(dict) if file else dict, main, enabled, key)


class Keyed:
    def __init__(self, activity: Any) -> None:
        self.activity = activity

    def __getattr__(self, name: str) -> Any:
        return getattr(self.activity, name)

    def frame(self) -> Frame:
        frame: Frame = self.activity.frame()

        def act(key: str, old: object = None) -> WithTyped:
            return (WithFile if isinstance(old, WithFile) else WithTyped)(self.activity.press, key)

        def row(old: Row) -> Row:
            tiles = (replace(t, action=act(t.key)) if t.key else t for t in old.tiles)
            return old if old.layout == "fields" else replace(old, tiles=tuple(tiles))

        buttons = tuple(replace(b, action=act(b.key, b.action)) for b in frame.buttons)
        return replace(frame, rows=tuple(map(row, frame.rows)), buttons=buttons, then=act("go"))
