"""A deal from its first packet to its latest action, a step at a time, with every hand open."""

from five_hundred.engine.actions import CallPartner, Discard, NameJoker
from five_hundred.engine.cards import labels
from five_hundred.engine.deal import Deal
from five_hundred.engine.dealing import packets
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase
from five_hundred.engine.words import capital, counted
from five_hundred.records.deals import DealRecord
from five_hundred.screens.commentary import latest_move, why_no_contract
from five_hundred.screens.felt import Chair, Felt
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.narration import does, name_of
from five_hundred.screens.rows import seat_at
from five_hundred.screens.seating import order_of, seen_felt


class DealSteps:
    """Step 0 is the shuffled pack. Each packet is a step, and then so is each action."""

    def __init__(self, record: DealRecord) -> None:
        self.record = record
        self._rules, self._dealer = record.start.rules, record.start.dealer
        self.you = seat_at(self._rules)
        self._packets = packets(self._rules, self._dealer)
        self.last = len(self._packets) + len(record.actions)

    def deal_at(self, step: int) -> Deal:
        return self.record.states[max(0, step - len(self._packets))]

    def stage(self, step: int) -> str:
        """The part of the deal that a step is in, as a title."""
        if step <= len(self._packets):
            return "The dealing"
        if not self.deal_at(step).to_act:
            return "The result"
        before = self.deal_at(step - 1)
        if before.phase is Phase.PLAY:
            return f"Trick {len(before.tricks) + 1}"
        return "The bidding" if before.phase is Phase.AUCTION else "Before the first lead"

    def felt(self, step: int) -> Felt:
        """A deal does not know which cards came together, so they lie face down until all have."""
        if step < len(self._packets):
            return self._being_dealt(step)
        deal = self.deal_at(step)
        view = deal.seen_by(self.you)
        hands = {seat: order_of(view).sort(hand) for seat, hand in deal.hands.items()}
        return seen_felt(view, shown=hands, kitty=deal.kitty)

    def _being_dealt(self, step: int) -> Felt:
        def dealt_to(place: Seat | None) -> int:
            return sum(packet.size for packet in self._packets[:step] if packet.to == place)

        def chair(seat: Seat) -> Chair:
            name, count = name_of(seat, self.you), dealt_to(seat)
            role = ("dealer, " if seat == self._dealer else "") + counted(count, "card")
            if seat == self.you:
                # The felt draws backs only for the other seats.
                return Chair(name, role, (Tile(count),))
            return Chair(name, role, face_down=count)

        left = len(self._rules.pack) - sum(packet.size for packet in self._packets[:step])
        piles = {"Pack": left, capital(self._rules.terms.kitty): dealt_to(None)}
        tiles = (Tile(n, above=name, spoken=counted(n, "card")) for name, n in piles.items())
        chairs = map(chair, self._rules.table.clockwise_from(self.you))
        return Felt(tuple(chairs), middle=Row("open", tuple(tiles)))

    def note(self, step: int) -> Note:
        """What has just happened and, at the end, what it scores."""
        if step <= len(self._packets):
            return Note(lines=(self._packet_words(step),))
        deal, lines = self.deal_at(step), [self._action_words(step)]
        if not deal.to_act and deal.play:
            lines += map(str, deal.score().lines)
        elif not deal.to_act:
            lines.append(f"{why_no_contract(deal.auction)}, so the cards are dealt again.")
        return Note(lines=tuple(lines))

    def _packet_words(self, step: int) -> str:
        if not step:
            return f"{does(self._dealer, 'shuffle', self.you)} the pack."
        packet, kitty = self._packets[step - 1], f"the {self._rules.terms.kitty}"
        to = "you" if packet.to == self.you else packet.to.name if packet.to else kitty
        words = f"{counted(packet.size, 'card')} to {to}."
        if step == len(self._packets):
            return f"{words} That is ten each, and {self._rules.kitty_size} in {kitty}."
        return words

    def _action_words(self, step: int) -> str:
        action, you = self.record.actions[step - len(self._packets) - 1], self.you
        seat, deal = self.deal_at(step - 1).to_act, self.deal_at(step)
        assert seat
        if isinstance(action, Discard):
            return f"{does(seat, 'discard', you)} {labels(action.cards)}."
        if isinstance(action, CallPartner) and action.card:
            return f"{does(seat, 'call', you)} {action.card.label}, to find a partner."
        if isinstance(action, CallPartner):
            return f"{does(seat, 'play', you)} alone."
        if isinstance(action, NameJoker) and action.suit:
            return f"{does(seat, 'make', you)} the joker a {action.suit.singular}."
        if isinstance(action, NameJoker):
            return f"{does(seat, 'give', you)} the joker no suit."
        words = latest_move(deal.seen_by(you))
        if deal.phase is Phase.DISCARD and deal.to_act:
            kitty = f"the {self._rules.terms.kitty}: {labels(deal.kitty)}"
            return f"{words} {does(deal.to_act, 'pick', you)} up {kitty}."
        return words
