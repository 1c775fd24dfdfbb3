"""What each screen of the page shows. `ask_page` answers their presses."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.cards import Card, Hand, Suit, jokers_in
from five_hundred.engine.ladder import is_inkle, ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat, side_name
from five_hundred.engine.words import capital, signed
from five_hundred.players.advice import Advice
from five_hundred.players.call_meanings import meanings_of
from five_hundred.players.judge.sure_tricks import contract_after
from five_hundred.screens.frame import SIGNED, Frame, Note, Row, Tile
from five_hundred.screens.keyed import BACK, Button
from five_hundred.screens.rows import seat_at, seats_row, small_row
from five_hundred.teaching.asking import words
from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.draft import Draft
from five_hundred.teaching.asking.question import sides_from_asker

# Each starts a key, and is followed by a space and a card, a seat, a call or an action.
CARD, FIRST, CALL, OPTION = "card", "first", "call", "option"
# These open a screen.
HAND, TYPE, CALLS, SCORE, BID, KITTY = "hand", "type", "calls", "score", "bid", "kitty"
NEW, LAST, DONE, UNDO = "new", "last", "done", "undo"
CARDS_BOX = "cards"

# No more fit across a phone, at a size that a finger can press.
MOST_IN_A_LINE = 7
# So many choices fit across a phone, or fewer if each names five cards.
MOST_OPTIONS = 3
MOST_WIDE_OPTIONS = 2

_BACK = Button(BACK, "Back")
_DONE = Button(DONE, "Done", main=True)


def hand_screen(draft: Draft, *, has_last_hand: bool) -> Frame:
    """The whole pack, to press the ten cards from."""
    buttons = [Button(TYPE, "Type them")]
    if draft.hand:
        buttons.append(Button(NEW, "Clear"))
    elif has_last_hand:
        buttons.append(Button(LAST, "Back to the last hand"))
    if len(draft.hand) == TRICKS:
        buttons.insert(0, _DONE)
    rows = (_pack_grid(draft, draft.hand), _chosen_row(draft.hand, TRICKS, "Your hand"))
    count = f"{len(draft.hand)} of {TRICKS}"
    return Frame("Press your ten cards.", rows=rows, buttons=tuple(buttons), count=count)


def kitty_screen(draft: Draft) -> Frame:
    """The rest of the pack, to press the kitty from."""
    assert draft.bid
    size = draft.rules.kitty_size
    return Frame(
        f"You bid {draft.bid.label}. Press the kitty.",
        rows=(_pack_grid(draft, draft.kitty, draft.hand), _chosen_row(draft.kitty, size, "Kitty")),
        buttons=(_DONE, _BACK) if len(draft.kitty) == size else (_BACK,),
        count=f"{len(draft.kitty)} of {size}",
    )


def _pack_grid(draft: Draft, chosen: Hand, taken: Sequence[Card] = ()) -> Row:
    """Each suit on lines of its own. The joker ends the spades, and any second one the hearts."""
    suits = [
        [*CardOrder().in_suit(draft.rules.pack, suit)]
        for suit in (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    ]
    for cards, joker in zip(suits, jokers_in(draft.rules.pack), strict=False):
        cards.append(joker)
    longest = max(map(len, suits))
    in_a_line = ceil(longest / ceil(longest / MOST_IN_A_LINE))
    tiles = []
    for cards in suits:
        for place, card in enumerate(cards):
            tile = Tile(words.card_name(card), starts_line=place % in_a_line == 0)
            if card in taken:
                tiles.append(replace(tile, mark="dim"))
            else:
                tiles.append(replace(tile, key=f"{CARD} {card}", chosen=card in chosen))
    return Row("grid", tuple(tiles))


def _chosen_row(cards: Hand, size: int, label: str) -> Row:
    gaps = [Tile(None)] * (size - len(cards))
    return Row("open", (*map(Tile, CardOrder().sort(cards)), *gaps), label)


def typing_screen(draft: Draft) -> Frame:
    """A box for the ten cards."""
    box = Tile(None, CARDS_BOX, above="Your hand", words=str(draft.hand))
    jokers = "JK is the joker."
    if draft.rules.two_jokers:
        jokers = "JK is the white joker, and JK2 the coloured one."
    note = Note(lines=("Like this: JK JH JD AH 9H 7H AS 6S 5C 4D", jokers))
    return Frame("Type your ten cards.", (), (Row("fields", (box,)),), note, (_DONE, _BACK))


def first_caller_screen(draft: Draft) -> Frame:
    """The seats round the table."""
    rules = draft.rules
    you = seat_at(rules)
    seats = seats_row(rules, dict.fromkeys(rules.table.partners(you), "partner"))
    tiles = tuple(
        replace(tile, shows="You" if seat == you else seat.name, key=f"{FIRST} {seat}")
        for seat, tile in zip(rules.table.seats, seats.tiles, strict=True)
    )
    left = rules.table.left_of(you).name
    note = Note(lines=(f"It is the player on the dealer’s left. If you dealt, it is {left}.",))
    return Frame("Who called first?", (), (replace(seats, tiles=tiles),), note, (_BACK,))


def calls_screen(draft: Draft) -> Frame:
    """The next call of the auction."""
    auction = draft.auction
    assert auction.to_call
    who = "you" if draft.is_my_turn else words.seat_name(draft.rules, auction.to_call)
    rows = (_auction_row(auction, auction.to_call), _call_grid(auction, (PASS,)))
    return Frame(f"What did {who} call?", rows=rows, buttons=(Button(UNDO, "Undo"), _BACK))


def bid_screen(draft: Draft, *, for_kitty: bool) -> Frame:
    """Every bid, for one that the advice left out."""
    title = "Which bid won you the kitty?" if for_kitty else "Which bid do you have in mind?"
    grid = _call_grid(draft.auction, (), with_inkles=not for_kitty)
    rows = (grid, _chosen_row(draft.hand, TRICKS, "Your hand"))
    return Frame(title, rows=rows, buttons=(_BACK,))


def _call_grid(auction: Auction, also: Sequence[Call], *, with_inkles: bool = True) -> Row:
    """Bids by level, over a line for the rest. An impossible one can be pressed, to say why."""
    rules = auction.rules
    rungs = [bid for bid in ladder(rules).rungs if with_inkles or not is_inkle(bid, rules)]
    last_line = [*also, *(bid for bid in rungs if bid.misere)]
    tiles = []
    for call in (*(bid for bid in rungs if not bid.misere), *last_line):
        is_lowest_suit = isinstance(call, Bid) and call.trumps is rules.suits[0]
        tiles.append(
            Tile(
                words.short_name(auction, call),
                f"{CALL} {call}",
                mark="dim" if auction.objection(call) else "",
                starts_line=is_lowest_suit or call in last_line[:1],
            )
        )
    return Row("grid", tuple(tiles))


def _auction_row(auction: Auction, lit: Seat | None = None) -> Row:
    """Each seat's calls, from the first to speak. Pressing them says what they show."""
    table, you = auction.rules.table, seat_at(auction.rules)
    tiles = []
    for seat in table.clockwise_from(table.left_of(auction.dealer)):
        calls = ", ".join(call.label for caller, call in auction.calls if caller == seat)
        tiles.append(
            Tile(
                capital(calls) or "–",
                above="You" if seat == you else seat.name,
                below="partner" if seat in table.partners(you) else "",
                mark="lit" if seat == lit else "",
                meaning="\n".join(meanings_of(auction, seat, you)),
            )
        )
    return Row("auction", tuple(tiles))


def score_screen(draft: Draft) -> Frame:
    """A box for each side's total."""
    ours, *others = sides_from_asker(draft.rules)
    names = {side: side_name(side) for side in others} if others[1:] else {others[0]: "Them"}
    boxes = (Tile(SIGNED, side, above=name) for side, name in {ours: "You", **names}.items())
    lines = ["An empty box counts as 0."]
    if any(draft.score):
        lines.insert(0, f"This replaces {' to '.join(map(signed, draft.score))}.")
    rows = (Row("fields", tuple(boxes)),)
    return Frame("The score before this deal", (), rows, Note(lines=tuple(lines)), (_DONE, _BACK))


def answer_screen(answer: Answer, selected: Action | None, *, is_final: bool) -> Frame:
    """The sensible choices side by side, and the reason for the `selected` one or the best."""
    view = answer.view
    shown = next((one for one in answer.options if one.action == selected), answer.options[0])
    options = list(answer.options[: MOST_WIDE_OPTIONS if len(view.kitty) > 3 else MOST_OPTIONS])
    if shown not in options:
        options[-1] = shown
    tiles = [_option_tile(answer, option, is_shown=option is shown) for option in options]
    facts = [words.score_words(view)]
    rows = _card_rows(answer, shown.action)
    if view.contract:
        facts.insert(0, f"You bid **{view.contract.bid.label}**")
        buttons = [Button(NEW, "New hand", main=True), Button(KITTY, "Kitty"), _BACK]
    else:
        tiles.append(Tile("Other", BID))
        if view.calls:
            rows.insert(0, _auction_row(view.auction))
        else:
            facts.insert(0, "You call first")
        contract = contract_after(view, shown.action)
        wins_kitty = contract is not None and contract.contractor == view.seat
        buttons = [
            Button(KITTY, "Add the kitty", main=wins_kitty),
            Button(NEW, "New hand", main=not wins_kitty),
            Button(CALLS, "Calls"),
            Button(SCORE, "Score"),
            Button(HAND, "Cards"),
        ]
    rows.append(Row("choices", tuple(tiles), _legend(options)))
    lines = [str(shown.reason), words.caveat(options) if is_final else ""]
    return Frame(
        words.verdict(view.auction, answer.best),
        tuple(filter(None, facts)),
        tuple(rows),
        Note(lines=tuple(filter(None, lines))),
        tuple(buttons),
        count="" if is_final else "Checking…",
    )


def _legend(options: Sequence[Advice]) -> str:
    if any(option.chance is not None for option in options):
        return "Chance of making the bid, and average points"
    return "Average points"


def _option_tile(answer: Answer, option: Advice, *, is_shown: bool) -> Tile:
    odds = [words.chance_words(answer.view, option), words.points_words(option)]
    return Tile(
        words.short_name(answer.view.auction, option.action),
        f"{OPTION} {option.action}",
        below="\n".join(filter(None, odds)),
        chosen=is_shown,
    )


def _card_rows(answer: Answer, action: Action) -> list[Row]:
    """The hand as it would be held after `action`, under any discards."""
    view, standing = answer.view, answer.view.auction.standing
    bid = action if isinstance(action, Bid) else standing and standing.bid
    cards = CardOrder.of(bid.trumps if bid else None, view.rules.two_jokers).sort(view.hand)
    if not isinstance(action, Discard):
        return [small_row(cards, "Your hand")]
    thrown = Row("hand", tuple(map(Tile, action.cards)), "Discard")
    return [thrown, small_row(cards.without(*action.cards), "Keep")]
