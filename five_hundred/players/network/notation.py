"""Translates between the engine's deals and actions, and the numbers of a `FastDeal`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.cards import JOKER, JOKERS, Card, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.engine.scoring import Score, score_deal
from five_hundred.engine.view import Phase, Public, SeatView
from five_hundred.players.network import codes
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.tables import SUITS, Tables

tables_for = lru_cache(maxsize=256)(Tables)


def cards_as_bits(cards: Iterable[Card], rules: Rules) -> int:
    numbers = _card_numbers(rules)
    return sum(1 << numbers[card] for card in cards)


@lru_cache(maxsize=256)
def _card_numbers(rules: Rules) -> dict[Card, int]:
    return {card: number for number, card in enumerate(rules.pack)}


def codes_of(action: Action, tables: Tables) -> list[int]:
    """One number, or one for each card of a discard."""
    match action:
        case (Card() as card) | CallPartner(Card() as card):
            return [tables.cards.index(card)]
        case Discard(cards):
            return [tables.cards.index(card) for card in cards]
        case Bid():
            return [codes.BID + tables.bids.index(action)]
        case LeadJoker(suit, joker):
            return [codes.LEAD_JOKER + 4 * JOKERS.index(joker) + SUITS.index(suit)]
        case NameJoker(Suit() as suit):
            return [codes.NAME_JOKER + SUITS.index(suit)]
    return [codes.DECLINE]


def action_of(code: int, deal: FastDeal) -> Action:
    """What a number means as the next action. For a discard it is just one of the cards."""
    tables = deal.tables
    if deal.phase == codes.AUCTION:
        return PASS if code == codes.DECLINE else tables.bids[code - codes.BID]
    if deal.phase == codes.PARTNER:
        return CallPartner(None if code == codes.DECLINE else tables.cards[code])
    if deal.phase == codes.JOKER:
        return NameJoker(SUITS[code - codes.NAME_JOKER])
    if code >= codes.LEAD_JOKER:
        joker, suit = divmod(code - codes.LEAD_JOKER, 4)
        return LeadJoker(list(Suit)[suit], JOKERS[joker])
    return tables.cards[code]


def fast_deal(seen: Deal | SeatView) -> FastDeal:
    """The same deal at the same moment. From a view, the cards that it cannot see are nowhere."""
    rules, contract = seen.rules, seen.contract
    if isinstance(seen, Deal):
        known = {seat: set(hand) for seat, hand in seen.hands.items()}
    else:
        known = {seen.seat: set(seen.hand)}
    if contract:
        contractor = known.setdefault(contract.contractor, set())
        contractor.update(seen.discards, seen.open_hand if isinstance(seen, SeatView) else ())
        contractor.update([JOKER] if seen.joker_suit else [])
    for trick in (*seen.tricks, *filter(None, [seen.trick])):
        for seat, card in trick.plays:
            known.setdefault(seat, set()).add(card)
    table, spare = rules.table, [0] * (codes.MOST_SEATS - rules.players)
    deal = FastDeal(
        tables_for(rules),
        [cards_as_bits(known.get(seat, ()), rules) for seat in table.seats] + spare,
        cards_as_bits(seen.kitty, rules),
        table.seats.index(seen.dealer),
        [seen.totals[table.side_of(seat)] for seat in table.seats] + spare,
    )
    _replay(seen, deal)
    return deal


def _replay(seen: Deal | SeatView, deal: FastDeal) -> None:
    def take(action: Action) -> None:
        for code in codes_of(action, deal.tables):
            deal.apply(code)

    for _, call in seen.calls:
        take(call)
    if not seen.play:
        return
    take(Discard(seen.discards))
    while deal.phase == codes.DISCARD:
        deal.apply(codes.UNKNOWN_CARD)
    if deal.phase == codes.PARTNER and seen.phase is not Phase.PARTNER:
        take(CallPartner(seen.called))
    if deal.phase == codes.JOKER and seen.phase is not Phase.JOKER:
        take(NameJoker(seen.joker_suit))
    for action in cards_played(seen):
        take(action)


def cards_played(seen: Public) -> Iterable[Action]:
    """The actions of the play so far, in order."""
    for trick in (*seen.tricks, *filter(None, [seen.trick])):
        for place, card in enumerate(trick.cards):
            yield LeadJoker(trick.called, card) if trick.called and not place else card


def score_of(deal: FastDeal, won: Sequence[int] = ()) -> Score:
    """The engine's score for a deal that is over, or for it if each seat had `won` other tricks."""
    rules = deal.tables.rules
    table = rules.table
    taken, totals = dict.fromkeys(table.sides, 0), {}
    for seat, tricks, total in zip(table.seats, won or deal.won, deal.totals, strict=False):
        taken[table.side_of(seat)] += tricks
        totals[table.side_of(seat)] = total
    if deal.bid == codes.NOBODY:
        return score_deal(rules, table.sides[0], None, taken[table.sides[0]], totals, None, taken)
    side = table.side_of(table.seats[deal.contractor])
    partner = None if deal.partner == codes.NOBODY else table.seats[deal.partner]
    tricks = taken[side] + (taken[partner] if partner else 0)
    return score_deal(rules, side, deal.tables.bids[deal.bid], tricks, totals, partner, taken)
