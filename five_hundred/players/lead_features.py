"""The rules of thumb for leading to a trick."""

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import JOKER, Card, Suit
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.weights import Merits


def lead_merits(known: Knowledge, move: Move) -> Merits:
    if isinstance(move, LeadJoker):
        return _joker(known, move.calls)
    suit = known.order.suit_of(move)
    if suit is None:
        return {}
    if suit is known.trumps:
        return _trump(known, move)
    extra = _beside_trumps(known, move, suit) if known.trumps else _no_trumps(known, move, suit)
    return {**_side_suit(known, move, suit), **extra}


def _trump(known: Knowledge, card: Card) -> Merits:
    mine, above = known.mine[known.trumps], len(known.above(card))
    theirs = known.expected(known.foes, known.trumps)
    partners = known.expected(known.friends, known.trumps)
    losers = sum(len(known.mine[s]) - known.winners(s) for s in Suit if s is not known.trumps)
    side_winners = sum(known.winners(suit) for suit in Suit if suit is not known.trumps)
    return {
        "a trump": 1,
        "the top trump": not above,
        "the top trump, for each to be drawn": (not above) * min(theirs, 3),
        "the top trump draws their last": not above and len(known.out[known.trumps]) == 1,
        "only a winning trump is out": above == len(known.out[known.trumps]) == 1,
        "a low trump": above > 0 and mine[-1] in known.equals[card],
        "a low trump from under the top one": above > 0 and known.winners(known.trumps) > 0,
        "touching trumps, to force out a higher one": 0 < above < len(known.equals[card]),
        "the second-best trump, unsupported": above == 1 == len(known.equals[card]),
        "my last trump": len(mine) == 1,
        "more trumps than they have": min(len(mine) - theirs, 3),
        "each trump of partner's that falls too": min(partners, 2),
        "they hold no trumps": not theirs,
        "trumps, with side winners to protect": min(side_winners, 3) * min(theirs, 1),
        "trumps, with side losers to come": min(losers, 4),
    }


def _side_suit(known: Knowledge, card: Card, suit: Suit) -> Merits:
    mine, out, above = known.mine[suit], known.out[suit], len(known.above(card))
    best_above, touching = len(known.above(mine[0])), len(known.equals[mine[0]]) > 1
    top = mine[0] in known.equals[card]
    leaders = [trick.seats[0] for trick in known.play.tricks if trick.led is suit]
    return {
        "a winner": not above,
        "a winner, with another behind it": not above and touching,
        "a winner, with the next but one behind it": not above and _holds_second_best(known, suit),
        "low from under a winner": above > 0 and not best_above,
        "top of touching high cards": top and touching and 0 < above < 3,
        "low from touching high cards": not top and touching and 0 < best_above < 3,
        "the second-best card, unsupported": top and above == 1 and not touching,
        "away from the second-best card": not top and best_above == 1 and not touching,
        "away from the third-best card": not top and best_above == 2 and not touching,
        "the lowest of the suit": mine[-1] in known.equals[card],
        "the highest of the suit": top,
        "each card held in the suit": len(mine),
        "each card out in the suit": len(out),
        "nobody else has the suit": not out,
        "partner may hold its best card": best_above > 0
        and sum(known.holds(friend, out[0]) for friend in known.friends),
        "partner bid it": any(known.bid_by(friend, suit) for friend in known.friends),
        "they bid it": any(known.bid_by(foe, suit) for foe in known.foes),
        "partner has led it": any(seat in known.friends for seat in leaders),
        "they have led it": any(seat in known.foes for seat in leaders),
        "I have led it": known.seat in leaders,
        "a loser, up to the contractor": above > 0
        and best_above in (1, 2)
        and known.trick.seats[-1] == known.contractor,
    }


def _holds_second_best(known: Knowledge, suit: Suit) -> bool:
    return any(len(known.above(card)) == 1 for card in known.mine[suit])


def _beside_trumps(known: Knowledge, card: Card, suit: Suit) -> Merits:
    length, winner = len(known.mine[suit]), not known.above(card)
    trumps = len(known.mine[known.trumps])
    foes = [known.ruffs(foe, suit) for foe in known.foes if foe != known.contractor]
    contractor = known.ruffs(known.contractor, suit) if known.contractor in known.foes else 0
    partner = max((known.ruffs(friend, suit) for friend in known.friends), default=0)
    sheds = max((known.void(friend, suit) for friend in known.friends), default=0)
    return {
        "a winner that may be trumped": winner * (1 - known.stands(card, suit)),
        "a winner that beats or makes the contract": winner and known.needed == 1,
        "a winner, while partner throws a loser": winner * sheds,
        "a winner, with trumps drawn": winner and not known.foes_may_hold_trumps,
        "the contractor must trump it": contractor,
        "their other hand can trump it": max(foes, default=0),
        "one of them trumps while the other throws a loser": contractor
        * max((known.void(foe, suit) for foe in known.foes if foe != known.contractor), default=0),
        "partner can trump it": partner,
        "partner can trump a loser": partner * (not winner),
        "partner trumps after they do": partner
        * max(contractor, *foes, 0)
        * (known.trick.seats[-1] == known.contractor),
        "a lone card, to trump the next round": length == 1 and trumps > 0,
        "one of two, to trump later": length == 2 and trumps > 0,
        "a long suit, with trumps to get back in": (length - 1) * min(trumps, 2),
    }


def _no_trumps(known: Knowledge, card: Card, suit: Suit) -> Merits:
    length, winner = len(known.mine[suit]), not known.above(card)
    longest = max(known.expected([foe], suit) for foe in known.foes)
    cashable = sum(map(known.winners, (*Suit, None)))
    return {
        "a winner, with enough to make or beat the contract": winner and cashable >= known.needed,
        "a winner in a suit that may run": winner and known.winners(suit) >= longest,
        "my only stopper in the suit": winner and known.winners(suit) == 1 and longest > 1.5,
        "a lone card": length == 1,
        "longer than either of them": max(-2, min(length - longest, 2)),
        "setting up a suit, with a way back in": not winner and length > longest and cashable > 0,
        "partner's length in it": known.expected(known.friends, suit),
        "they can play the joker on it": max(known.ruffs(foe, suit) for foe in known.foes),
        "a winner that the joker may take": winner * (1 - known.stands(card, suit)),
        "a lone card, to free my joker": length == 1 and JOKER in known.mine[None],
    }


def _joker(known: Knowledge, calls: Suit) -> Merits:
    unled = set(Suit) - {trick.led for trick in known.play.tricks}
    mine = known.mine[calls]
    return {
        "the joker": 1,
        "the joker, for each card held in the suit called": len(mine),
        "the joker, drawing cards under my winners": known.winners(calls),
        "the joker, calling a suit in which I hold the second-best": _holds_second_best(
            known, calls
        ),
        "the joker, while it can still be led": len(unled) == 1
        and known.view.rules.joker_calls == "unled suit",
        "the joker, with enough to make or beat the contract": known.needed
        <= sum(map(known.winners, (*Suit, None))),
    }
