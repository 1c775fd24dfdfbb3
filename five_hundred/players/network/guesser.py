# cython: infer_types=True
"""Guesses where the hidden cards lie, by how well each guess explains what the others have done.

It wanders from one layout to the next by swapping cards. A swap that makes the others' calls and
cards less likely, in the network's eyes, is often refused. So layouts turn up in proportion to
that likelihood (Metropolis).
"""

from math import exp

from five_hundred.players.network.codes import (
    ASIDE,
    DISCARD,
    JOKER,
    LEAD_JOKER,
    NOBODY,
    ONE_SCORE,
)
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.policy import Network

# A choice's odds beside the best one's, by how many steps of 16 its score is behind.
ODDS = [exp(-16 * behind / ONE_SCORE) for behind in range(512)]
# How likely it is that somebody plays another of some equal cards than the usual one.
UNUSUAL = 0.3


class Guesser:
    """`held` has every card that each seat has had in play, and then those that are `ASIDE`.

    Those are the discards or, until somebody takes it, the kitty. The `kitty` is as it was dealt.
    `possible` has the cards that could be in each place, and only the `hidden` ones ever move.
    """

    def __init__(self, network: Network, deal: FastDeal, seed: int) -> None:
        self.network, self.deal, self.state = network, deal, seed
        self.odds = ODDS
        self.held, self.possible, self.before = [0] * 7, [0] * 7, [0] * 7
        self.fits, self.new_fits = [1.0] * 6, [1.0] * 6
        self.kitty = self.likeliest = self.hidden = self.watched = self.steps = 0
        self.contractor = self.joker_choice = NOBODY
        # The longest auction and the play of six hands come to 235 actions.
        self.history, self.slips = [0] * 256, [0.0] * 256
        self.slip = 0.0

    def hear(self, history: list[int], slips: list[float], joker_choice: int, slip: float) -> None:
        """Takes the actions so far, each with the chance that somebody would take it in error.

        The discards are left out, and so is the `joker_choice`, since only some layouts have one.
        Their chance of being an error is `slip`.
        """
        for step, action in enumerate(history):
            self.history[step], self.slips[step] = action, slips[step]
        self.steps, self.joker_choice, self.slip = len(history), joker_choice, slip

    def start(self, possible: list[int], hidden: int, contractor: int, watched: int) -> None:
        """Starts from the layout in `held` and `kitty`. Only `watched` seats' actions count."""
        self.possible, self.hidden = possible, hidden
        self.contractor, self.watched = contractor, watched
        self.replay(watched, 0)
        self.keep_fits(watched)

    def wander(self, looks: int, swaps: int) -> None:
        """Tries so many `swaps`, or fewer if the network has had so many `looks`."""
        last = self.network.looks + looks
        for _ in range(swaps if self.hidden else 0):
            self.try_a_swap()
            if self.network.looks >= last:
                return

    def dealt(self) -> FastDeal:
        """The deal in this layout, at the viewer's turn. It is the same object every time."""
        self.replay(0, 0)
        return self.deal

    def try_a_swap(self) -> None:
        kitty, changed = self.kitty, 0
        for place in range(ASIDE + 1):
            self.before[place] = self.held[place]
        if self.contractor != NOBODY and self.watched >> self.contractor & 1 and not self.draw(8):
            # Which of the contractor's cards came after the bidding is hidden too.
            rest = (self.held[self.contractor] | self.held[ASIDE]) & ~kitty
            self.kitty ^= self.one_of(kitty) | self.one_of(rest)
            changed = 1 << self.contractor
        else:
            first = self.one_of(self.hidden)
            self.swap(first, self.one_of(self.hidden))
            # Voids can bar every swap of two cards, and leave a way for three.
            if not self.draw(8):
                self.swap(first, self.one_of(self.hidden))
        is_possible = True
        for place in range(ASIDE + 1):
            is_possible = is_possible and not self.held[place] & ~self.possible[place]
            seat = self.contractor if place == ASIDE else place
            if self.held[place] != self.before[place] and seat != NOBODY:
                changed |= 1 << seat
        if self.kitty != kitty and self.contractor != NOBODY:
            changed |= 1 << self.contractor
        if is_possible and self.is_accepted(changed & self.watched):
            return
        self.kitty = kitty
        for place in range(ASIDE + 1):
            self.held[place] = self.before[place]

    def swap(self, one: int, other: int) -> None:
        both = one ^ other
        for place in range(ASIDE + 1):
            if self.deal.tables.count(self.held[place] & both) == 1:
                self.held[place] ^= both
        if self.deal.tables.count(self.kitty & both) == 1:
            self.kitty ^= both

    def is_accepted(self, seats: int) -> bool:
        least = (self.draw(1 << 16) + 0.5) / (1 << 16)
        for seat in range(ASIDE):
            if seats >> seat & 1:
                least *= self.fits[seat]
        if seats and not self.replay(seats, least):
            return False
        self.keep_fits(seats)
        return True

    def keep_fits(self, seats: int) -> None:
        for seat in range(ASIDE):
            if seats >> seat & 1:
                self.fits[seat] = self.new_fits[seat]

    def replay(self, seats: int, least: float) -> bool:
        """Plays the deal so far, and puts the chance of what some `seats` did in `new_fits`.

        Returns False as soon as all those chances together are under `least`.
        """
        deal, fit, step = self.deal, 1.0, 0
        for seat in range(ASIDE):
            taken = self.held[ASIDE] if seat == self.contractor else 0
            deal.hands[seat], self.new_fits[seat] = (self.held[seat] | taken) & ~self.kitty, 1
        deal.begin(self.kitty)
        while fit >= least:
            cards, slip = 0, self.slip
            if deal.phase == DISCARD:
                cards = self.held[ASIDE] & deal.cards_allowed()
                if not cards:
                    return True
                action = self.lowest_of(cards)
            elif deal.phase == JOKER:
                action = self.joker_choice
                if action == NOBODY:
                    return True
            elif step == self.steps:
                return True
            else:
                action, slip = self.history[step], self.slips[step]
                cards = deal.tables.bit[action] if action < LEAD_JOKER else 0
                step += 1
            if seats >> deal.turn & 1:
                chance = slip + (1 - slip) * self.chance_of(action, cards)
                self.new_fits[deal.turn] *= chance
                fit *= chance
                if deal.phase == DISCARD:
                    # Or a bad discard could go first, on the strength of the good ones.
                    action = self.lowest_of(self.likeliest or cards)
            deal.apply(action)
        return False

    def chance_of(self, action: int, cards: int) -> float:
        """The network's chance of taking an `action` now, or of putting down any of `cards`.

        It leaves in `likeliest` those of the `cards` that it would soonest put down.
        """
        network, choices = self.network, self.network.choices
        network.choose(self.deal)
        # People differ most in what they discard, so that is read half as strictly.
        step = 32 if self.deal.phase == DISCARD else 16
        top, total, found, most = network.scores[0], 0.0, 0.0, -1.0
        self.likeliest = 0
        for choice in range(choices.count):
            top = max(top, network.scores[choice])
        for choice in range(choices.count):
            odds = self.odds[min((top - network.scores[choice]) // step, 511)]
            total += odds
            usual = choices.actions[choice]
            if usual == action or (usual < LEAD_JOKER and cards & self.deal.tables.bit[usual]):
                found += odds
            elif choices.equals[choice] & cards:
                found += UNUSUAL * odds
            if choices.equals[choice] & cards and odds > most:
                most, self.likeliest = odds, choices.equals[choice] & cards
        return found / total

    def lowest_of(self, cards: int) -> int:
        return self.deal.tables.count((cards ^ cards - 1) >> 1)

    def one_of(self, cards: int) -> int:
        for _ in range(self.draw(self.deal.tables.count(cards))):
            cards &= cards - 1
        return cards & ~(cards - 1)

    def draw(self, below: int) -> int:
        """A random whole number. Asking Python's `Random` would take longer than the swap."""
        self.state = self.state * 25_214_903_917 + 11 & 0xFFFF_FFFF_FFFF
        return (self.state >> 16) * below >> 32
