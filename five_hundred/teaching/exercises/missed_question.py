"""A question that was missed, kept as it was marked, so that a teacher can see the very one.

It is stored as a picture and not as a seed, so it looks the same in every release, and whoever
wrote the question. docs/formats.md describes the record.
"""

from typing import Any, get_args

from five_hundred.engine.cards import Card
from five_hundred.screens.frame import Frame, Mark, Note, Row, RowLayout, Tile
from five_hundred.teaching.exercises import marking
from five_hundred.teaching.exercises.question import Answer, Question
from five_hundred.teaching.exercises.stored_words import same_at_any_table

MissedQuestion = dict[str, Any]


def missed_question(question: Question, answer: Answer, why: Note) -> MissedQuestion:
    """The record of a wrong `answer`, and of `why` it was wrong."""
    rows = [
        {"layout": row.layout, "label": row.label, "tiles": [_tile(tile) for tile in row.tiles]}
        for row in marking.answered(question, answer, chosen_tag="Chosen")
    ]
    facts = list(question.facts(()))
    return {"title": question.prompt(), "facts": facts, "rows": rows, "why": list(why.lines)}


def _tile(tile: Tile) -> dict[str, object]:
    extras = {
        "above": tile.above,
        "below": tile.below,
        "mark": tile.mark,
        "tag": tile.tag,
        "starts_line": tile.starts_line,
    }
    shows = {"card": str(tile.shows)} if isinstance(tile.shows, Card) else {"shows": tile.shows}
    return shows | {name: value for name, value in extras.items() if value}


def missed_frame(record: MissedQuestion, trap: str = "") -> Frame | None:
    """The question, for somebody else to look at. It is None if the record is damaged."""
    try:
        return Frame(
            _text(record["title"]),
            tuple(map(_text, record["facts"])),
            tuple(map(_read_row, record["rows"])),
            Note(lines=tuple(map(_text, record["why"])), tone="wrong", trap=trap),
            settled=True,
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return None


def position_of(record: MissedQuestion) -> str:
    """What was asked, without what was answered. It is empty if the record is damaged."""
    if not (frame := missed_frame(record)):
        return ""
    shown = [[tile.shows for tile in row.tiles] for row in frame.rows if not _is_answer(row)]
    return same_at_any_table(repr((frame.title, frame.facts, shown)))


def _is_answer(row: Row) -> bool:
    """Whether the learner made the row: numbers in boxes, or an order with each place marked."""
    are_places = all(tile.mark in ("right", "wrong") and not tile.tag for tile in row.tiles)
    return row.layout == "fields" or (bool(row.tiles) and are_places)


def _read_row(row: dict[str, Any]) -> Row:
    if row["layout"] not in get_args(RowLayout):
        raise ValueError
    return Row(row["layout"], tuple(map(_read_tile, row["tiles"])), _text(row["label"]))


def _read_tile(tile: dict[str, Any]) -> Tile:
    shows = Card.parse(_text(tile["card"])) if "card" in tile else tile["shows"]
    mark, tag = tile.get("mark", ""), _text(tile.get("tag", ""))
    if mark not in get_args(Mark) or not isinstance(shows, Card | str | int | None):
        raise ValueError
    return Tile(
        shows,
        above=_text(tile.get("above", "")),
        below=_text(tile.get("below", "")),
        mark=mark,
        # Earlier releases stored the tag that the learner saw.
        tag="Chosen" if tag == "Yours" else tag,
        starts_line=tile.get("starts_line") is True,
    )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    # JSON can hold half of a character, which could then be neither sent nor printed.
    return value.encode(errors="replace").decode()
