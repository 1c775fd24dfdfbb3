"""Every drill, by the id of its skill."""

from five_hundred.teaching.drills import (
    auctions,
    bids,
    dealing,
    endings,
    following,
    misere,
    no_trumps,
    pack,
    scores,
    tricks,
    trumps,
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
        endings,
        no_trumps,
        misere,
    )
    for drill in module.DRILLS
}
