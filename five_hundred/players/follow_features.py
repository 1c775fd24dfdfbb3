"""The rules of thumb for playing to a trick that somebody else has led."""

from five_hundred.engine.cards import Card, Suit
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.weights import Merits


def follow_merits(known: Knowledge, card: Card) -> Merits:
    suit = known.order.suit_of(card)
    if suit is known.trumps or suit is None:
        cost = _trump(known, card)
    elif suit is known.trick.led:
        cost = _following(known, card, suit)
    else:
        cost = _throwing(known, card, suit)
    return {**_winning(known, card), **cost}


def _winning(known: Knowledge, card: Card) -> Merits:
    trick, ahead = known.trick, known.wins_so_far(card)
    ours = ahead or known.partner_is_winning
    chance = ours * known.stands(card if ahead else trick.winning_card, trick.led)
    friends = [seat for seat in known.behind if seat in known.friends]
    best_out = known.out[trick.led][:1]
    rescue = sum(
        known.can_beat(friend, trick.winning_card, trick.led) * known.holds(friend, best)
        for friend in friends
        for best in best_out
    )
    ruff = sum(known.ruffs(seat, trick.led) for seat in friends if trick.led is not known.trumps)
    return {
        "the chance of the trick": chance,
        "the chance of the trick, playing last": chance * (not known.behind),
        "the chance of the trick, with partner to come": chance * bool(friends),
        "the chance of a trick that partner might win": chance * rescue,
        "the chance of a trick that partner might trump": chance * ruff,
        "the chance of the deciding trick": chance * (known.needed == 1),
        "making them play higher, playing second": ahead * (1 - chance) * bool(friends),
        "making them play higher, playing third": ahead * (1 - chance) * (not friends),
        "going over partner": ahead and known.partner_is_winning,
        "covering a high card": ahead and bool(friends) and len(known.above(trick.cards[0])) < 3,
        "each card of theirs that it is above": len(known.below(card)),
    }


def _trump(known: Knowledge, card: Card) -> Merits:
    mine, above = known.mine[known.trumps], len(known.above(card))
    ruffing = known.trick.led is not known.trumps
    theirs = known.expected(known.foes, known.trumps)
    return {
        "spending the top trump": not above and len(known.equals[card]) == 1,
        "spending one of the top trumps": not above and len(known.equals[card]) > 1,
        "spending the second-best trump": above == 1,
        "spending a guarded high trump": 0 < above < len(mine) and card is mine[0],
        "a higher trump than my lowest": mine[-1] not in known.equals[card],
        "trumping": ruffing,
        "trumping with one that would be drawn": ruffing and above >= len(mine),
        "trumping from more than they hold": ruffing and len(mine) > theirs + 1,
        "trumping under a higher trump": ruffing and not known.wins_so_far(card),
        "trumping their winner": ruffing
        and not known.partner_is_winning
        and not known.above(known.trick.winning_card),
    }


def _following(known: Knowledge, card: Card, suit: Suit) -> Merits:
    above, mine = len(known.above(card)), known.mine[suit]
    higher = mine[-1] not in known.equals[card]
    return {
        "spending a winner": not above,
        "spending one of two winners": not above and len(known.equals[card]) > 1,
        "spending a winner that could be trumped later": (not above)
        * max(known.ruffs(foe, suit) for foe in known.foes),
        "spending the second-best card": above == 1,
        "spending one of touching cards": higher and len(known.equals[card]) > 1,
        "a higher card than my lowest": higher,
        "a higher card, from two": higher and len(mine) == 2,
        "a high card that cannot win": higher and not known.wins_so_far(card),
    }


def _throwing(known: Knowledge, card: Card, suit: Suit) -> Merits:
    mine, above = known.mine[suit], len(known.above(card))
    guards, trumps = len(known.above(mine[0])), bool(known.trumps and known.mine[known.trumps])
    longest = max(known.expected([foe], suit) for foe in known.foes)
    return {
        "throwing a card away": 1,
        "throwing a winner": not above,
        "throwing a winner in a suit that nobody can lead": not known.out[suit],
        "throwing the second-best card": above == 1,
        "throwing a higher card than the suit's lowest": mine[-1] not in known.equals[card],
        "baring the second-best card": guards == 1 and len(mine) == 2,
        "unguarding the third-best card": guards == 2 and len(mine) == 3,
        "throwing from a suit with no hope": guards >= len(mine),
        "throwing from behind a winner": not guards and above > 0,
        "throwing my last card of a suit": len(mine) == 1,
        "making a void, with trumps in hand": len(mine) == 1 and trumps,
        "nearing a void, with trumps in hand": len(mine) == 2 and trumps,
        "each card held in the suit thrown": len(mine),
        "each card out in the suit thrown": len(known.out[suit]),
        "their length in the suit thrown": longest,
        "giving up matching their length": abs(len(mine) - longest) < 1,
        "partner's length in the suit thrown": known.expected(known.friends, suit),
    }
