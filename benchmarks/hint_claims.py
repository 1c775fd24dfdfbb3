"""Reads the coach's sentences as a learner would, and checks each claim against every hand.

A claim is a pattern of words and a test. The test is given the `Truth`, and then what stood in the
pattern's braces. Where a sentence says "may", the test is that the seat cannot rule it out.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.hint_truth import Truth
from five_hundred import Card, Phase, Suit
from five_hundred.engine.actions import parse_action
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.cards import COLOURED_JOKER, JOKER, JOKERS, Rank
from five_hundred.engine.words import NUMBERS as WORDS

Claims = dict[str, Callable[..., object]]

NUMBERS = ("no", *WORDS[1:])
CARD = r"\b(?:\d+|[jqka])[♠♣♦♥]|(?:the )?(?:coloured )?joker"
SUIT = r"(?:spade|club|diamond|heart|trump)s?\b"
SEAT = r"partner|north|south|east|west|player \d"
BID = r"\b\d+(?:[♠♣♦♥]|nt)|(?:open |grand |double )?(?:misère|nullo|mulot)"


def _card(t: Truth, text: str) -> Card:
    if "joker" in text:
        return COLOURED_JOKER if "coloured" in text else JOKER
    return Card.parse(text)


def _suit(t: Truth, text: str) -> Suit | None:
    if text.startswith("trump") and t.deal.phase is not Phase.AUCTION:
        return t.trumps
    return next((suit for suit in Suit if text.startswith(suit.singular)), None)


def _seat(t: Truth, text: str) -> Any:
    table = t.deal.rules.table
    if text == "partner":
        return table.partners(t.seat)[0]
    return next(seat for seat in table.seats if seat.name.lower() == text)


# Each kind of thing that may stand in braces, and how to read it. An "s" on the end is a list.
KINDS: dict[str, tuple[str, Callable[[Truth, str], Any]]] = {
    "card": (CARD, _card),
    "suit": (SUIT, _suit),
    "seat": (SEAT, _seat),
    "bid": (BID, lambda t, text: parse_action(text, bidding=True)),
    "n": (rf"\b(?:{'|'.join(NUMBERS)})\b", lambda t, text: NUMBERS.index(text)),
    "score": (r"[−+]?\d+", lambda t, text: int(text.replace("−", "-"))),
}


def _best(t: Truth, card: Card) -> bool:
    return bool(t.trick.winning_card == card)


def _is_cheapest_winner(t: Truth, card: Card, best: Card) -> bool:
    cheaper = (c for c in t.playable if t.wins(c) and t.height(c) < t.height(card))
    return _best(t, best) and t.wins(card) and all(t.above(c) == t.above(card) for c in cheaper)


def _rounds(t: Truth) -> int:
    return sum(trick.led is t.trumps for trick in t.deal.tricks)


def _under(t: Truth, seat: Any, card: Card) -> bool:
    return any(t.height(one) < t.height(card) for one in t.held(seat, t.suit(card)))


PLAY: Claims = {
    "{seat} has no {suit}": lambda t, seat, suit: not t.held(seat, suit),
    "{seats} cannot follow suit": lambda t, seats: not any(t.held(s, t.trick.led) for s in seats),
    "you cannot follow suit": lambda t: not t.mine(t.trick.led),
    "you have {n} {suit}": lambda t, n, suit: len(t.mine(suit)) == n,
    "set up your {n} {suit}": lambda t, n, suit: len(t.mine(suit)) == n,
    "you have only {suit} left": lambda t, suit: len(t.mine(suit)) == len(t.hand),
    "you have only one left": lambda t: len(t.mine(t.trumps)) == 1,
    "your last {suit}": lambda t, suit: t.mine(suit) == [t.it],
    "gets rid of a {suit}|uses up a {suit}|can spare a {suit}": lambda t, s: t.suit(t.it) is s,
    "(?:you can|free to) trump": lambda t: t.trumps and t.mine(t.trumps),
    "you hold the top trump": lambda t: t.is_top(t.mine(t.trumps)[0]),
    "you hold the top {n} trumps": lambda t, n: t.is_top(t.mine(t.trumps)[n - 1]),
    "only {cards} can beat your {card}": lambda t, cards, best: (
        t.mine(t.trumps)[0] == best and set(t.above(best)) == set(cards)
    ),
    "trumps have gone round once": lambda t: _rounds(t) == 1,
    "trumps have gone round twice": lambda t: _rounds(t) == 2,
    "you have a winner only in {suit}": lambda t, suit: all(
        t.above(card) for card in t.hand if t.suit(card) is not suit
    ),
    "you have made {card}, so": lambda t, card: (
        t.deal.tricks[-1].winning_card == card and t.deal.tricks[-1].winner == t.seat
    ),
    "{seat} won the last trick": lambda t, seat: t.deal.tricks[-1].winner == seat,
    "can keep only {n} cards?": lambda t, n: len(t.hand) - 1 == n,
    "{card} needs only {n} small": lambda t, card, n: len(t.above(card)) == n,
    "since {cards} can beat it": lambda t, cards: set(t.above(t.it)) == set(cards),
    "{card} is your one card that beats": lambda t, c: list(filter(t.wins, t.playable)) == [c],
    "you are the last of your side": lambda t: set(t.behind) <= set(t.foes),
    "{card} would be harder for them to beat": lambda t, card: (
        t.wins(card) and t.height(card) > t.height(t.it)
    ),
    "{seats} may (?:still have a smaller one|use one)": lambda t, seats: all(
        t.may_hold(seat, t.trumps) and seat != t.seat for seat in seats
    ),
    "may (?:still )?hold {suit}": lambda t, suit: t.among(t.unseen, suit),
    "may (?:well )?hold {card}": lambda t, card: card in t.unseen,
    "may trump": lambda t: t.trumps and t.among(t.unseen, t.trumps),
    "may beat {card}": lambda t, card: t.above(card) or t.among(t.unseen, t.trumps),
    "{seat} bid {suit}": lambda t, seat, suit: any(b.trumps is suit for b in t.bids_by(seat)),
    "{seat} chose {suit}": lambda t, seat, suit: seat == t.contractor and suit is t.trumps,
    "(?<!above ){cards} (?:has|have) gone": lambda t, cards: set(cards) <= set(t.gone),
    "every {suit} above {card} has gone": lambda t, suit, card: (
        t.mine(suit)[0] == card and not t.above(card)
    ),
    "nobody else has any {suit}": lambda t, suit: not any(t.held(s, suit) for s in t.others),
    "{card} is now (?:as good as an ace|the top)": Truth.is_top,
    "nobody has a higher {suit}(?! than)": lambda t, suit: t.suit(t.it) is suit and t.is_top(t.it),
    "nobody has a higher {suit} than {card}": lambda t, s, c: t.suit(c) is s and t.is_top(c),
    "there are no trumps": lambda t: not t.trumps,
    "they have no trumps left": lambda t: not any(t.held(foe, t.trumps) for foe in t.foes),
    "they cannot beat {card}|that {card} would win": Truth.is_unbeatable,
    "it wins you the lead": lambda t: t.is_unbeatable(t.it),
    "{cards} (?:can|would) force out {cards}": lambda t, mine, theirs: all(
        card in t.hand and set(t.above(card)) == set(theirs) for card in mine
    ),
    "{n} {suit} (?:is|are) still out": lambda t, n, suit: len(t.among(t.unseen, suit)) == n,
    "{n} higher {suit} (?:is|are) still out": lambda t, n, s: len(t.above(t.it)) == n,
    "{n} lower {suit} (?:is|are) still out": lambda t, n, s: len(t.below(t.it)) == n,
    "it is the lowest of its suit": lambda t: not t.below(t.it),
    "{seat}’s {card}|{seat} is winning with {card}": lambda t, seat, card: (
        t.trick.winner == seat and (_best(t, card) or card in JOKERS)
    ),
    "has beaten them|no opponent plays after you": lambda t: not set(t.behind) & set(t.foes),
    "leave it to {seat}": lambda t, seat: t.trick.winner == seat and seat not in t.foes,
    "{seat} (?:plays after you|has yet to play)": lambda t, seat: seat in t.behind,
    "{card} is (?:your cheapest card that beats|enough to beat|enough to trump) {card}": (
        _is_cheapest_winner
    ),
    "{card} beats {card}": lambda t, card, best: t.wins(card) and _best(t, best),
    "it (?:beats|goes over) {card}": lambda t, best: t.wins(t.it) and _best(t, best),
    "it goes under {card}": lambda t, best: not t.wins(t.it) and _best(t, best),
    "beat it with {card}|and {card} could": Truth.wins,
    "you could beat it": lambda t: any(map(t.wins, t.playable)),
    "you cannot beat {card}": lambda t, best: _best(t, best) and not any(map(t.wins, t.playable)),
    "{card} (?:cannot beat|cannot win|gets under|would lose|loses|leaves it that way)": (
        lambda t, card: not t.wins(card)
    ),
    "{card} beats (?:north|south|east|west|player)": Truth.wins,
    "anything higher would not": lambda t: all(
        t.wins(card) or t.above(card) == t.above(t.it)
        for card in t.playable
        if t.height(card) > t.height(t.it)
    ),
    "{card} has more chance of winning later than a card such as {card}": lambda t, card, spare: (
        t.suit(card) in (t.trumps, None) or len(t.above(card)) < len(t.above(spare))
    ),
    "a lower card would do": lambda t: min(map(t.height, t.playable)) < t.height(t.it),
    "only {card} lies between {card} and {card}": lambda t, between, low, high: (
        t.above(low) == [between] and not t.above(high)
    ),
    "only {card} can beat {card}": lambda t, high, low: t.above(low) == [high],
    "keep {cards}": lambda t, cards: set(cards) <= set(t.hand) - {t.it},
    "under {cards}. then {card}": lambda t, tops, card: set(t.above(card)) == set(tops),
    "{card} guards {card}, which could otherwise fall under {cards}": lambda t, low, high, tops: (
        t.suit(low) is t.suit(high) and len(t.mine(t.suit(low))) - 1 == len(tops)
    ),
    "you cannot get under": lambda t: all(map(t.wins, t.playable)),
    "all your {suit} get under {card}": lambda t, suit, c: not any(map(t.wins, t.mine(suit))),
    "{seat} can get under {card}": lambda t, seat, card: (
        t.suit(card) is not t.trick.led or _under(t, seat, card)
    ),
    "{seat} is safe this time": lambda t, seat: seat not in (t.trick.winner, *t.behind),
    "{seat}’s lowest {suit} is {card}": lambda t, seat, suit, c: t.held(seat, suit)[-1] == c,
    "they cannot get under {card}": lambda t, card: not _under(t, t.contractor, card),
}


def _emptied(t: Truth, suit: Suit) -> bool:
    return bool(t.mine(suit)) and not t.among(t.kept, suit)


DISCARD: Claims = {
    "(?:leaves you|with) no {suits}": lambda t, suits: all(_emptied(t, suit) for suit in suits),
    "you can trump": lambda t: t.trumps and t.among(t.kept, t.trumps),
    "that empties no suit": lambda t: not any(_emptied(t, suit) for suit in Suit),
    "throw all your {suits}": lambda t, suits: (
        0 < sum(len(t.mine(suit)) for suit in suits) <= t.deal.rules.kitty_size
    ),
    "(?:keeps|keeps your|leaves you) (?!no){n} {suit}": lambda t, n, suit: (
        len(t.among(t.kept, suit)) == n
    ),
    r"(?:keeps|trumps?(?:,| and)|leaves(?: you)?) {cards}": lambda t, cards: (
        set(cards) <= set(t.kept)
    ),
    "{card} is a trump": lambda t, card: t.suit(card) is t.trumps,
    "{cards} (?:is a trump, and )?could (?:be made to )?win a trick": lambda t, cards: (
        set(cards) <= set(t.hand) - set(t.kept)
    ),
}


def _is_the_count(t: Truth, words: str, suit: Suit) -> bool:
    """Whether the cards and the long trumps that are named are just those that lesson 7 counts."""
    long = re.search(r"(\w+) long", words)
    named = {_card(t, text) for text in re.findall(CARD, words)}
    extra = NUMBERS.index(long[1]) if long else 0
    return named == set(t.counted(suit)) and len(named) + extra == t.own_tricks(suit)


def _wins(t: Truth, bid: Bid, seat: Any = None) -> bool:
    return (seat or t.seat) in t.winners_after(seat or t.seat, bid, made=True)


def _loses(t: Truth, bid: Bid) -> bool:
    winners = t.winners_after(t.seat, bid, made=False)
    return bool(winners) and t.seat not in winners


def _stops(t: Truth, card: Card) -> bool:
    guards = {Rank.ACE: 0, Rank.KING: 1, Rank.QUEEN: 2}
    return card in t.hand and len(t.mine(card.suit)) > guards.get(card.rank, len(t.hand))


def _standing(t: Truth) -> Any:
    return t.deal.auction.standing


def _has_help(t: Truth, suit: Suit | None, trumps: int, aces: int) -> bool:
    return (t.length(suit), len(t.other_aces(suit))) == (trumps, aces)


KINDS["count"] = (
    rf"(?:(?:{CARD}|\w+ long \w+)(?:, | and )?)+",
    lambda t, text: text,
)
HELP = "{n} (?:trump|spade|club|diamond|heart)s? and {n} other aces?"
CALL: Claims = {
    "{count}, plus help from [a-z ]+, makes? {n} in {suit}": lambda t, words, n, suit: (
        _is_the_count(t, words, suit) and t.count(suit) == n
    ),
    "{count} makes? {n} tricks?": lambda t, words, n: (
        _is_the_count(t, words, t.it.trumps) and t.own_tricks(t.it.trumps) == n
    ),
    "should bring {n} more(?! trick)": lambda t, n: t.own_tricks(t.it.trumps) + n == t.it.tricks,
    "you have no top cards, and count only {n} in {suit}": lambda t, n, suit: (
        not t.counted(suit) and t.count(suit) == n
    ),
    "that leaves out {cards}": lambda t, cards: (
        set(cards) <= set(t.hand) - set(t.counted(t.it.trumps))
    ),
    "no suit gives you four trumps": lambda t: all(t.length(s) < 4 for s in t.deal.rules.suits),
    "{seat} bid (?:no )?{suit}": lambda t, seat, s: any(b.trumps is s for b in t.bids_by(seat)),
    f"bid {{suit}}, and you have {HELP}": _has_help,
    rf"(?:{SEAT})’s {{bid}}(?: already [a-z ]+\.)? you have {HELP}": lambda t, bid, trumps, aces: (
        _has_help(t, bid.trumps, trumps, aces)
    ),
    "(?:have|joker and) {n} aces?": lambda t, n: len(t.other_aces(None)) == n,
    "five or more in all are worth a raise": lambda t: (
        t.length(t.it.trumps) + len(t.other_aces(t.it.trumps)) >= 5
    ),
    "you (?:hold|have) {cards}": lambda t, cards: set(cards) <= set(t.hand),
    "{cards} can stop {n} suits?": lambda t, cards, n: (
        len({card.suit for card in cards}) == n and all(_stops(t, card) for card in cards)
    ),
    "you have no stopper": lambda t: not any(_stops(t, card) for card in t.hand),
    "{cards} (?:is your only danger|are your worst dangers|could win tricks|could help)": (
        lambda t, cards: set(cards) <= set(t.hand)
    ),
    "watch out for {cards}": lambda t, cards: set(cards) <= set(t.hand),
    "shows? {n} or more {suit}(?!, counting)": lambda t, n, suit: t.length(suit) >= n,
    "shows? (?:the|a) joker(?!.*you do not hold)": lambda t: t.length(None),
    "{n} or more {suit}, counting .* you do not hold that": lambda t, n, s: t.length(s) < n,
    "shows (?:the|a) joker.* you do not hold that": lambda t: not t.length(None),
    "{seat}’s {bid}": lambda t, seat, bid: bid in t.bids_by(seat),
    "{seat} has bid": lambda t, seat: t.bids_by(seat),
    "{seats} passed": lambda t, seats: all((seat, PASS) in t.deal.calls for seat in seats),
    "your side has the bid": lambda t: (
        _standing(t).contractor in t.deal.rules.table.side_of(t.seat)
    ),
    "{bid} needs {n} tricks": lambda t, bid, n: bid.tricks == n,
    r"in {suit}\. you would have to bid {n}": lambda t, suit, n: (
        next(b for b in t.deal.legal_actions() if b != PASS and b.trumps is suit).tricks == n
    ),
    "no bid in {suit} is high enough": lambda t, suit: (
        not any(bid != PASS and bid.trumps is suit for bid in t.deal.legal_actions())
    ),
    "you are on {score}": lambda t, n: t.deal.totals[t.deal.rules.table.side_of(t.seat)] == n,
    "making {bid} would win the game|{bid} is enough to win the game|and {bid} is\\.": _wins,
    "{bid} is not enough to win the game": lambda t, bid: not _wins(t, bid),
    "{bid} (?:wins the game if it is made|would win them the game)": lambda t, bid: _wins(
        t, bid, _standing(t).contractor
    ),
    "if (?:you bid )?{bid} (?:and )?failed|failing in {bid} would lose the game": _loses,
}

BY_PHASE = {Phase.AUCTION: CALL, Phase.DISCARD: DISCARD, Phase.PLAY: PLAY}


def _regex(pattern: str) -> str:
    def group(found: re.Match[str]) -> str:
        kind = found[1]
        one = f"(?:{KINDS[kind.removesuffix('s')][0]})"
        return f"({one})" if kind in KINDS else f"({one}(?:(?:, | and | or ){one})*)"

    return re.sub(r"\{(\w+)\}", group, pattern)


def _read(t: Truth, kind: str, text: str) -> Any:
    regex, read = KINDS[kind.removesuffix("s")]
    return read(t, text) if kind in KINDS else [read(t, one) for one in re.findall(regex, text)]


def claims_in(t: Truth, words: str) -> Iterator[tuple[re.Match[str], bool]]:
    """Each claim that the words make, and whether it is true."""
    for pattern, holds in BY_PHASE.get(t.deal.phase, {}).items():
        kinds = re.findall(r"\{(\w+)\}", pattern)
        for found in re.finditer(_regex(pattern), words.lower()):
            texts = zip(kinds, found.groups(), strict=True)
            yield found, bool(holds(t, *(_read(t, kind, text) for kind, text in texts if text)))


def false_claims(t: Truth, words: str) -> list[str]:
    return [found[0] for found, is_true in claims_in(t, words) if not is_true]
