"""Refits the strength of each clue in `play_evidence.py`: python -m tools.fit_clues [--deals N]

`club` plays itself. After each card, the next player's quick odds on the cards that a clue tells
against are compared with how often they were really held.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from five_hundred.players.play_evidence import CLUES, clues_by_card
from tools.fit_club import store
from tools.self_play import contracted, turns

# The share of cards taken to be played without regard to the clue, since people duck and err.
ERRORS = 0.1


def cases(seed: int) -> Iterator[tuple[str, float, bool]]:
    """Each clue in a deal, with the odds on a card before it, and whether the card was held."""
    opening = contracted(seed, "misère" if seed % 4 == 0 else "")
    for (before, _), (deal, known) in pairwise(turns(opening)):
        seat, hidden = before.to_act, known.hidden
        if seat and seat != known.seat:
            *_, (_, clues) = clues_by_card(hidden)
            for clue, cards in clues:
                for card in cards:
                    if card in hidden.unseen and 0 < (chance := hidden.holds(seat, card)) < 1:
                        yield clue, chance, card in deal.hands[seat]


def strength(seen: list[tuple[float, bool]]) -> float:
    """How far the log of the odds must fall for as many cards to be expected as were held."""
    chances, held = np.array(seen, dtype=float).T
    wanted = (1 - ERRORS) * held.sum() + ERRORS * chances.sum()
    falls = np.arange(0, 5, 0.01)
    expected = [(chances / (chances + (1 - chances) * np.exp(fall))).sum() for fall in falls]
    return float(falls[np.abs(np.array(expected) - wanted).argmin()])


def main() -> None:
    """Plays the deals, and rewrites the clues in weights.json."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600)
    seen = defaultdict(list)
    for seed in range(parser.parse_args().deals):
        for clue, chance, held in cases(seed):
            seen[clue].append((chance, held))
    fitted = {clue: strength(cards) for clue, cards in seen.items()}
    for clue, fall in fitted.items():
        print(f"{clue}: {fall:.2f}, from {len(seen[clue])} cards")
    store({CLUES: fitted})


if __name__ == "__main__":
    main()
