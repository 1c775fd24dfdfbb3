"""What a good player knows at the table, as questions. Each has one answer that is certain."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKER, Suit, labels
from five_hundred.engine.ladder import is_inkle, value
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, listed, signed
from five_hundred.players.bidding_system import (
    TRUMPS_FOR_A_SUIT,
    TRUMPS_OVER_PARTNER,
    Promise,
    promise_of,
)
from five_hundred.players.call_meanings import meaning_of
from five_hundred.players.game_value import wins_game
from five_hundred.players.hidden_cards import HiddenCards
from five_hundred.players.principles.principle import Rung
from five_hundred.table.ladder.problems import Problem, cards_in


@dataclass(frozen=True)
class Fact:
    """A `question`, the one of its `choices` that is the `answer`, and how a player can tell."""

    question: str
    choices: tuple[str, ...]
    answer: str
    reason: str


# Gives a fact about one suit, or about the deal, if there is one to ask.
Asker = Callable[[SeatView, Suit], Fact | None]


def how_many(view: SeatView, suit: Suit) -> Fact | None:
    """How many cards of a suit the seat has not seen."""
    hidden = HiddenCards(view)
    if not view.play or hidden.shown:
        return None
    order, out = hidden.order, len(hidden.out[suit])
    played = (card for cards in hidden.played.values() for card in cards)
    places = {"in your hand": view.hand, "played": played, "in your discard": view.discards}
    counts = {place: len(order.in_suit(cards, suit)) for place, cards in places.items()}
    seen = [f"{number} {place}" for place, number in counts.items() if number] or ["none"]
    cards, total = _plural(view, suit), len(order.in_suit(view.rules.pack, suit))
    aside = ""
    if suit is order.trumps:
        aside = f", with {'both jokers' if view.rules.two_jokers else 'the joker'} and both bowers"
    elif suit.same_colour is order.trumps:
        aside = ", without the left bower"
    return Fact(
        f"How many {cards} have you not seen?",
        _numbers_round(out, view),
        str(out),
        f"There are {total} {cards}{aside}. You have seen {listed(seen)}. That leaves {out}.",
    )


def best_unseen(view: SeatView, suit: Suit) -> Fact | None:
    """The highest card of a suit that the seat has not seen, unless that is the very top one."""
    hidden = HiddenCards(view)
    if not view.play or hidden.shown or not hidden.out[suit]:
        return None
    best = hidden.out[suit][0]
    cards = hidden.order.in_suit(view.rules.pack, suit).without(*view.hand)
    if not (gone := cards[: cards.index(best)]) or len(cards) < 4:
        return None
    start = min(max(0, len(gone) - _random(view).randrange(4)), len(cards) - 4)
    one = "trump" if suit is hidden.order.trumps else suit.singular
    return Fact(
        f"Which is the best {one} that you have not seen?",
        tuple(capital(card.label) for card in cards[start : start + 4]),
        capital(best.label),
        f"You saw {labels(gone)} go. No other {one} above {best.label} is hidden from you.",
    )


def who_is_out(view: SeatView, suit: Suit) -> Fact | None:
    """The one other player who has failed to follow a suit."""
    hidden = HiddenCards(view)
    lacking = [seat for seat in _others(view) if suit in hidden.lacks[seat]]
    if not view.play or len(lacking) != 1 or not hidden.out[suit]:
        return None
    cards = _plural(view, suit)
    for number, trick in enumerate((*view.play.tricks, view.play.trick), start=1):
        card = dict(trick.plays[1:]).get(lacking[0])
        if card and trick.led is suit and hidden.order.suit_of(card) not in (suit, None):
            return _who(
                view,
                f"Who has shown that they have no {cards} left?",
                lacking[0],
                f"{capital(cards)} were led in trick {number}, and {_name(view, lacking[0])} "
                f"played {card.label}.",
            )
    return None


def who_must_hold(view: SeatView, suit: Suit) -> Fact | None:
    """Where the best trump that is out must be, or a joker that was given a suit."""
    hidden = HiddenCards(view)
    if view.joker_suit and JOKER in hidden.shown and hidden.contractor:
        reason = "It was given a suit, which only a contractor who holds it may do."
        return _who(view, "Who must hold the joker?", hidden.contractor, reason)
    # Only the contractor knows that a card was not discarded.
    if not view.play or suit is not hidden.order.trumps or hidden.contractor != view.seat:
        return None
    holders = [seat for seat in _others(view) if suit not in hidden.lacks[seat]]
    if len(holders) != 1 or not hidden.out[suit]:
        return None
    card = hidden.out[suit][0].label
    rest = listed(_name(view, seat) for seat in _others(view) if seat not in holders)
    reason = f"You have not seen {card}, and {rest} have both failed to follow trumps."
    return _who(view, f"Who must hold {card}?", holders[0], reason)


def who_promised_the_joker(view: SeatView, suit: Suit) -> Fact | None:
    """The one other player whose call showed the joker, while it has yet to be seen."""
    calls = [each for each in _others_bids(view) if promise_of(*each[1:]) is Promise.JOKER]
    if len(calls) != 1 or view.rules.two_jokers or JOKER not in HiddenCards(view).unseen:
        return None
    seat, before, bid = calls[0]
    return _who(view, "Whose call promised the joker?", seat, meaning_of(before, bid, view.seat))


def how_many_promised(view: SeatView, suit: Suit) -> Fact | None:
    """The length that another player's bid of a suit showed."""
    lengths = {Promise.SUIT: TRUMPS_FOR_A_SUIT, Promise.SUIT_OVER_PARTNER: TRUMPS_OVER_PARTNER}
    for seat, before, bid in _others_bids(view):
        if bid.trumps is suit and (length := lengths.get(promise_of(before, bid))):
            call = f"{_name(view, seat)}’s {view.rules.terms.call(bid)}"
            return Fact(
                f"At least how many {suit.plural} did {call} promise?",
                _numbers_round(length, view),
                str(length),
                meaning_of(before, bid, view.seat),
            )
    return None


def would_it_win(view: SeatView, suit: Suit) -> Fact | None:
    """Whether the highest bid so far is enough for the game."""
    rules, standing = view.rules, view.auction.standing
    if not (rules.goal and standing and any(view.scores)) or is_inkle(standing.bid, rules):
        return None
    side = rules.table.side_of(standing.contractor)
    total, worth = view.totals[side], value(standing.bid, rules)
    wins = wins_game(view, standing.contractor, standing.bid)
    # The other side's tricks can decide it too, and then this sum would mislead.
    if wins != (total + worth >= rules.goal):
        return None
    they, bid = "you" if view.seat in side else "they", rules.terms.call(standing.bid)
    return Fact(
        f"Is {bid} worth enough to win {'you' if view.seat in side else 'them'} the game?",
        ("Yes", "No"),
        "Yes" if wins else "No",
        f"{capital(they)} have {signed(total)}, and {bid} is worth {worth}. That makes "
        f"{signed(total + worth)}, and the game is to {rules.goal}.",
    )


# What is asked just before a rung's decision: the first of these that can be.
_BEFORE: dict[Rung, tuple[Asker, ...]] = {
    Rung.PLAN: (how_many,),
    Rung.COUNT: (who_is_out, best_unseen, how_many),
    Rung.LISTEN: (how_many_promised, who_promised_the_joker),
    Rung.FINESSE: (best_unseen, how_many),
    Rung.DEFEND: (who_is_out, best_unseen),
    Rung.SCORE: (would_it_win,),
    Rung.NO_TRUMPS: (who_is_out, best_unseen),
}


def fact_before(problem: Problem) -> Fact | None:
    """Something about the suits that the decision lies between."""
    view, order = problem.view, HiddenCards(problem.view).order
    cards = [*cards_in(problem.best), *cards_in(problem.tempting)]
    suits = [suit for suit in map(order.suit_of, cards) if suit] if cards else list(Suit)
    if problem.principle.id == "stop-drawing":
        return _first(view, [how_many], suits[::-1])
    if problem.principle.id == "now-highest":
        return _first(view, [best_unseen, how_many], suits[:1])
    return _first(view, _BEFORE[problem.principle.rung], suits)


def clue(problem: Problem) -> str:
    """What gave the best choice away. Where that was a void, it says when it was shown."""
    if problem.principle.id in ("lead-to-ruff", "make-them-trump"):
        suit = HiddenCards(problem.view).order.suit_of(cards_in(problem.best)[0])
        if suit and (fact := who_is_out(problem.view, suit)):
            return f"{fact.reason} {problem.why}"
    return problem.why


def fact_later(view: SeatView) -> Fact | None:
    """Something about trumps, or else another suit. A card that can be placed comes first."""
    random, trumps = _random(view), HiddenCards(view).order.trumps
    askers = random.sample([how_many, best_unseen, who_is_out], 3)
    suits = sorted(random.sample(list(Suit), 4), key=lambda suit: suit is not trumps)
    return _first(view, [who_must_hold, who_promised_the_joker, *askers], suits)


def _first(view: SeatView, askers: Iterable[Asker], suits: list[Suit]) -> Fact | None:
    return next(filter(None, (ask(view, suit) for ask in askers for suit in suits)), None)


def _random(view: SeatView) -> Random:
    """The same for the same cards, so that a reload asks the same question."""
    return Random(str(view.hand))


def _numbers_round(answer: int, view: SeatView) -> tuple[str, ...]:
    lowest = max(0, answer - _random(view).randrange(4))
    return tuple(map(str, range(lowest, lowest + 4)))


def _plural(view: SeatView, suit: Suit) -> str:
    return "trumps" if view.play and view.play.trick.order.trumps is suit else suit.plural


def _others(view: SeatView) -> tuple[Seat, ...]:
    return view.rules.table.clockwise_from(view.seat)[1:]


def _who(view: SeatView, question: str, seat: Seat, reason: str) -> Fact:
    names = {other: capital(_name(view, other)) for other in _others(view)}
    return Fact(question, tuple(names.values()), names[seat], reason)


def _name(view: SeatView, seat: Seat) -> str:
    """As the felt has it."""
    return "partner" if seat in view.rules.table.partners(view.seat) else seat.name


def _others_bids(view: SeatView) -> Iterator[tuple[Seat, Auction, Bid]]:
    """Each with the auction as it stood before it."""
    for place, (seat, call) in enumerate(view.calls):
        if seat != view.seat and isinstance(call, Bid):
            yield seat, Auction(view.rules, view.dealer, view.calls[:place]), call
