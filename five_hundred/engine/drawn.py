"""Lets a value draw itself in a notebook, while the engine stays free of artwork."""


class Drawn:
    """A base for values that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        from five_hundred.art import draw

        return draw(self)
