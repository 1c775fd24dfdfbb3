"""The face of every card, on a 100 × 140 canvas."""

from collections.abc import Callable

from five_hundred.art.birds import PORTRAITS
from five_hundred.engine.cards import JOKERS, Card, Rank, Suit

WIDTH, HEIGHT = 100, 140
RED = "#c1121f"
INK = "#1b1f24"
GOLD = "#e0a526"
FELT = "#14573c"
FONT = "font-family=\"Inter,system-ui,'Segoe UI',Helvetica,Arial,sans-serif\""
INDEX_STYLE = 'font-size="38" font-weight="700" letter-spacing="-2"'
BLANK = '<rect x="1" y="1" width="98" height="138" rx="9" fill="#fffefb" stroke="#cfc8b8"/>'

# Paths on a 100 × 100 canvas, because fonts turn suit characters into emoji.
PIPS = {
    Suit.HEARTS: "M50 94C36 77 4 58 4 32 4 17 15 7 28 7c10 0 18 6 22 15C54 13 62 7 72 7"
    "c13 0 24 10 24 25C96 58 64 77 50 94Z",
    Suit.DIAMONDS: "M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1Z",
    Suit.SPADES: "M50 2C63 21 95 38 95 60c0 12-9 21-21 21-8 0-15-4-19-11 1 12 5 21 13 27H32"
    "c8-6 12-15 13-27-4 7-11 11-19 11C14 81 5 72 5 60 5 38 37 21 50 2Z",
    Suit.CLUBS: "M50 3a21 21 0 0 1 14 37 21 21 0 1 1-9 28c0 13 5 23 13 29H32c8-6 13-16 13-29"
    "a21 21 0 1 1-9-28A21 21 0 0 1 50 3Z",
}

SKIN = (
    '<circle cx="66" cy="77" r="12" fill="#f6d2ad"/>'
    f'<path d="M61.5 76v1M70.5 76v1" stroke="{INK}" stroke-width="2.6" stroke-linecap="round"/>'
)
SMILE = '<path d="M62 82q4 3.5 8 0" fill="none" stroke="#8a3b22" stroke-width="1.5"/>'
COURTS = {
    Rank.JACK: '<path d="M52 70h28l2 17H50Z" fill="#c98a2b"/>'
    f"{SKIN}{SMILE}"
    '<path d="M70 63q3-14 18-14-2 13-15 17Z" fill="#2f8f6b"/>'
    '<path d="M49 71q0-13 17-13t16 13Z" fill="{ink}"/>'
    f'<path d="M51 68h30v4H51Z" fill="{GOLD}"/>',
    Rank.QUEEN: '<path d="M51 74q0-12 15-12t15 12l5 23H46Z" fill="#7a4421"/>'
    f"{SKIN}{SMILE}"
    f'<path d="M55 69l-3-12 8 5 6-9 6 9 8-5-3 12Z" fill="{GOLD}"/>'
    '<circle cx="66" cy="52" r="2.5" fill="{ink}"/>',
    Rank.KING: f"{SKIN}"
    '<path d="M53 76q3 7 13 4 10 3 13-4 2 15-13 22-15-7-13-22Z" fill="#b9bcc2"/>'
    '<path d="M63 85h6" stroke="#6b6f76" stroke-width="1.5"/>'
    f'<path d="M53 71l-3-20 9 8 7-11 7 11 9-8-3 20Z" fill="{GOLD}"/>'
    '<circle cx="66" cy="64" r="2.5" fill="{ink}"/>',
}

_KOOKABURRA = (
    f'<text x="50" y="25" text-anchor="middle" font-size="21" font-weight="800" {FONT} '
    'fill="#5b3a9e">JOKER</text>'
    '<path d="M62 100l19 32-10 3-17-30Z" fill="#b5642a"/>'
    '<path d="M63 117l9-3M67 124l9-3M71 131l8-3" stroke="#5a3a22" stroke-width="2"/>'
    '<path d="M9 121l82-9M24 119l-9-10" stroke="#6b4a2e" stroke-width="5" stroke-linecap="round"/>'
    '<path d="M48 106v11M56 106v10" stroke="#8d8578" stroke-width="3" stroke-linecap="round"/>'
    '<path d="M34 50q6-15 22-14l8-2-1 4 7 1-3 3'
    'q7 8 4 21 8 16 3 34-6 13-22 12-20-5-19-31 0-8 3-14Z" '
    'fill="#f4ead5" stroke="#8a6d4b" stroke-width="1.5" stroke-linejoin="round"/>'
    '<path d="M43 40q10-7 21 0-10-1-21 0Z" fill="#8a6d4b"/>'
    '<path d="M58 68q13-5 17 10 4 17 1 32-16-6-21-22-3-14 3-20Z" fill="#6b4423"/>'
    '<path d="M59 77l8-2M60 83l10-2M63 89l8-2" stroke="#6cc3e8" stroke-width="3" '
    'stroke-linecap="round"/>'
    '<path d="M40 49q15-5 30 7-14 2-30-1Z" fill="#6b4423"/>'
    '<path d="M7 55q14-8 31-8l3 9Z" fill="#33302c"/>'
    '<path d="M9 56l32 0-3 7q-16 0-29-7Z" fill="#d9b779"/>'
    f'<circle cx="48" cy="51" r="3.4" fill="{INK}"/><circle cx="47" cy="50" r="1.1" fill="#fff"/>'
)
# A fan shows only the left of a card, so the dark band and the "2nd" tell the jokers apart there.
_LORIKEET = (
    '<rect x="4" y="4" width="92" height="132" rx="6" fill="#ffd95e"/>'
    '<path d="M4 31V10q0-6 6-6h80q6 0 6 6v21Z" fill="#5b3a9e"/>'
    f'<text x="50" y="25" text-anchor="middle" font-size="21" font-weight="800" {FONT} '
    'fill="#fff">JOKER</text>'
    f'<text x="7" y="56" font-size="24" font-weight="800" letter-spacing="-1" {FONT} '
    'fill="#40237d">2nd</text>'
    '<path d="M46 98l-30 34 13-1 27-24Z" fill="#17693a"/>'
    '<path d="M36 124l54-6" stroke="#6b4a2e" stroke-width="5" stroke-linecap="round"/>'
    '<path d="M59 108v12M67 106v13" stroke="#55504a" stroke-width="3" stroke-linecap="round"/>'
    '<path d="M60 60h22q6 22-4 40-10 14-34 10 0-30 16-50Z" fill="#e8491d"/>'
    '<path d="M56 96q12-6 24-1-8 17-32 15Z" fill="#2b4fc2"/>'
    '<path d="M60 63q12 10 6 26-8 18-29 22 3-30 23-48Z" fill="#2a9a4a"/>'
    '<path d="M47 98l10-12M53 99l8-10" stroke="#17693a" stroke-width="2" stroke-linecap="round"/>'
    '<circle cx="71" cy="55" r="13" fill="#2b4fc2"/>'
    '<path d="M81 49q13 3 9 17-3-5-10-5Z" fill="#d3200f"/>'
    f'<circle cx="74" cy="52" r="3.6" fill="#fff"/><circle cx="74.5" cy="52" r="2" fill="{INK}"/>'
)


def pip_place(x: float, y: float, size: float) -> str:
    """The transform that makes a pip `size` wide, with its top left corner at `x` and `y`."""
    return f"translate({x} {y})scale({size / 100})"


def pip(suit: Suit, x: float, y: float, size: float, fill: str) -> str:
    """A suit's sign as SVG, `size` wide, with its top left corner at `x` and `y`."""
    return f'<path transform="{pip_place(x, y, size)}" d="{PIPS[suit]}" fill="{fill}"/>'


def ink_of(suit: Suit) -> str:
    """The colour of a suit's cards."""
    return RED if suit.red else INK


def index(rank: Rank, ink: str) -> str:
    """The letter or number in a card's corner."""
    return f'<text x="7" y="38" {INDEX_STYLE} {FONT} fill="{ink}">{rank.index}</text>'


def robe(ink: str) -> str:
    """What every court card has: a frame, and a robe in it."""
    return (
        '<rect x="39" y="44" width="54" height="89" rx="6" fill="#fbf1d6" stroke="#dfbd6b"/>'
        f'<path d="M43 130v-22q0-17 23-19 23 2 23 19v22Z" fill="{ink}"/>'
    )


def head(rank: Rank, ink: str) -> str:
    """The head of a jack, queen or king."""
    return COURTS[rank].format(ink=ink)


def pips(suit: Suit, ink: str, draw: Callable[..., str], *, on_court: bool) -> str:
    """A card's two pips: one in the corner, and a large one or else one on the robe."""
    second = draw(suit, 53, 101, 26, "#fff") if on_court else draw(suit, 37, 76, 55, ink)
    return draw(suit, 7, 45, 27, ink) + second


def face(card: Card) -> str:
    """The front of a card, as SVG shapes."""
    if card.suit is None:
        return BLANK + (_LORIKEET if card.coloured else _KOOKABURRA)
    ink, is_court = ink_of(card.suit), card.rank in COURTS
    figure = robe(ink) + head(card.rank, ink) if is_court else ""
    return BLANK + index(card.rank, ink) + figure + pips(card.suit, ink, pip, on_court=is_court)


def back() -> str:
    """The back of every card, as SVG shapes."""
    return BLANK + (
        '<rect x="8" y="8" width="84" height="124" rx="5" fill="#27477d"/>'
        f'<path d="M50 20l32 50-32 50-32-50ZM50 42l18 28-18 28-18-28Z" fill="none" stroke="{GOLD}" '
        'stroke-width="3"/>'
    )


def sprite() -> str:
    """Every card, the back, the four pips and the birds as symbols, for a page to `<use>`."""
    ranks = [rank for rank in Rank if rank is not Rank.JOKER]
    cards = [*JOKERS, *(Card(rank, suit) for suit in Suit for rank in ranks)]
    drawings = {str(card): face(card) for card in cards} | {"back": back()}
    by_canvas = {
        f"0 0 {WIDTH} {HEIGHT}": drawings,
        "0 0 100 100": {str(suit): f'<path d="{path}"/>' for suit, path in PIPS.items()},
        "0 0 40 40": PORTRAITS,
        "0 30 100 106": {"coach": _KOOKABURRA},
    }
    symbols = (
        f'<symbol id="fh-{name}" viewBox="{canvas}">{drawing}</symbol>'
        for canvas, named in by_canvas.items()
        for name, drawing in named.items()
    )
    return f'<svg class="fh-sprite" aria-hidden="true">{"".join(symbols)}</svg>'
