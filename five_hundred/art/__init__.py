"""Our own cards, and pictures of the engine's values, as SVG."""

from five_hundred.art.faces import sprite

__all__ = ["draw", "sprite"]


def draw(value: object) -> str:
    """A whole SVG picture of a card, hand, trick, deal, view, score or game.

    Raises `TypeError` for anything else.
    """
    # A live page draws no pictures, so it should not wait for this code to load.
    from five_hundred.screens.value_frames import value_picture

    return value_picture(value)
