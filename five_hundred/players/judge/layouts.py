"""Layouts of the hidden cards that fit what a seat has seen. Likelier ones turn up more often."""

from random import Random

from five_hundred.engine.actions import Action, CallPartner, NameJoker
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card
from five_hundred.engine.errors import SetupError
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.hidden_cards import HiddenCards, Whereabouts
from five_hundred.players.network import codes
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.guesser import Guesser
from five_hundred.players.network.loading import COMPILED
from five_hundred.players.network.notation import (
    cards_as_bits,
    cards_played,
    codes_of,
    fast_deal,
    tables_for,
)
from five_hundred.players.network.policy import Network

# Room for a human who errs: the chance of an action that the network would never take.
SLIP = 0.01
# For a bid of six. Each trick more makes such a bid so much rarer, as it does a sound one.
SLIP_IN_A_BID, RARER = 0.001, 0.25
# The network's looks and the swaps that may be spent: before the first layout, and on each.
SETTLING = (1600, 4000) if COMPILED else (200, 300)
BETWEEN = (50, 100) if COMPILED else (15, 25)


class Layouts:
    """The layouts guessed so far. Each is kept, so that any action can be tried on it later."""

    def __init__(self, view: SeatView, network: Network, random: Random) -> None:
        self._guesser = Guesser(network, fast_deal(view), random.getrandbits(48))
        _tell_history(self._guesser, view)
        _start_anywhere(self._guesser, view, random)
        self._guesser.wander(*SETTLING)
        self._found = [(list(self._guesser.held), self._guesser.kitty)]

    def deal(self, number: int) -> FastDeal:
        """The deal at the viewer's turn in one layout. It is good until the next is asked for."""
        guesser = self._guesser
        while number >= len(self._found):
            guesser.held, guesser.kitty = self._found[-1]
            guesser.wander(*BETWEEN)
            self._found.append((list(guesser.held), guesser.kitty))
        guesser.held, guesser.kitty = self._found[number]
        return guesser.dealt()


def _tell_history(guesser: Guesser, view: SeatView) -> None:
    tables = tables_for(view.rules)
    actions: list[Action] = [call for _, call in view.calls]
    has_begun = view.phase is Phase.PLAY
    calls_a_partner = view.rules.players == 5 and view.contract and not view.contract.bid.misere
    if calls_a_partner and (has_begun or view.phase is Phase.JOKER):
        actions.append(CallPartner(view.called))
    actions += cards_played(view)
    history = [codes_of(action, tables)[0] for action in actions]
    joker_choice = codes_of(NameJoker(view.joker_suit), tables)[0] if has_begun else codes.NOBODY
    guesser.hear(history, list(map(_slip, actions)), joker_choice, SLIP)


def _slip(action: Action) -> float:
    if not isinstance(action, Bid):
        return SLIP
    like = (9 if action.open or action.grand else 7) if action.misere else action.tricks
    return SLIP_IN_A_BID * RARER ** (like - 6)


def _start_anywhere(guesser: Guesser, view: SeatView, random: Random) -> None:
    hidden, rules = HiddenCards(view), view.rules
    possible = {place: set(hidden.possible_in(place)) for place in hidden.room}
    piles: dict[Whereabouts, list[Card]] = {place: [] for place in hidden.room}

    def find_room(card: Card, places: list[Whereabouts]) -> bool:
        """Puts `card` in one of these places, moving another card along if it must."""
        places_for_it = [place for place in places if card in possible[place]]
        for place in places_for_it:
            if len(piles[place]) < hidden.room[place]:
                piles[place].append(card)
                return True
        for place in places_for_it:
            for slot, held in enumerate(piles[place]):
                if find_room(held, [other for other in places if other != place]):
                    piles[place][slot] = card
                    return True
        return False

    for card in random.sample(hidden.unseen, len(hidden.unseen)):
        if not find_room(card, list(piles)):
            raise SetupError("No deal fits this view. Take it from deal.seen_by(seat).")
    known: dict[Whereabouts, list[Card]] = {
        seat: cards + hidden.shown_by(seat) for seat, cards in hidden.played.items()
    }
    known[view.seat] += view.hand
    known[None] = list(view.discards)
    held, allowed = [0] * (codes.ASIDE + 1), [0] * (codes.ASIDE + 1)
    for place, cards in known.items():
        number = rules.table.seats.index(place) if place else codes.ASIDE
        held[number] = cards_as_bits([*cards, *piles.get(place, ())], rules)
        allowed[number] = cards_as_bits([*cards, *possible.get(place, ())], rules)
    guesser.held, guesser.kitty = held, cards_as_bits(view.kitty, rules) or held[codes.ASIDE]
    seats = rules.table.seats
    have_acted = {seat for seat, _ in view.calls} - {view.seat}
    guesser.start(
        allowed,
        cards_as_bits(hidden.unseen, rules),
        seats.index(hidden.contractor) if hidden.contractor else codes.NOBODY,
        sum(1 << seats.index(seat) for seat in have_acted),
    )
