"""Our own cards, and pictures of the engine's values, as SVG."""

from five_hundred.art.faces import sprite
from five_hundred.art.pictures import draw

__all__ = ["draw", "sprite"]
