"""One moment of the analysis, drawn on the table with its values."""

from collections.abc import Callable

from five_hundred.engine.actions import Action, LeadJoker
from five_hundred.engine.cards import Card
from five_hundred.engine.deal import Deal
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase
from five_hundred.engine.words import counted
from five_hundred.records.board_position import BoardPosition
from five_hundred.screens.commentary import latest_move
from five_hundred.screens.felt import Felt, step_row
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.narration import name_of
from five_hundred.screens.seating import order_of, seen_felt
from five_hundred.table.analysis.moves import move_name
from five_hundred.table.analysis.values import Values
from five_hundred.table.results import how_it_went


def knower(position: BoardPosition) -> Seat:
    """Whose knowledge the other view shows: the seat to act or, at the end, the learner's."""
    return position.now.to_act or _viewer(position)


def _viewer(position: BoardPosition) -> Seat:
    return position.now.rules.table.seat(position.seat)


def felt_and_rows(
    position: BoardPosition, values: Values, go_to: Callable[[BoardPosition], None]
) -> tuple[Felt, tuple[Row, ...]]:
    """The table, the choices with their `values`, and the step buttons."""
    deal, viewer = position.now, _viewer(position)
    view = deal.seen_by(knower(position))
    legal = deal.legal_actions() if deal.phase is Phase.PLAY else ()

    def tile(action: Action, shows: Card | str) -> Tile:
        caption = "tried" if position.side_line and position.step >= position.fork else "played"
        return Tile(
            shows,
            f"try {action}",
            below=caption if action == position.next_action else "",
            badge=values.choices.get(action),
            action=lambda: go_to(position.after(action)),
        )

    def card_tile(seat: Seat, card: Card) -> Tile:
        if card in legal:
            return tile(card, card)
        # A joker is led by one of the buttons that name a suit.
        can_lead = any(isinstance(action, LeadJoker) and action.card == card for action in legal)
        return Tile(card, mark="dim" if legal and seat == deal.to_act and not can_lead else "")

    hands, kitty = (deal.hands, deal.kitty) if position.all_cards else ({}, ())
    shown = {seat: order_of(view).sort(hand) for seat, hand in hands.items()}
    others = [action for action in legal or values.choices if not isinstance(action, Card)]
    whose = "" if knower(position) == viewer else f"{knower(position).name}’s choices"
    choices = tuple(tile(action, move_name(action, deal)) for action in others)
    steps = step_row(position.step, len(position.line.actions), lambda to: go_to(position.at(to)))
    felt = seen_felt(view, tile=card_tile, viewer=viewer, shown=shown, kitty=kitty)
    return felt, (Row("choices", choices, whose), steps) if choices else (steps,)


def comment(position: BoardPosition, values: Values) -> Note:
    """What matters here or else what has just happened, and what the values mean."""
    words = values.comment or latest_move(position.now.seen_by(position.seat))
    if values.comment and not position.all_cards and knower(position) != position.seat:
        words = f"**To {knower(position).name}:** {words}"
    return Note(lines=tuple(filter(None, (words, values.key))), link=values.link)


def title(position: BoardPosition) -> str:
    """Whose turn it is, or how the deal ended."""
    deal, viewer = position.now, _viewer(position)
    if not deal.to_act:
        return _result(deal, viewer)
    if deal.phase is Phase.PLAY:
        return f"{name_of(deal.to_act, viewer)} to play. Try any card."
    doing = {
        Phase.AUCTION: "call",
        Phase.DISCARD: "discard",
        Phase.PARTNER: "call a partner",
        Phase.JOKER: "name the joker’s suit",
    }
    return f"{name_of(deal.to_act, viewer)} to {doing[deal.phase]}."


def _result(deal: Deal, viewer: Seat) -> str:
    words = how_it_went(deal, viewer)
    if deal.contract and deal.play and not deal.contract.bid.misere:
        words += f", with {counted(deal.play.won_by(deal.contractors), 'trick')}"
    return f"{words}."
