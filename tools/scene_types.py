"""Prints the JSON Schema of every scene. `npm run check` makes the scripts' types from it."""

import json
from typing import Any

from msgspec.json import schema_components

from five_hundred.screens.document import Field
from five_hundred.screens.frame import Frame
from five_hundred.table.history.improve import Outlook
from five_hundred.teaching.reference.glossary import Term
from five_hundred.teaching.sheets import Sheet
from five_hundred.teaching.study.end_cards import EndCard
from five_hundred_widgets.board import AboutBoard
from five_hundred_widgets.home import ContentsScene
from five_hundred_widgets.picker import AboutBar, PickerScene
from five_hundred_widgets.scenes import TileFace

# The classes inside these are found by themselves.
SCENES = (
    Frame,
    Field,
    AboutBoard,
    ContentsScene,
    PickerScene,
    AboutBar,
    EndCard,
    Outlook,
    Sheet,
    Term,
    TileFace,
)
# Stands for an action, which is the only thing in a scene's classes that JSON cannot hold.
ACTION = {"title": "action"}


def scene_schemas() -> dict[str, Any]:
    """By each class's name, the schema of what `as_json` makes of it."""
    _, schemas = schema_components(SCENES, schema_hook=lambda _: dict(ACTION))
    face = schemas.pop("TileFace")["properties"]
    for schema in schemas.values():
        if fields := schema.get("properties"):
            sent = {name: s for name, s in fields.items() if ACTION not in s.get("anyOf", [s])}
            schema.update(properties=sent, required=list(sent))
    tile, button = schemas["Tile"], schemas["Button"]
    del tile["properties"]["shows"], tile["required"]
    tile["properties"] |= face
    button["properties"]["file"] = {"type": "boolean"}
    button["required"].append("file")
    return schemas


if __name__ == "__main__":
    print(json.dumps({"$defs": scene_schemas()}))
