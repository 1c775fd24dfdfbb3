"""One moment of the analysis, drawn on the table with its values."""

from dataclasses import replace

from five_hundred.engine.actions import Action, LeadJoker
from five_hundred.engine.cards import Card
from five_hundred.engine.deal import Deal
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase
from five_hundred.engine.words import capital, counted
from five_hundred.records.board_position import BoardPosition
from five_hundred.screens.commentary import latest_move, why_no_contract
from five_hundred.screens.felt import step_row
from five_hundred.screens.frame import Frame, Note, Row, Tile
from five_hundred.screens.narration import name_of
from five_hundred.screens.seating import seen_felt
from five_hundred.table.analysis.moves import move_name
from five_hundred.table.analysis.values import Values

# Starts the key of a choice to try.
TRY = "try "


def knower(position: BoardPosition) -> Seat:
    """Whose knowledge the other view shows: the seat to act or, at the end, the learner's."""
    return position.now.to_act or position.now.rules.table.seat(position.seat)


def drawn(position: BoardPosition, values: Values) -> Frame:
    """The table, the choices with their `values`, and the step buttons."""
    deal = position.now
    viewer = deal.rules.table.seat(position.seat)
    view = deal.seen_by(knower(position))
    legal = deal.legal_actions() if deal.phase is Phase.PLAY else ()

    def tile(action: Action, shows: Card | str) -> Tile:
        was_next = action == position.next_action
        caption = "tried" if position.side_line and position.step >= position.fork else "played"
        badge = values.choices.get(action)
        return Tile(shows, f"{TRY}{action}", below=caption if was_next else "", badge=badge)

    def card_tile(seat: Seat, card: Card) -> Tile:
        if card in legal:
            return tile(card, card)
        # A joker is led by one of the buttons that name a suit.
        can_lead = any(isinstance(action, LeadJoker) and action.card == card for action in legal)
        return Tile(card, mark="dim" if legal and seat == deal.to_act and not can_lead else "")

    shown = deal.hands if position.all_cards else None
    felt = seen_felt(view, tile=card_tile, viewer=viewer, shown=shown)
    if position.all_cards and deal.phase is Phase.AUCTION:
        felt = replace(felt, middle=Row("open", tuple(map(Tile, deal.kitty)), "Kitty"))
    others = [action for action in legal or values.choices if not isinstance(action, Card)]
    whose = "" if knower(position) == viewer else f"{knower(position).name}’s choices"
    choices = tuple(tile(action, move_name(action, deal)) for action in others)
    rows = [Row("choices", choices, whose)] if choices else []
    rows.append(step_row(back=position.step > 0, forward=position.next_action is not None))
    words = values.comment or latest_move(deal.seen_by(viewer))
    if values.comment and not position.all_cards and knower(position) != viewer:
        words = f"**To {knower(position).name}:** {words}"
    note = Note(lines=tuple(filter(None, (words, values.key))))
    return Frame(_title(deal, viewer), rows=tuple(rows), note=note, felt=felt)


def _title(deal: Deal, viewer: Seat) -> str:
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
    if not (deal.contract and deal.play):
        return f"{why_no_contract(deal.auction)}."
    who, bid = name_of(deal.contract.contractor, viewer), deal.contract.bid
    words = f"{who} {'made' if deal.score().made_by else 'did not make'} {bid.label}"
    if bid.misere:
        return f"{words}."
    return capital(f"{words}, with {counted(deal.play.won_by(deal.contractors), 'trick')}.")
