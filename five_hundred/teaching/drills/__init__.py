"""Every drill, by the id of its skill."""

from five_hundred.teaching.drills import (
    auctions,
    bids,
    dealing,
    endings,
    following,
    pack,
    scores,
    tricks,
    trumps,
)

DRILLS = {
    drill.skill: drill
    for module in (tricks, trumps, following, pack, dealing, bids, auctions, scores, endings)
    for drill in module.DRILLS
}
