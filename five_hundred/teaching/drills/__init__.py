"""Every drill, by the id of its skill."""

from five_hundred.teaching.drills import (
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
        no_trumps,
        misere,
        play_habits,
        puzzles,
        other_tables,
    )
    for drill in module.DRILLS
}
