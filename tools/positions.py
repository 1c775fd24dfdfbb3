"""Seeded positions in the play, reached by legal actions."""

from random import Random

from five_hundred import Bid, Deal, Hand, Phase, Rules, Suit
from five_hundred.engine.actions import Discard, NameJoker
from five_hundred.engine.cards import JOKER
from five_hundred.engine.order import CardOrder


def opening(
    rules: Rules, bid: str, random: Random, *, name_joker: bool = False, passes: int = 0
) -> Deal:
    """The first caller has won with `bid` and discarded at random. "pass" is a deal passed out.

    A later caller wins if other calls must come before `bid`, or after up to so many `passes`.
    With `name_joker`, the first caller is dealt the joker. A contractor who can gives it a suit.
    """
    while True:
        deal = Deal.shuffled(rules, random.getrandbits(48))
        assert deal.to_act
        if not name_joker or JOKER in deal.hands[deal.to_act]:
            break
    calls = ["misere", "pass", bid] if bid == "grand nullo" else [bid]
    if calls[0] == "misere" and rules.misere == "over seven":
        calls.insert(0, f"7{rules.suits[0]}")
    for call in ["pass"] * min(passes, rules.players - len(calls)) + calls:
        deal = deal.apply(call)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply("pass")
    if deal.phase is Phase.DISCARD and deal.to_act:
        forced = deal.seen_by(deal.to_act).must_discard
        hand = deal.hands[deal.to_act].without(*forced, *[JOKER] * name_joker)
        chosen = random.sample(hand, rules.kitty_size - len(forced))
        deal = deal.apply(Discard(Hand((*forced, *chosen))))
    if deal.phase is Phase.JOKER:
        deal = deal.apply(NameJoker(random.choice(list(Suit)) if name_joker else None))
    return deal


def likely_opening(rules: Rules, random: Random) -> Deal:
    """The seat with the longest trump suit plays in it, and has discarded its lowest side cards."""
    deal = Deal.shuffled(rules, random.getrandbits(48))
    seat, trumps = max(
        ((seat, suit) for seat in deal.hands for suit in Suit),
        key=lambda pair: len(CardOrder.of(pair[1]).in_suit(deal.hands[pair[0]], pair[1])),
    )
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(Bid(6, trumps) if deal.to_act == seat else "pass")
    order = CardOrder.of(trumps)
    lowest = sorted(deal.hands[seat], key=lambda card: (order.is_trump(card), card.rank))
    return deal.apply(Discard(Hand(lowest[: rules.kitty_size])))


def played_on(deal: Deal, cards: int, random: Random, *, keep_joker: bool = False) -> Deal:
    """Up to `cards` random plays later. It avoids any play that would end the deal."""
    for _ in range(cards):
        actions = list(deal.legal_actions())
        random.shuffle(actions)
        actions.sort(key=lambda action: keep_joker and str(action).startswith("JK"))
        deal = next((after for a in actions if (after := deal.apply(a)).to_act), deal)
    return deal
