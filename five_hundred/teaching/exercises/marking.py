"""Puts a learner's choices, and then the right answer, on a question's tiles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from five_hundred.engine.words import signed
from five_hundred.screens.frame import Row, Tile
from five_hundred.teaching.exercises.question import Answer, Question


def asking(question: Question, chosen: Answer, on_key: Callable[[str], object]) -> tuple[Row, ...]:
    """The question's rows while it is being answered, showing the presses `chosen` so far."""

    def pressable(tile: Tile) -> Tile:
        is_chosen = None if question.mode == "pick" else tile.key in chosen
        return replace(tile, chosen=is_chosen, action=partial(on_key, tile.key))

    if question.mode == "write":
        return question.rows()
    toggles = _each(question.rows(), pressable)
    if question.mode != "order":
        return toggles
    (pool,) = toggles
    placed = [Tile(_tile(pool, key).shows) for key in chosen]
    empty = [Tile(None) for _ in pool.tiles[len(placed) :]]
    (dimmed,) = _each(toggles, lambda tile: replace(tile, mark="dim" if tile.chosen else ""))
    return (Row(pool.layout, (*placed, *empty), pool.label), dimmed)


def answered(question: Question, answer: Answer, chosen_tag: str = "Yours") -> tuple[Row, ...]:
    """The question's rows once it is answered, with tiles marked right, wrong or missed."""
    rows = question.rows_after()
    answers = question.answers()
    if question.mode == "order":
        return _marked_order(rows[0], answer, answers[0])
    if question.mode == "write":
        return tuple(_marked_boxes(row, answer, answers[0]) for row in rows)
    if question.mode == "mark":
        # Of several right answers, show the one nearest to the learner's.
        answers = [max(answers, key=lambda keys: len(set(keys) & set(answer)))]
    right = {key for keys in answers for key in keys}
    right_tag, wrong_tag = question.tags[0], question.tags[1] or chosen_tag

    def judged(tile: Tile) -> Tile:
        if question.mode == "mark" and tile.key in right and tile.key not in answer:
            return replace(tile, mark="missed", tag="Missed")
        if tile.key in right:
            return replace(tile, mark="right", tag=right_tag)
        return replace(tile, mark="wrong", tag=wrong_tag) if tile.key in answer else tile

    return _each(rows, judged)


def _marked_order(pool: Row, answer: Answer, right: Answer) -> tuple[Row, ...]:
    yours = tuple(
        Tile(_tile(pool, key).shows, mark="right" if key == due else "wrong")
        for key, due in zip(answer, right, strict=True)
    )
    if answer == right:
        return (replace(pool, tiles=yours),)
    proper = tuple(_tile(pool, key) for key in right)
    return (Row(pool.layout, yours, "Your order"), Row(pool.layout, proper, "The right order"))


def _marked_boxes(row: Row, answer: Answer, right: Answer) -> Row:
    if row.layout != "fields":
        return row
    tiles = (
        replace(tile, shows=signed(int(given)), mark="right", tag="Right")
        if given == due
        else replace(tile, shows=signed(int(given)), mark="wrong", tag=f"It is {signed(int(due))}")
        for tile, given, due in zip(row.tiles, answer, right, strict=True)
    )
    return replace(row, tiles=tuple(tiles))


def _tile(row: Row, key: str) -> Tile:
    return next(tile for tile in row.tiles if tile.key == key)


def _each(rows: tuple[Row, ...], change: Callable[[Tile], Tile]) -> tuple[Row, ...]:
    """Changes every tile that has a key."""
    return tuple(
        replace(row, tiles=tuple(change(tile) if tile.key else tile for tile in row.tiles))
        for row in rows
    )
