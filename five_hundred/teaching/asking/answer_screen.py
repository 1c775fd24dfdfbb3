"""The answer on the page: the sensible choices side by side, and the reason for one of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from five_hundred.engine.actions import Action, Discard, parse_action
from five_hundred.engine.bids import Bid
from five_hundred.engine.errors import SetupError
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import capital
from five_hundred.players.advice import Advice
from five_hundred.players.judge.sure_tricks import contract_after
from five_hundred.screens.actions import Opens
from five_hundred.screens.frame import Button, Frame, Row, Tile
from five_hundred.screens.rows import small_row
from five_hundred.teaching.asking import screens, words
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.draft import Draft
from five_hundred.teaching.asking.rows import auction_row
from five_hundred.teaching.asking.thinking import EFFORTS, answer_to

# In milliseconds: long enough for the last answer to be drawn.
PAUSE = 60
# So many choices fit across a phone, or fewer if each names five cards.
MOST_OPTIONS = 3
MOST_WIDE_OPTIONS = 2


class AnswerScreen(screens.AskScreen):
    """Gives a rough answer at once, and then a better one by itself."""

    def __init__(self, page: screens.QuestionHolder, draft: Draft) -> None:
        super().__init__(page, draft)
        # The option whose reason is shown, if that is not the best.
        self.selected: Action | None = self.draft.bid
        self._efforts_left = list(EFFORTS)
        self._think()

    def _think(self) -> None:
        self.answer = answer_to(self.draft.question(), self._efforts_left[0])
        del self._efforts_left[0]

    def select_named(self, name: str) -> None:
        """Picks out a call or a discard. Raises `ValueError` for one that cannot be made."""
        action = parse_action(name, bidding=True)
        if isinstance(action, Bid) and (reason := self.draft.auction.objection(action)):
            raise SetupError(str(reason))
        self.selected = action

    def _select(self, action: Action) -> None:
        self.selected, self.notice = action, None

    def frame(self) -> Frame:
        answer, view, is_final = self.answer, self.answer.view, not self._efforts_left
        picked = (option for option in answer.options if option.action == self.selected)
        shown = next(picked, answer.options[0])
        options = list(answer.options[: MOST_WIDE_OPTIONS if len(view.kitty) > 3 else MOST_OPTIONS])
        if shown not in options:
            options[-1] = shown
        tiles = [self._option_tile(option, is_shown=option is shown) for option in options]
        facts = [words.score_words(view)]
        rows = _card_rows(answer, shown.action)
        if view.contract:
            facts.insert(0, f"You bid **{view.rules.terms.call(view.contract.bid)}**")
        else:
            tiles.append(Tile("Other", "other", action=Opens(self.open, screens.OtherBidScreen)))
            if view.calls:
                rows.insert(0, auction_row(view.auction))
            else:
                facts.insert(0, "You call first")
        rows.append(Row("choices", tuple(tiles), _legend(options)))
        lines = [str(shown.reason), words.caveat(options) if is_final else ""]
        return Frame(
            words.verdict(view.auction, answer.best),
            tuple(filter(None, facts)),
            tuple(rows),
            self.note(*filter(None, lines)),
            self._buttons(shown.action),
            count="" if is_final else "Checking…",
            wait=0 if is_final else PAUSE,
            then=self._think,
        )

    def _option_tile(self, option: Advice, *, is_shown: bool) -> Tile:
        view = self.answer.view
        odds = [words.chance_words(view, option), words.points_words(option)]
        return Tile(
            words.short_name(view.auction, option.action),
            f"option {option.action}",
            below="\n".join(filter(None, odds)),
            chosen=is_shown,
            action=partial(self._select, option.action),
        )

    def _buttons(self, shown: Action) -> tuple[Button, ...]:
        view, kitty = self.answer.view, self.draft.rules.terms.kitty
        if view.contract:
            return (
                Button("New hand", self.start_again, main=True),
                Button(capital(kitty), Opens(self.open, screens.KittyScreen), key="kitty"),
                Button("Back", self.drop_kitty),
            )
        contract = contract_after(view, shown)
        wins_kitty = contract is not None and contract.contractor == view.seat
        return (
            Button(f"Add the {kitty}", Opens(self._add_kitty), main=wins_kitty, key="kitty"),
            Button("New hand", self.start_again, main=not wins_kitty),
            Button("Calls", Opens(self.open, screens.CallsScreen)),
            Button("Score", Opens(self.open, screens.ScoreScreen)),
            Button("Cards", Opens(self.open, screens.HandScreen)),
        )

    def _add_kitty(self) -> screens.AskScreen:
        """The bid is the one whose reason was showing. Picking it out puts it in the address."""
        draft = self.draft
        bid = self.selected = self.selected or self.answer.best
        if isinstance(bid, Bid) and not is_inkle(bid, draft.rules):
            return self.open(screens.KittyScreen, replace(draft, bid=bid))
        if draft.auction.raising:
            return self.open(screens.KittyScreen, draft.won_by_last_bid(draft.calls))
        return self.open(screens.WinningBidScreen)


def _legend(options: Sequence[Advice]) -> str:
    if any(option.chance is not None for option in options):
        return "Chance of making the bid, and average points"
    return "Average points"


def _card_rows(answer: Answer, action: Action) -> list[Row]:
    """The hand as it would be held after `action`, under any discards."""
    view, standing = answer.view, answer.view.auction.standing
    bid = action if isinstance(action, Bid) else standing and standing.bid
    cards = CardOrder.of(bid.trumps if bid else None, view.rules.two_jokers).sort(view.hand)
    if not isinstance(action, Discard):
        return [small_row(cards, "Your hand")]
    thrown = Row("hand", tuple(map(Tile, action.cards)), "Discard")
    return [thrown, small_row(cards.without(*action.cards), "Keep")]
