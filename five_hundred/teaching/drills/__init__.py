"""The drills, one module for each topic. `DRILLS` holds them all, by the id of their skill.

A module has its kinds of `Question` first, then the functions that pose them at random, and last
its own `DRILLS`. agreement.py, bowers.py, own_hand.py and random_cards.py hold
what the drills draw on.
"""

from five_hundred.teaching.drills import (
    answering_bids,
    auctions,
    bids,
    deal_and_turns,
    following,
    game_over,
    hand_value,
    kitty,
    misere,
    no_trumps,
    other_tables,
    pack,
    play_habits,
    puzzles,
    scores,
    tricks,
    trumps,
)
from five_hundred.teaching.exercises.drill import Drill

DRILLS: dict[str, Drill] = {
    drill.skill: drill
    for module in (
        tricks,
        trumps,
        following,
        pack,
        deal_and_turns,
        bids,
        auctions,
        scores,
        game_over,
        kitty,
        hand_value,
        answering_bids,
        no_trumps,
        misere,
        play_habits,
        puzzles,
        other_tables,
    )
    for drill in module.DRILLS
}
