"""The workshop's answers. They are printed for the learner, so each stands by itself."""

from random import Random

from five_hundred.engine.view import SeatView


def rank_of(card: str) -> int:
    return ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"].index(card[:-1])


def best_card(cards: list[str]) -> str:
    following = [card for card in cards if card[-1] == cards[0][-1]]
    return max(following, key=rank_of)


def suit_of(card: str, trumps: str) -> str:
    same_colour = {"S": "C", "C": "S", "H": "D", "D": "H"}[trumps]
    return trumps if card in ("JK", "J" + same_colour) else card[-1]


def may_play(card: str, hand: list[str], lead: str, trumps: str) -> bool:
    led = suit_of(lead, trumps)
    can_follow = any(suit_of(held, trumps) == led for held in hand)
    return suit_of(card, trumps) == led or not can_follow


def in_pack(card: str) -> bool:
    return card[:-1] not in ("2", "3") and card not in ("4S", "4C")


def beats(bid: str, other: str) -> bool:
    ladder = [f"{tricks}{suit}" for tricks in range(6, 11) for suit in ("S", "C", "D", "H", "NT")]
    return ladder.index(bid) > ladder.index(other)


def bid_value(bid: str) -> int:
    tricks = bid.rstrip("SCDHNT")
    suit = ["S", "C", "D", "H", "NT"].index(bid.removeprefix(tricks))
    return 40 + 20 * suit + 100 * (int(tricks) - 6)


def own_tricks(hand: list[str], trumps: str) -> int:
    mine = [card for card in hand if suit_of(card, trumps) == trumps]
    joker_and_bowers = [card for card in mine if card[0] == "J"]
    other_aces = [card for card in hand if card[0] == "A" and card not in mine]
    return len(joker_and_bowers) + len(other_aces) + max(0, len(mine) - 3)


def tricks_won(tricks: list[str], trumps: str) -> int:
    from five_hundred import Trick

    leader, won = "S", 0
    for cards in tricks:
        leader = Trick.parse(cards, trumps=trumps, leader=leader).winner
        if leader in ("N", "S"):
            won += 1
    return won


def no_trump_winner(cards: list[str]) -> str:
    return "JK" if "JK" in cards else best_card(cards)


def misere_card(hand: list[str], best: str) -> str:
    losers = [card for card in hand if rank_of(card) < rank_of(best)]
    return max(losers or hand, key=rank_of)


def trumps_out(seen: list[str], trumps: str) -> int:
    in_all = 13 if trumps in "DH" else 12
    return in_all - sum(suit_of(card, trumps) == trumps for card in seen)


def partner_is_winning(cards: list[str], trumps: str) -> bool:
    from five_hundred import Trick

    best = Trick.parse(" ".join(cards), trumps=trumps).winning_card
    return len(cards) >= 2 and str(best) == cards[-2]


def may_call(card: str, hand: list[str], trumps: str) -> bool:
    is_joker_or_bower = card[0] == "J" and suit_of(card, trumps) == trumps
    return not is_joker_or_bower and card not in hand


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
            own = own_tricks(hand, suit)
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
