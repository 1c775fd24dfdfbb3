"""Seeded endings under any rules for four, made up so that the rare cases are common.

Random play seldom gets a grand nullo as far as its last tricks, or leaves both jokers there.
"""

from dataclasses import replace
from random import Random

from five_hundred import Card, Deal, Hand, Rules, Suit
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import jokers_in, tidy
from five_hundred.engine.play import Play
from five_hundred.engine.trick import Trick
from tools.positions import opening, played_on


def contracts(rules: Rules) -> list[str]:
    """One bid for each way that the cards can be played under these rules."""
    bids = ["7S", "7H", "7NT"]
    if rules.misere != "never":
        bids.append("misere")
    if rules.grand_nullo == "allowed":
        bids.append("grand nullo")
    if rules.all_pass == "no trumps":
        bids.append("pass")
    return bids


def ending(rules: Rules, bid: str, tricks: int, random: Random) -> Deal:
    """A deal with so many tricks left, of which the first may have begun."""
    named = rules.joker_suit == "may be given" and random.random() < 0.3
    deal = opening(rules, bid, random, name_joker=named, passes=0 if named else random.randrange(4))
    assert deal.play
    order, seats = deal.play.trick.order, deal.play.trick.seats
    cards = _cards_left(deal.play, tricks * len(seats), random)
    hands = {seat: tidy(cards[place :: len(seats)]) for place, seat in enumerate(seats)}
    start = random.randrange(len(seats))
    play = replace(
        deal.play,
        tricks=_earlier_tricks(deal, TRICKS - tricks, random),
        trick=Trick(order, seats[start:] + seats[:start]),
    )
    held = tuple(hands.get(seat, Hand()) for seat in rules.table.seats)
    return played_on(replace(deal, held=held, play=play), random.randrange(len(seats)), random)


def _cards_left(play: Play, count: int, random: Random) -> list[Card]:
    """Shuffled cards that usually include the jokers, and are often mostly of one or two suits."""
    jokers = [joker for joker in jokers_in(play.rules.pack) if random.random() < 0.8]
    rarity = {suit: random.choice([1, 1, 4]) for suit in (*Suit, None)}
    others = [card for card in play.rules.pack if card.suit]
    others.sort(key=lambda card: rarity[card.suit] * random.random())
    return random.sample([*jokers, *others][:count], count)


def _earlier_tricks(deal: Deal, count: int, random: Random) -> tuple[Trick, ...]:
    """One card stands for each, since the rules ask only which suit was led and who won."""
    assert deal.play
    order, winners = deal.play.trick.order, deal.play.trick.seats
    if deal.play.misere and deal.rules.misere_play == "stops":
        winners = tuple(seat for seat in winners if seat not in deal.contractors)
    suits = random.sample(list(Suit), random.choice([1, 2, 3, 4, 4]))
    leads = [order.in_suit(deal.rules.pack, suit)[-1] for suit in suits]
    return tuple(
        Trick(order, (random.choice(winners),), Hand((leads[number % len(leads)],)))
        for number in range(count)
    )
