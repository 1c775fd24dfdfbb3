"""The computer players' faces, each on a round 40 × 40 canvas."""


def _eye(x: float, y: float, ring: str = "#fff") -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="2.7" fill="{ring}"/>'
        f'<circle cx="{x + 0.3}" cy="{y}" r="1.6" fill="#1b1f24"/>'
    )


def _portrait(sky: str, bird: str) -> str:
    return f'<circle cx="20" cy="20" r="20" fill="{sky}"/>{bird}'


# Every bird has the same head and shoulders, which end at the edge of the circle.
_BUST = "M8 36q1-9 2-15 1-10 10-10t10 10q0 6 2 15a20 20 0 0 1-24 0Z"

PORTRAITS = {
    "Galah": _portrait(
        "#cfe6f5",
        f'<path d="{_BUST}" fill="#ee6f97"/>'
        '<path d="M10 20 6 12l5 1-1-6 5 3 2-5 3 4q8 0 10 9-10-4-20 2Z" fill="#fde9ee"/>'
        '<path d="M8 36l1-8q7 3 8 11.8A20 20 0 0 1 8 36Z" fill="#8d939c"/>'
        f'<path d="M28 20q7 1 5 9-2-3-6-3Z" fill="#e8dcc0"/>{_eye(23, 20)}',
    ),
    "Emu": _portrait(
        "#f3d9a4",
        '<path d="M12 38.3l2-18h9l2 19.1a20 20 0 0 1-13-1.1Z" fill="#6f93b3"/>'
        '<path d="M11 19 8 11l4 1 1-6 3 3 3-5 2 4q7 2 7 10-1 6-8 6t-9-5Z" fill="#4a3d35"/>'
        f'<path d="M26 15l11 5-11 3Z" fill="#26221f"/>{_eye(21, 15, "#e8862a")}',
    ),
    "Wren": _portrait(
        "#f6efd2",
        f'<path d="{_BUST}" fill="#16204a"/>'
        '<path d="M10.5 18q2-7 9.5-7t9.5 7q-10-3-19 0ZM11 23q7-1 12 3-6 4-13 3Z" '
        f'fill="#35b1f0"/><path d="M29 19l8 2-8 2Z" fill="#1b1f24"/>{_eye(24, 20)}',
    ),
    "Magpie": _portrait(
        "#bfe3c4",
        f'<path d="{_BUST}" fill="#1b1f24"/>'
        '<path d="M8 36q1-9 2-15 1-4 3-6 0 12 5 24.9A20 20 0 0 1 8 36Z" fill="#fff"/>'
        '<path d="M28 16l11 6-11 2Z" fill="#f1f4f8"/><path d="M35 20l4 2-4 .7Z" fill="#1b1f24"/>'
        f"{_eye(23, 18, '#d8622a')}",
    ),
    "Pelican": _portrait(
        "#6db8d9",
        '<path d="M6 34q5-8 1-17 0-9 8-9t8 9q-4 10 1 22.6A20 20 0 0 1 6 34Z" fill="#fff"/>'
        '<path d="M20 18l17 7q-10 11-17-7Z" fill="#f6c98a"/>'
        f'<path d="M21 13l17 11-1 2-17-7Z" fill="#f09aa6"/>{_eye(16, 15, "#ffd34d")}',
    ),
    "Cocky": _portrait(
        "#7c6bb8",
        '<path d="M21 13Q10 12 7 6q5 1 7 3-2-3-1-6 3 4 6 5-1-3 1-6 1 5 5 10Z" fill="#ffd34d"/>'
        f'<path d="{_BUST}" fill="#fff"/>'
        f'<path d="M28 18q8 1 5 10-2-3-6-3Z" fill="#3a3a40"/>{_eye(22, 19, "#cfe6f5")}',
    ),
}
