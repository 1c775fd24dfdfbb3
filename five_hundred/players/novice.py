"""A beginner, who knows the rules and grabs every trick in sight."""

from random import Random

from five_hundred.engine.actions import CallPartner, Discard, LeadJoker, NameJoker, card_of
from five_hundred.engine.bids import PASS, Bid
from five_hundred.engine.cards import Hand, Rank, Suit
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.base_player import Choice, Player, check_turn
from five_hundred.players.knowledge import Knowledge

# The chance of a follow being any legal card at all.
CARELESS = 0.15


class Novice(Player):
    """Bids its longest suit, leads its highest card, and beats what it can."""

    name = "novice"

    def choose(self, view: SeatView, random: Random) -> Choice:
        check_turn(view, random)
        match view.phase:
            case Phase.AUCTION:
                return self._call(view)
            case Phase.DISCARD:
                return self._discard(view)
            case Phase.PARTNER:
                return self._call_partner(view)
            case Phase.JOKER:
                return Choice(NameJoker(None), "Keep it simple: leave the joker without a suit.")
            case _:
                return self._play(view, random)

    def _call(self, view: SeatView) -> Choice:
        if view.auction.raising:
            return Choice(PASS, "Pass: the bid is yours already.")
        lengths = {suit: len(CardOrder.of(suit).in_suit(view.hand, suit)) for suit in Suit}
        suit = max(Suit, key=lambda suit: lengths[suit])
        aces = sum(card.rank is Rank.ACE for card in view.hand)
        most = min(8, lengths[suit] + min(aces, 2))
        for bid in (Bid(tricks, suit) for tricks in range(6, most + 1)):
            if view.objection(bid):
                continue
            if is_inkle(bid, view.rules):
                return Choice(bid, f"Inkle your longest suit, {suit.plural}, to tell partner.")
            return Choice(bid, f"Bid your longest suit, {suit.plural}, as cheaply as you can.")
        return Choice(PASS, "Pass: you have too few trumps and aces to bid.")

    def _discard(self, view: SeatView) -> Choice:
        assert view.contract
        bid = view.contract.bid
        order = CardOrder.of(bid.trumps, view.rules.two_jokers)
        cards = sorted(view.hand, key=lambda card: order.power(card, order.suit_of(card)))
        if bid.misere:
            cards.reverse()
        thrown = cards[: view.rules.kitty_size]
        reason = f"Throw your {'highest' if bid.misere else 'lowest'} cards."
        return Choice(Discard(Hand(thrown)), reason)

    def _call_partner(self, view: SeatView) -> Choice:
        cards = [card for card in view.rules.pack if not view.objection(CallPartner(card))]
        card = max(cards, key=lambda card: card.rank)
        return Choice(CallPartner(card), "Call the highest card that you may.")

    def _play(self, view: SeatView, random: Random) -> Choice:
        known = Knowledge(view)
        order = known.order
        lowest_first = sorted(
            known.moves, key=lambda m: (order.is_trump(card_of(m)), order.height(card_of(m)))
        )
        if len(lowest_first) == 1:
            return Choice(lowest_first[0], "It is the only card that you may play.")
        if known.play.misere:
            why = f"Nobody wants a trick in a {view.rules.terms.misere}, so play low."
            return Choice(lowest_first[0], why)
        if not known.trick.cards:
            move = max(lowest_first, key=lambda move: order.height(card_of(move)))
            call = f" Call {move.calls.plural}." if isinstance(move, LeadJoker) else ""
            return Choice(move, f"Lead your highest card, and hope that it wins.{call}")
        if random.random() < CARELESS:
            return Choice(random.choice(lowest_first), "Follow suit if you can: any card is legal.")
        winners = [move for move in lowest_first if known.wins_so_far(card_of(move))]
        if winners and not known.partner_is_winning:
            return Choice(winners[0], "Beat the best card so far.")
        why = "Partner is winning" if known.partner_is_winning else "You cannot win this trick"
        return Choice(lowest_first[0], f"{why}, so play your lowest card.")
