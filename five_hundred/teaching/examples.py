"""Worked examples, stepped through one press at a time.

A lesson shows one with `page.show(examples.trick, "8C QC AH 10C")`, which supplies the rules.
Text that cannot be read raises `NotationError`, and an impossible example raises `SetupError`.
"""

from dataclasses import replace
from itertools import chain, repeat

from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import MISERE, PASS, TRICKS, Bid, Call, parse_call
from five_hundred.engine.cards import Card, Hand, Rank, Suit, jokers_in
from five_hundred.engine.dealing import packets
from five_hundred.engine.errors import SetupError
from five_hundred.engine.following import playable
from five_hundred.engine.game import Game
from five_hundred.engine.ladder import Outranks, is_inkle, ladder, value
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play, misere_seats
from five_hundred.engine.rules import Rules
from five_hundred.engine.score_lines import ScoreLine
from five_hundred.engine.scoring import score_deal
from five_hundred.engine.seats import TABLES, side_name
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital, counted, signed
from five_hundred.screens.frame import Frame, Note, Row, Tile
from five_hundred.screens.narration import does, last_play
from five_hundred.screens.rows import (
    YOU,
    calls_row,
    piles_row,
    trick_facts,
    trick_row,
    trumps_fact,
)
from five_hundred.screens.stack import Still
from five_hundred.teaching.drills.auctions import whose_call
from five_hundred.teaching.drills.deal_and_turns import why_there
from five_hundred.teaching.drills.following import why_playable
from five_hundred.teaching.drills.tricks import why_it_loses
from five_hundred.teaching.reference import optional_rules
from five_hundred.teaching.slides import Film, Slide, Walkthrough
from five_hundred.teaching.whole_game import whole_game_slides

__all__ = [
    "auction",
    "bowers",
    "deal",
    "first_packet",
    "following",
    "left_out",
    "lowest_bids",
    "made_and_failed",
    "misere",
    "pack",
    "partner",
    "score",
    "trick",
    "values",
    "whole_game",
]


def whole_game(rules: Rules) -> Film:
    """One deal that plays itself in about a minute, from the shuffle to the score.

    >>> whole_game(Rules()).slides[-1].title
    '4. Score'
    """
    return Film(whole_game_slides(rules), "Watch a game")


def trick(
    rules: Rules, cards: str, *, trumps: str | None = None, leader: str = "W", start: int = 1
) -> Walkthrough:
    """A trick, card by card, with why each is or is not winning. It opens at card `start`.

    >>> example = trick(Rules(), "8C QC 5H 10C", trumps="hearts")
    >>> [slide.note.headline for slide in example.slides[:2]]
    ['West leads 8♣.', 'North plays Q♣.']
    """
    whole = Trick.parse(cards, trumps=trumps, leader=leader)
    slides = []
    for played in range(start, len(whole.cards) + 1):
        now = replace(whole, cards=Hand(whole.cards[:played]))
        lines = [_about_last_card(now)]
        if not now.to_play:
            lines.append(f"**{does(now.winner, 'win')} the trick**, and leads next.")
        rows = (trick_row(now, show_winner=True),)
        note = Note(last_play(now) if start < len(whole.cards) else "", tuple(lines))
        slides.append(Slide("Watch a trick", trick_facts(now), rows, note))
    return Walkthrough(slides, "Next card")


def _about_last_card(now: Trick) -> str:
    card = now.cards[-1]
    if len(now.cards) == 1 and now.led:
        return f"{now.order.aside(card)} That makes {now.led.plural} the suit led.".strip()
    return str(now.reason) if card == now.winning_card else why_it_loses(card, now)


def bowers(rules: Rules, trumps: str) -> Still:
    """A picture of the top trumps in order, with the bowers named.

    >>> [str(tile.shows) for tile in bowers(Rules(), "hearts").frame().tiles]
    ['JK', 'JH', 'JD', 'AH']
    """
    suit = Suit.parse(trumps)
    order = CardOrder.of(suit, rules.two_jokers)
    top = order.in_suit(rules.pack, suit)[: len(order.top) + 1]
    tiles = tuple(Tile(card, below=(order.bower(card) or "").replace(" ", "\n")) for card in top)
    return Still(Frame("Highest first", (trumps_fact(suit),), (Row("trick", tiles),)))


def left_out(rules: Rules) -> Still:
    """A picture of an ordinary pack, in which the cards that come out are dimmed.

    >>> [str(tile.shows) for tile in left_out(Rules()).frame().tiles if tile.mark][:4]
    ['4S', '3S', '2S', '3H']
    """
    tiles = tuple(Tile(c, mark="" if c in rules.pack else "dim") for c in _ordinary_pack(rules))
    return Still(
        Frame("Make the pack", ("With four players, the dim cards go",), (Row("pack", tiles),))
    )


def _ordinary_pack(rules: Rules) -> Hand:
    ranks = [rank for rank in Rank if rank <= Rank.TEN or Rank.JACK <= rank <= Rank.ACE]
    full = CardOrder().sort(Card(rank, suit) for suit in Suit for rank in ranks)
    return Hand((*full, *jokers_in(rules.pack)))


def first_packet(rules: Rules) -> Still:
    """A picture of the table once South has dealt one packet. Only South's left is the screen's.

    >>> [tile.above for tile in first_packet(Rules()).frame().tiles if tile.shows]
    ['West']
    """
    return Still(Frame("The first packet", rows=(piles_row(rules, YOU, 1),)))


def lowest_bids(rules: Rules) -> Still:
    """A picture of the foot of the ladder: the lowest bid in each suit, and the next one up.

    >>> [tile.shows for tile in lowest_bids(Rules()).frame().tiles]
    ['6♠', '6♣', '6♦', '6♥', '6NT', '7♠']
    """
    bids = [bid for bid in ladder(rules).rungs if not bid.misere][:6]
    row = Row("calls", tuple(Tile(bid.label) for bid in bids))
    return Still(Frame("The ladder", ("Lowest first",), (row,)))


def values(rules: Rules) -> Still:
    """The table of what each bid with tricks is worth.

    >>> values(Rules()).frame().table[2]
    ('7', '140', '160', '180', '200', '220')
    """
    suits = (*rules.suits, None)
    heads = ("Tricks", *(suit.symbol if suit else "NT" for suit in suits))
    levels = (n for n in ladder(rules).levels if not is_inkle(Bid(n), rules))
    lines = ((str(n), *(str(value(Bid(n, suit), rules)) for suit in suits)) for n in levels)
    return Still(Frame("What each bid is worth", table=(heads, *lines)))


def made_and_failed(rules: Rules, bid: str) -> Still:
    """The scores of one bid, with a trick to spare and a trick short. It is of six to nine.

    >>> made_and_failed(Rules(), "7H").frame().table[1:]
    (('8 tricks', '200', '20'), ('6 tricks', '−200', '40'))
    """
    contract = Bid.parse(bid)
    lines = (
        (f"{won} tricks", *map(signed, score_deal(rules, "NS", contract, won).points.values()))
        for won in (contract.tricks + 1, contract.tricks - 1)
    )
    facts = (f"You bid **{contract.label}**, worth **{value(contract, rules)}**",)
    return Still(Frame("Made and failed", facts, table=(("You win", "You", "Defenders"), *lines)))


def following(rules: Rules, hand: str, *, leads: str, trumps: str) -> Walkthrough:
    """One hand facing each of several `leads`, with its legal cards marked.

    >>> example = following(Rules(), "JK JD 7D", leads="AD 9H", trumps="hearts")
    >>> [str(tile.shows) for tile in example.frame().tiles if tile.tag == "Legal"]
    ['7D']
    """
    slides = []
    for lead in Hand.parse(leads):
        led = Trick.parse(str(lead), trumps=trumps, leader="E")
        held = led.order.sort(Hand.parse(hand))
        legal = playable(held, led)
        tiles = tuple(
            Tile(card, mark="right", tag="Legal") if card in legal else Tile(card, mark="dim")
            for card in held
        )
        rows = (trick_row(led, yours=True), Row("hand", tiles, "Your hand"))
        note = Note(lines=(why_playable(held, led),))
        slides.append(Slide("What may you play?", trick_facts(led), rows, note))
    return Walkthrough(slides, "Another lead")


def misere(rules: Rules, *tricks: str) -> Walkthrough:
    """The first tricks of South's misère, each given in the order played. North sits out.

    >>> misere(Rules(), "5C 9C 7C", "KH 8H AH").frame().note.headline
    'West wins the trick.'

    Raises `SetupError` if the rules have no misère, or a trick has the wrong number of cards.
    """
    optional_rules.MISERE.require(rules)
    seats, name = misere_seats(rules, YOU), rules.terms.misere
    slides = []
    play = Play(rules, Contract(MISERE, YOU), Trick(CardOrder(), seats))
    for number, cards in enumerate(tricks, start=1):
        for card in Hand.parse(cards):
            play = play.after(card)
        if len(play.tricks) != number or play.trick.cards:
            raise SetupError(f"A {name} trick has {len(seats)} cards, but {cards!r} does not.")
        done = play.tricks[-1]
        if done.winner == YOU:
            then = "play stops" if rules.misere_play == "stops" else "the rest is played out"
            outcome = f"That is all it takes: the {name} has failed, and {then}."
        else:
            outcome = f"You are safe so far, and {done.winner.name} leads."
        note = Note(f"{does(done.winner, 'win', YOU)} the trick.", (str(done.reason), outcome))
        facts = (f"**Your {name}**", "North sits out", f"Trick {number}")
        rows = (trick_row(done, show_winner=True, yours=True),)
        slides.append(Slide(f"Watch a {name}", facts, rows, note))
    return Walkthrough(slides, "Next trick")


def partner(rules: Rules, cards: str, *, trumps: str, called: str) -> Walkthrough:
    """The first trick at a table of five, where Player 1 has `called` a card to find a partner.

    >>> partner(Rules(), "5C 9C AC", trumps="hearts", called="AC").frame().note.lines
    ('Only the holder of A♣ knows who the partner is.',)
    """
    seats = TABLES[5].seats
    card_called = Card.parse(called)
    suit = Suit.parse(trumps)
    now = Trick(CardOrder.of(suit), seats)
    facts = (trumps_fact(suit), f"Player 1 called **{card_called.label}**")
    slides = []
    for seat, card in zip(seats, Hand.parse(cards), strict=False):
        now = now.add(card)
        words = f"Only the holder of {card_called.label} knows who the partner is."
        if card_called in now.cards:
            holder = now.seats[now.cards.index(card_called)].name
            words = (
                f"{card_called.label} has been played, so all can see that {holder} is the partner."
            )
        note = Note(f"{seat.name} plays {card.label}.", (words,))
        slides.append(Slide("Find the partner", facts, (trick_row(now, show_winner=True),), note))
    return Walkthrough(slides, "Next card")


def pack(rules: Rules) -> Walkthrough:
    """An ordinary pack, stripped rank by rank until it is the pack for these rules.

    >>> [slide.note.headline for slide in pack(Rules()).slides[1:]]
    ['Out go the twos.', 'Out go the threes.', 'Out go the black fours.']
    """
    full = _ordinary_pack(rules)
    out = full.without(*rules.pack)
    gone: list[Card] = []

    def slide(headline: str, *lines: str) -> Slide:
        tiles = tuple(Tile(None if card in gone else card) for card in full)
        facts = (f"**{len(tiles) - len(gone)}** cards",)
        return Slide("Make the pack", facts, (Row("pack", tiles),), Note(headline, lines))

    with_jokers = "both jokers" if rules.two_jokers else "one joker"
    slides = [
        slide(f"An ordinary pack, with {with_jokers}.", "500 does not need the lowest cards.")
    ]
    for rank in sorted({card.rank for card in out}):
        going = [card for card in out if card.rank is rank]
        gone += going
        which = f"{rank.name.lower()}s"
        if len(going) < len(Suit):
            which = f"black {which}"
        done = f"That is the pack: ten cards for each player, and {rules.kitty_size} left over."
        more = f"There are still {len(out) - len(gone)} cards too many."
        slides.append(slide(f"Out go the {which}.", done if len(gone) == len(out) else more))
    return Walkthrough(slides, "Take some out")


def deal(rules: Rules, *, dealer: str = "N") -> Walkthrough:
    """The cards given out, packet by packet.

    >>> deal(Rules(), dealer="N").slides[1].note.headline
    '3 cards to East.'
    """
    seat = rules.table.seat(dealer)
    kitty, every_packet = f"the {rules.terms.kitty}", packets(rules, seat)
    done = f"Done: ten cards each, and {rules.kitty_size} in {kitty}."
    notes = [Note(f"{seat.name} has shuffled.", ("Watch where each packet goes.",))]
    for dealt, packet in enumerate(every_packet):
        headline = f"{counted(packet.size, 'card')} to {packet.to.name if packet.to else kitty}."
        is_last = dealt == len(every_packet) - 1
        notes.append(Note(headline, (done if is_last else why_there(rules, seat, dealt),)))
    slides = (
        Slide("Watch a deal", (f"{seat.name} deals",), (piles_row(rules, seat, dealt),), note)
        for dealt, note in enumerate(notes)
    )
    return Walkthrough(slides, "Deal a packet")


def auction(rules: Rules, calls: str, *, dealer: str = "N") -> Walkthrough:
    """An auction, call by call. It is cut short or ends in passes, as the rules require.

    Where the rules would refuse one of its sixes, every bid is a trick higher.

    >>> [slide.note.headline for slide in auction(Rules(), "6D, pass, 6H").slides[:3]]
    ['East bids 6♦.', 'South passes.', 'West bids 6♥.']
    """
    now = Auction(rules, rules.table.seat(dealer))
    slides = []
    script = chain(_lifted([parse_call(call) for call in calls.split(",")], rules), repeat(PASS))
    while seat := now.to_call:
        standing = now.standing
        call = next(script)
        now = now.after(call)
        lines = [whose_call(now)]
        if isinstance(call, Bid):
            trumps = f"{call.trumps.plural} as trumps" if call.trumps else "no trumps"
            promise = f"That is a promise to take {call.tricks or 'no'} tricks, with {trumps}."
            if is_inkle(call, rules):
                promise = "That is an inkle: a message to partner, which is never played."
            outranks = standing and Outranks(call, standing.bid, terms=rules.terms)
            lines.insert(0, str(outranks or promise))
        headline = f"{seat.name} bids {rules.terms.call(call)}."
        if call == PASS:
            keeps = standing and standing.contractor == seat
            headline = f"{seat.name} keeps the bid." if keeps else f"{seat.name} passes."
        facts = (f"{now.dealer.name} dealt",)
        slides.append(
            Slide("Watch an auction", facts, (calls_row(now),), Note(headline, tuple(lines)))
        )
    return Walkthrough(slides, "Next call")


def _lifted(calls: list[Call], rules: Rules) -> list[Call]:
    no_sixes = {"six": [], "inkle": calls[2:], "seven": calls}[rules.lowest_bid]
    if not any(isinstance(call, Bid) and call.tricks == 6 for call in no_sixes):
        return calls
    return [
        replace(call, tricks=call.tricks + 1) if isinstance(call, Bid) and call.tricks else call
        for call in calls
    ]


def score(rules: Rules, bid: str, *, tricks: int) -> Walkthrough:
    """A deal in which North–South won the bidding and took `tricks`, scored step by step.

    >>> score(Rules(), "7H", tricks=8).frame().note.lines
    ('7♥ is worth 200.',)
    """
    contract = Bid.parse(bid)
    name = rules.terms.call(contract)
    (result,) = Game(rules).record("NS", contract, tricks).scores
    ours, theirs = result.lines[:2]
    made = "Yes" if contract.made_with(tricks) else "No"
    needed = f"at least {contract.tricks}" if contract.tricks else f"to lose all {TRICKS}"
    worth = capital(f"{name} is worth {value(contract, rules)}.")
    # Each step's words, and the scores that are known by then.
    steps: list[tuple[Note, list[ScoreLine]]] = [
        (Note("What is the bid worth?", (worth,)), []),
        (Note("Was it made?", (f"{made}. They needed {needed}, and took {tricks}.",)), []),
        (Note("What do the bidders score?", (str(ours),)), [ours]),
        (Note("What do the defenders score?", (str(theirs),)), [ours, theirs]),
    ]
    facts = (f"North–South bid **{name}** and took **{tricks}**",)
    slides = []
    for note, known in steps:
        tiles = tuple(
            Tile(signed(line.points) if line in known else "?", above=side_name(line.side))
            for line in (ours, theirs)
        )
        slides.append(Slide("Score a deal", facts, (Row("calls", tiles),), note))
    return Walkthrough(slides, "Next step")
