"""The short scene after a deal or a game. Each names something that really happened in the play."""

from collections.abc import Collection

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Rank
from five_hundred.engine.deal import Deal
from five_hundred.engine.seats import Seat, doing
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import capital, listed
from five_hundred.records.deals import GameRecord
from five_hundred.screens.felt import Cheer
from five_hundred.screens.narration import name_of
from five_hundred.table.results import how_it_went, margin

# A plain card no higher than this is a surprise when it wins.
SMALL = Rank.NINE


def cheer(record: GameRecord, people: Collection[Seat], you: Seat) -> Cheer | None:
    """For the `people` at the table, once the latest deal is over. One who is alone is `you`."""
    if ending := record.game.ending:
        return _after_the_game(record, people, you) if ending.winner else None
    deal = record.last.now
    if heroes := _succeeded(deal, people):
        assert deal.play
        is_slam = deal.play.won_by(deal.contractors) == TRICKS
        words = "A slam: all ten tricks" if is_slam else "Well played"
        if heroes[0] not in deal.contractors:
            words = "Well defended"
        return Cheer(
            "slam" if is_slam else "made", _to(heroes, words, you), moment(deal, heroes, you)
        )
    if deal.contract and deal.contract.contractor in people:
        return Cheer("failed", "Not this time.", "Even the best players miss some of their bids.")
    return None


def _after_the_game(record: GameRecord, people: Collection[Seat], you: Seat) -> Cheer:
    winner = record.game.winner or ""
    winners = [seat for seat in people if seat in winner]
    good = [
        (margin(deal.now, heroes[0]), number, deal.now, heroes)
        for number, deal in enumerate(record.deals, start=1)
        if (heroes := _succeeded(deal.now, winners or people))
    ]
    line = "" if winners else "The best players lose plenty of games too."
    if good:
        _, number, deal, heroes = max(good, key=lambda each: each[:2])
        line = f"Remember deal {number}? {how_it_went(deal, you)}. {moment(deal, heroes, you)}"
    if not winners:
        return Cheer("lost", "Not this time.", line)
    return Cheer("won", capital(f"{doing(winner, 'win', you=you)}!"), line)


def _succeeded(deal: Deal, people: Collection[Seat]) -> list[Seat]:
    """Those of the `people` who made the contract, or else who beat it."""
    if not deal.contract:
        return []
    is_made = bool(deal.score().made_by)
    return [seat for seat in people if (seat in deal.contractors) == is_made]


def _to(heroes: list[Seat], words: str, you: Seat) -> str:
    return f"{words}!" if you in heroes else f"{words}, {listed(seat.name for seat in heroes)}!"


def moment(deal: Deal, heroes: list[Seat], you: Seat) -> str:
    """One sentence about a trick in which the `heroes`, or else their side, did well."""
    assert deal.contract
    is_made = heroes[0] in deal.contractors
    side = _succeeded(deal, deal.rules.table.seats)
    tricks = list(enumerate(deal.tricks, start=1))
    if deal.contract.bid.misere:
        return _in_misere(tricks, side, you, is_made=is_made)
    own = [(number, trick) for number, trick in tricks if trick.winner in heroes]
    for number, trick in own:
        (leader, led), card = trick.plays[0], trick.winning_card
        is_ruff = trick.order.is_trump(card) and not trick.order.is_trump(led)
        if is_ruff and leader not in side and led.rank >= Rank.KING:
            theirs = f"{leader.name}’s {led.label}"
            return f"{name_of(trick.winner, you)} trumped {theirs} in trick {number}."
    for number, trick in own:
        card = trick.winning_card
        if card.suit and card.rank <= SMALL and not trick.order.is_trump(card):
            return f"{name_of(trick.winner, you)} won trick {number} with only {card.label}."
    needed = deal.contract.bid.tricks if is_made else TRICKS + 1 - deal.contract.bid.tricks
    vital = [each for each in tricks if each[1].winner in side][:needed]
    number, trick = ([each for each in vital if each in own] or vital)[-1]
    took = f"{name_of(trick.winner, you)} took trick {number} with {trick.winning_card.label}"
    if number == vital[-1][0]:
        return f"{took}, which {'made' if is_made else 'beat'} the bid."
    return f"{took}, on the way to {'making' if is_made else 'beating'} the bid."


def _in_misere(
    tricks: list[tuple[int, Trick]], side: list[Seat], you: Seat, *, is_made: bool
) -> str:
    if not is_made:
        number, trick = next(each for each in tricks if each[1].winner not in side)
        caught = name_of(trick.winner, you)
        return f"{caught} was caught with {trick.winning_card.label} in trick {number}."
    shed = [(card, seat, n) for n, trick in tricks for seat, card in trick.plays if seat in side]
    card, seat, number = max(shed, key=lambda each: each[0].rank)
    return f"{name_of(seat, you)} got rid of {card.label} in trick {number} without winning it."
