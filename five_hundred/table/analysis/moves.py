"""The deal as a list of moves, each of which leads to the moment before it."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS
from five_hundred.engine.cards import Card, labels
from five_hundred.engine.view import Phase, Public
from five_hundred.engine.words import capital
from five_hundred.records.board_position import BoardPosition
from five_hundred.screens.actions import OnPress
from five_hundred.screens.felt import SidePanel, move_list
from five_hundred.screens.frame import Tile
from five_hundred.screens.rows import pass_label


def move_name(action: Action, moment: Public) -> str:
    """An action in as few letters as will tell it from the others that were open."""
    if action == PASS:
        return pass_label(moment.auction)
    if isinstance(action, Discard):
        return labels(action.cards)
    if isinstance(action, NameJoker):
        return f"Joker is {action.suit.symbol}" if action.suit else "Joker: no suit"
    if isinstance(action, CallPartner):
        return f"Call {action.card.label}" if action.card else "Alone"
    if isinstance(action, LeadJoker):
        return f"{move_name(action.card, moment)}, {action.calls.symbol}"
    if isinstance(action, Card) and action.suit is None:
        return "2nd joker" if action.coloured else "Joker"
    return capital(action.label if isinstance(action, Card) else moment.rules.terms.call(action))


def moves_panel(position: BoardPosition, go_to: Callable[[int], object]) -> SidePanel:
    """A line for each round of calls and each trick. No seat could know what is still to come."""
    line = position.line
    steps = range(len(line.actions) if position.all_cards else position.step)
    lines = [
        [Tile(label.strip()), *(_tile(position, step, partial(go_to, step)) for step in group)]
        for label, group in groupby(steps, key=lambda step: _line_label(position, step))
    ]
    title = "Your side line" if position.side_line else "The deal"
    return SidePanel(title, rows=(move_list(lines),))


def _line_label(position: BoardPosition, step: int) -> str:
    deal = position.line.states[step]
    if deal.phase is Phase.AUCTION:
        # Spaces tell the later rounds apart, and show as nothing.
        return " " * (step // deal.rules.players) or "Bids"
    return str(len(deal.tricks) + 1) if deal.phase is Phase.PLAY else "Then"


def _tile(position: BoardPosition, step: int, jump: OnPress) -> Tile:
    action = position.line.actions[step]
    words = move_name(action, position.line.states[step])
    if isinstance(action, Discard) and not position.all_cards:
        words = "Discard"
    elif isinstance(action, Discard):
        words = f"Discard {words}"
    if position.side_line and step == position.fork:
        words = f"↳{words}"
    return Tile(
        words, f"before move {step}", mark="lit" if step == position.step else "", action=jump
    )
