"""The workshop's answers. They are printed for the learner, so each stands by itself."""

from random import Random

from five_hundred.engine.view import SeatView


def suit_of(card: str, trumps: str) -> str:
    same_colour = {"S": "C", "C": "S", "H": "D", "D": "H"}[trumps]
    return trumps if card in ("JK", "J" + same_colour) else card[-1]


def trick_winner(cards: list[str], trumps: str) -> str:
    ranks = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4"]
    bowers = ["J" + trumps] + [
        "J" + suit for suit in "SCDH" if suit_of("J" + suit, trumps) == trumps
    ]
    led = suit_of(cards[0], trumps)
    best_first = ["JK", *bowers] + [rank + suit for suit in (trumps, led) for rank in ranks]
    return next(card for card in best_first if card in cards)


def legal_cards(hand: list[str], lead: str, trumps: str) -> list[str]:
    following = [card for card in hand if suit_of(card, trumps) == suit_of(lead, trumps)]
    return following or hand


def score(value: int, bid: int, tricks: int) -> tuple[int, int]:
    defenders = 10 * (10 - tricks)
    if tricks < bid:
        return -value, defenders
    return max(value, 250) if tricks == 10 else value, defenders


def my_player(view: "SeatView", random: "Random") -> object:
    from five_hundred.players import player

    hand = [str(card) for card in view.hand]
    if view.phase == "auction":
        # The three-line rule from lesson 7.
        counts = {}
        for suit in "SCDH":
            trumps = [card for card in hand if suit_of(card, suit) == suit]
            top = [card for card in trumps if card[0] == "J"]
            aces = [card for card in hand if card[0] == "A" and card not in trumps]
            own = len(top) + len(aces) + max(0, len(trumps) - 3)
            counts[suit] = min(9, own + (3 if own < 5 else 2))
        best = max(counts, key=lambda suit: counts[suit])
        bid = f"{counts[best]}{best}"
        return bid if counts[best] >= 6 and not view.objection(bid) else "pass"
    if view.phase == "discard" and view.contract:
        # Keep trumps and aces, and empty the shortest suit.
        suits = [suit_of(card, str(view.contract.bid.trumps)) for card in hand]
        worth = {
            card: (suit == str(view.contract.bid.trumps), card[0] == "A", suits.count(suit), suit)
            for card, suit in zip(hand, suits, strict=True)
        }
        return "discard " + " ".join(sorted(hand, key=lambda card: worth[card])[: len(hand) - 10])
    return player("club")(view, random)
