"""The whole game in a minute: one deal that plays itself, from the shuffle to the score."""

from collections.abc import Iterator

from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.dealing import packets
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import signed
from five_hundred.screens.frame import Note, Row, Tile
from five_hundred.screens.rows import (
    YOU,
    calls_row,
    piles_row,
    small_row,
    trick_row,
)
from five_hundred.teaching.slides import Slide

DEALER = Seat("E")
# Each seat leads its cards in the order written.
HANDS = {
    "S": "AS JK JH AH KH QH AD 8C 7C 6D",
    "W": "AC QC 10C 9S 8S 5S 9D 7D 6H 5H",
    "N": "KD QD 10D KS 7S 6S 9C JD 9H 8H",
    "E": "KC JC 6C QS JS 10S 8D 5D 10H 7H",
}
CALLS = ("7H", "pass", "pass", "pass")
# Reading time, at about 180 words a minute.
WORD_MS = 330
GLANCE_MS = 600
PACKET_MS = 280


def _slide(title: str, row: Row, words: str, milliseconds: int = 0) -> Slide:
    """Unless told otherwise, it stays for as long as its words take to read."""
    milliseconds = milliseconds or WORD_MS * len(words.split())
    return Slide(title, (), (row,), Note(lines=(words,)), milliseconds=milliseconds)


def whole_game_slides(rules: Rules) -> Iterator[Slide]:
    """The film's slides, from the seats to the score."""
    deal = Deal.from_hands(rules, HANDS, dealer=DEALER)
    words = "You play with a **partner**, who sits opposite. You two are one side."
    yield _slide("The whole game in a minute", small_row(deal.hands[YOU], "Your cards"), words)
    words = (
        "The **dealer** gives everybody a **hand** of ten cards. "
        f"The spare cards are the **{rules.terms.kitty}**."
    )
    for dealt in range(1, len(packets(rules, DEALER)) + 1):
        yield _slide("1. Deal", piles_row(rules, DEALER, dealt), words, milliseconds=PACKET_MS)
    words = "Each shape is a **suit**. You want ♥ as **trumps**, the strongest suit."
    yield _slide("1. Deal", small_row(deal.hands[YOU], "Your hand"), words)

    for call in CALLS:
        deal = deal.apply(call)
    words = "You **bid**: you promise to win seven **tricks**. The others **pass**."
    yield _slide("2. Bid", calls_row(deal.auction), words)

    if deal.auction.raising:
        deal = deal.apply("pass")
    deal = deal.apply(f"discard {deal.kitty}")
    words = "A trick is one card from each player. The best card wins."
    while deal.play and deal.to_act:
        deal = deal.apply(_simple_card(deal))
        assert deal.play
        trick = deal.play.trick if deal.play.trick.cards else deal.tricks[-1]
        # Only the first trick is shown. It has no trump in it, and there is time to read it.
        if len(deal.tricks) == (0 if trick.to_play else 1):
            row = trick_row(trick, show_winner=not trick.to_play, yours=True)
            yield _slide("3. Play", row, words, milliseconds=GLANCE_MS if trick.to_play else 0)
    assert deal.play
    won = {side: str(deal.play.won_by(side)) for side in rules.table.sides}
    yield _slide("3. Play", _by_side(won), "There are ten tricks. Here is who won them.")

    points = {side: signed(points) for side, points in deal.score().points.items()}
    aim = (
        f"race to **{rules.goal:,}**" if rules.goal else f"lead after **{rules.deal_limit} deals**"
    )
    words = f"You kept your promise, so you score. Now {aim}!"
    yield _slide("4. Score", _by_side(points), words)


def _by_side(figures: dict[str, str]) -> Row:
    return Row("calls", (Tile(figures["NS"], above="Your side"), Tile(figures["EW"], above="Them")))


def _simple_card(deal: Deal) -> Card:
    """Leads in the written order. Otherwise it wins as cheaply as it can, or plays low."""
    trick = deal.trick
    assert deal.to_act
    assert trick
    legal = [card for card in Hand.parse(HANDS[deal.to_act]) if card in deal.legal_actions()]
    if not trick.cards:
        return legal[0]
    winners = [card for card in legal if trick.add(card).winning_card == card]
    opponent_is_winning = deal.to_act not in deal.rules.table.partners(trick.winner)
    choices = winners if winners and opponent_is_winning else legal
    return min(choices, key=lambda card: trick.order.power(card, trick.led))
