"""Every drill, by the id of its skill."""

from five_hundred.teaching.drills import (
    auctions,
    bids,
    card_sense,
    dealing,
    following,
    game_over,
    kitty,
    misere,
    no_trumps,
    pack,
    puzzles,
    scores,
    tables,
    tricks,
    trumps,
    valuing,
)
from five_hundred.teaching.questions import Drill

DRILLS: dict[str, Drill] = {
    drill.skill: drill
    for module in (
        tricks,
        trumps,
        following,
        pack,
        dealing,
        bids,
        auctions,
        scores,
        game_over,
        kitty,
        valuing,
        no_trumps,
        misere,
        card_sense,
        puzzles,
        tables,
    )
    for drill in module.DRILLS
}
