"""How `expert` fares with the learner's cards."""

from five_hundred.engine.deal import Deal
from five_hundred.engine.words import gain
from five_hundred.records.board_position import BoardPosition
from five_hundred.screens.actions import OnPress
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Row, Tile
from five_hundred.table.computers import Replay
from five_hundred.table.results import margin


def experts_panel(position: BoardPosition, expert: Replay, show_its_line: OnPress) -> SidePanel:
    """Its result beside the real one."""
    title, real = "Expert, with your cards", position.deal
    if not expert.is_done:
        return SidePanel(title, lines=("Playing…",))
    lines = [_result("Expert", expert.record.now, position.seat)]
    if not real.now.to_act:
        lines.append(_result("You", real.now, position.seat))
    lines.append("Club players had the other seats. One deal is mostly luck.")
    see = Row("choices", (Tile("See how it went", action=show_its_line),))
    return SidePanel(
        title, (see,) if expert.record.actions != real.actions else (), lines=tuple(lines)
    )


def _result(who: str, deal: Deal, seat: str) -> str:
    points = f"{who}: **{gain(margin(deal, seat))}**"
    if not deal.contract:
        more = " more than an inkle" if deal.auction.standing else ""
        return f"{points}, and nobody bid{more}."
    contractor, bid = deal.contract.contractor, deal.rules.terms.call(deal.contract.bid)
    made = deal.score().made_by
    if contractor == seat:
        return f"{points}, {'making' if made else 'failing in'} {bid}."
    return f"{points}, as {contractor.name} {'made' if made else 'failed in'} {bid}."
