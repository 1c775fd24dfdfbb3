"""Puts a drill's or a puzzle's position to the catalogue of principles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import PASS
from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.play import Play
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.coach.hints import explained, filled
from five_hundred.players.principles import PRINCIPLES
from five_hundred.players.principles.principle import Principle, Situation
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Note
from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.endgame import Endgame

NO_CARDS = Hand()


def situation(play: Play, hand: Hand, open_hand: Hand = NO_CARDS) -> Situation:
    """South's turn, with no earlier tricks to go by, and no bid but the contract."""
    rules, contract = play.rules, play.contract
    assert contract
    auction = Auction(rules, contract.contractor, ((contract.contractor, contract.bid),))
    while auction.to_call:
        auction = replace(auction, calls=(*auction.calls, (auction.to_call, PASS)))
    play, scores = replace(play, tricks=()), (0,) * len(rules.table.sides)
    return Situation(
        SeatView(YOU, hand, Phase.PLAY, auction, play, scores, NO_CARDS, NO_CARDS, open_hand)
    )


def telling_apart(endgame: Endgame, right: Card, wrong: Card) -> Iterator[Principle]:
    """With open hands, the principles that are for one card and against the other.

    One that could also lead to a card that fails is left out.
    """
    is_shown = endgame.play.misere and not endgame.attacking
    shown = endgame.hands[endgame.contractor] if is_shown else NO_CARDS
    at = situation(endgame.play, endgame.hands[YOU], shown)
    at.known.hidden.see(endgame.hands)
    for principle in PRINCIPLES.values():
        says = principle.at(at)
        is_safe = says and all(choice in endgame.winners for choice in says.choices)
        if says and is_safe and right in says.choices and wrong in says.against:
            yield principle


def explanation(at: Situation, good: Sequence[Card], chosen: Card) -> Note:
    """What the principle behind a drill's `good` cards says of the one `chosen`."""
    view = at.view
    found = {each: says for each in PRINCIPLES.values() if (says := each.at(at))}
    hints = [explained(view, card, found) for card in sorted(good, key=lambda c: c is not chosen)]
    hint = next((hint for hint in hints if hint.principle), hints[0])
    words = hint.plan
    if hint.principle and chosen not in good and chosen in found[hint.principle].against:
        words = filled(found[hint.principle].harm, chosen, view)
    return Note(lines=(words,), link=step_link(hint.principle, view.rules.terms))
