"""The engine's values as frames, so that their pictures look like those of the lessons."""

from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.game import Game
from five_hundred.engine.scoring import Score
from five_hundred.engine.seats import side_name
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital, gain
from five_hundred.screens.frame import Frame, Note, Row, Tile
from five_hundred.screens.picture import picture
from five_hundred.screens.rows import (
    calls_row,
    card_row,
    no_trump_facts,
    trick_facts,
    trick_row,
)
from five_hundred.screens.seating import order_of, trick_on_show

_TO_DO = {
    Phase.AUCTION: "to call",
    Phase.DISCARD: "to discard",
    Phase.PARTNER: "to call a partner",
    Phase.JOKER: "to name the joker’s suit",
    Phase.PLAY: "to play",
}


def value_picture(value: object) -> str:
    """What `five_hundred.art.draw` returns."""
    return picture(_frame(value))


def _frame(value: object) -> Frame:
    if isinstance(value, Card):
        return Frame("", rows=(card_row([value]),))
    if isinstance(value, Hand):
        return Frame("", rows=(card_row(value),)) if value else Frame("No cards")
    if isinstance(value, Trick):
        return _trick(value)
    if isinstance(value, Deal | SeatView):
        return _deal(value)
    if isinstance(value, Score):
        points = (Tile(gain(won), above=side_name(side)) for side, won in value.points.items())
        note = Note(lines=tuple(map(str, value.lines)))
        return Frame("", rows=(Row("standings", tuple(points)),), note=note)
    if isinstance(value, Game):
        return Frame(
            "Score sheet", (str(value.ending or "The game goes on."),), table=value.sheet()
        )
    raise TypeError(f"There is no picture of a {type(value).__name__}.")


def _trick(trick: Trick) -> Frame:
    if not trick.cards:
        return Frame(f"{trick.seats[0].name} to lead", rows=(trick_row(trick),))
    facts = trick_facts(trick)
    if not trick.order.trumps and any(card.suit is None for card in trick.cards):
        facts = no_trump_facts(trick)
    note = Note(trick.verdict, (str(trick.reason),))
    return Frame("", facts, (trick_row(trick, show_winner=True),), note)


def _deal(state: Deal | SeatView) -> Frame:
    """Each hand has a line to itself, which is easier to read from than a seat at a table."""
    view = state.seen_by(state.dealer) if isinstance(state, Deal) else state
    terms, contract = state.rules.terms, state.contract
    hands = state.hands if isinstance(state, Deal) else {state.seat: state.hand}
    piles = {seat.name: hand for seat, hand in hands.items()} | {"Discards": state.discards}
    if isinstance(state, SeatView):
        piles["Open hand"] = state.open_hand
    if not contract:
        piles[capital(terms.kitty)] = state.kitty
    order = order_of(view)
    rows = [card_row(order.sort(pile), name, "open") for name, pile in piles.items() if pile]
    facts = [f"{state.dealer.name} dealt"]
    if contract:
        facts.append(f"**{capital(terms.call(contract.bid))}** by {contract.contractor.name}")
    elif state.calls:
        rows.append(calls_row(state.auction))
    if state.play and state.tricks:
        won = (f"{side_name(s)} {state.play.won_by(s)}" for s in state.rules.table.sides)
        facts.append(f"Tricks: {', '.join(won)}")
    trick, note = trick_on_show(view), None
    if trick and trick.cards:
        note = Note(trick.verdict, (str(trick.reason),), trick_row(trick, show_winner=True))
    title = f"{state.to_act.name} {_TO_DO[state.phase]}" if state.to_act else "The deal is over"
    return Frame(title, tuple(facts), tuple(rows), note)
