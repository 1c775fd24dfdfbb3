"""What keeps people's cards from each other, when they share one screen."""

from collections.abc import Collection
from functools import partial

from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase, SeatView
from five_hundred.records.deals import DealRecord
from five_hundred.screens.commentary import latest_move
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.screens.narration import last_play
from five_hundred.screens.seating import looking_on
from five_hundred.table.saved import SavedGame
from five_hundred.table.turn import Turn

# During a computer's turn it keeps the place of the real one, so that a late press on another
# button cannot show a hand.
NOT_YET = Button("Show my cards", lambda: None, enabled=False, key="my cards")


class Curtain:
    """It is down until the person to act asks for their cards. No reload keeps it up."""

    def __init__(self) -> None:
        # The game as it stands, for as long as the curtain is up.
        self.lifted_at: SavedGame | None = None

    def follow(self, game: SavedGame) -> None:
        """Hears of a move. A person keeps their cards only for as long as every turn is theirs."""
        held = self.lifted_at
        is_still_theirs = held and (held.seed, held.now.to_act) == (game.seed, game.now.to_act)
        self.lifted_at = game if is_still_theirs else None

    def drop_unless(self, game: SavedGame | None) -> None:
        """Comes down if another game has been on the table, or another tab has played on."""
        if self.lifted_at != game:
            self.lifted_at = None

    def frame(
        self,
        game: SavedGame,
        people: Collection[Seat],
        turn: Turn,
        *,
        facts: tuple[str, ...],
        buttons: tuple[Button, ...],
        panels: tuple[SidePanel, ...],
    ) -> Frame:
        """Says who is next, over the table of an onlooker's `turn` and the setup's own parts."""
        seat, deal = game.now.to_act, game.record.last
        assert seat
        lift = partial(self._lift, game)
        show = Button(f"I’m {seat.name}: show my cards", lift, main=True, key=NOT_YET.key)
        acted = [state.to_act for state in deal.states[:-1] if state.to_act in people]
        return Frame(
            f"{seat.name} again." if acted[-1:] == [seat] else f"Pass it to {seat.name}.",
            (*facts, *turn.facts()),
            note=Note(lines=(news(deal),)),
            buttons=(show, *buttons),
            felt=turn.felt(),
            panels=(*turn.panels(), *panels),
        )

    def _lift(self, game: SavedGame) -> None:
        self.lifted_at = game


def news(deal: DealRecord) -> str:
    """What everybody has seen since the seat that is to act last did, but no older trick's cards.

    >>> from five_hundred import Deal, Rules
    >>> news(DealRecord((Deal.shuffled(Rules(), 7, dealer="N"),)).after("6H").after("pass"))
    'North deals. East bids 6♥. South passes.'
    """
    view = looking_on(deal.now)
    if view.phase is Phase.AUCTION:
        assert view.to_act
        since = max(deal.turns_of(view.to_act), default=-2) + 2
        return " ".join(latest_move(looking_on(state)) for state in deal.states[since:])
    return " ".join(_cards_played(deal, view)) or latest_move(view)


def _cards_played(deal: DealRecord, view: SeatView) -> list[str]:
    said = []
    if view.tricks:
        last = view.tricks[-1]
        said.append(f"{last.winner.name} won the last trick with {last.winning_card.label}.")
    under_way = deal.states[len(deal.states) - len(view.trick.cards) :] if view.trick else ()
    return said + [last_play(state.trick) for state in under_way if state.trick]


def can_go_back(game: SavedGame, before: SavedGame, people: Collection[Seat]) -> bool:
    """Whether `before` is in the deal in play, and no card has been seen since but those played."""
    now, then = game.now, before.now
    if not now.to_act or len(before.record.deals) != len(game.record.deals):
        return False
    if not now.contract:
        return True
    has_seen_the_kitty = then.phase is Phase.AUCTION and now.contract.contractor in people
    is_newly_open = looking_on(now).open_hand and not looking_on(then).open_hand
    return not (has_seen_the_kitty or is_newly_open)
