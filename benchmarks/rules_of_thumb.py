"""Checks the lessons' rules of thumb by simulation: python -m benchmarks.rules_of_thumb

Bidding rules are checked against the tricks that `club` then takes. The others compare, on the same
deal and with best play afterwards, a choice that follows the rule with one that breaks it. Answers
to a bid are compared in points, with `club` finishing the deal after each of the two calls.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev

from joblib import Parallel, delayed

from five_hundred import Bid, Card, Deal, Hand, Phase, Rules, Suit
from five_hundred.engine.bids import MISERE, PASS, Call
from five_hundred.engine.cards import Rank
from five_hundred.players import player, three_line_rule
from five_hundred.players.knowledge import Knowledge
from five_hundred.solver import card_values, solve
from five_hundred.teaching.drills.answering_bids import AnswerBid, Compete, RaisePartner

CLUB = player("club")
RULES = Rules(misere="any time")
# A rule, and the tricks or points that it gained in one case, or whether its bid was made.
Finding = tuple[str, float]


def won_with(deal: Deal, bid: Bid) -> Deal:
    """The deal once `bid` is made and everybody else has passed."""
    deal = deal.apply(bid)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply("pass")
    return deal


def ready(deal: Deal) -> Deal:
    """The deal at the first lead, with the joker left without a suit."""
    return deal.apply("joker is none") if deal.phase is Phase.JOKER else deal


def played(deal: Deal, random: Random) -> Iterator[Finding]:
    """Yields what each rule is worth along the way, and ends with the contractors' tricks."""
    while deal.to_act:
        if deal.phase is Phase.PLAY:
            yield from _cards(deal)
        deal = deal.apply(CLUB(deal.seen_by(deal.to_act), random))
    if deal.play and deal.contract:
        yield "", deal.play.won_by(RULES.table.side_of(deal.contract.contractor))


def _cards(deal: Deal) -> Iterator[Finding]:
    assert deal.to_act
    known = Knowledge(deal.seen_by(deal.to_act))
    comparisons = list(_comparisons(known))
    values = card_values(deal) if comparisons else {}
    sign = 1 if known.attacking != known.play.misere else -1
    for rule, good, poor in comparisons:
        yield rule, sign * (values[good] - fmean(values[card] for card in poor))


def _comparisons(known: Knowledge) -> Iterator[tuple[str, Card, list[Card]]]:
    side = [known.mine[s] for s in Suit if s is not known.trumps and known.mine[s]]
    if known.trumps and not known.attacking and not known.trick.cards:
        assert known.contractor
        partner = known.friends[0]
        kings = [suit[0] for suit in side if len(known.above(suit[0])) == 1]
        for suit in side:
            name = known.order.suit_of(suit[0])
            followed = known.may_hold(known.contractor, name)
            can_trump = not known.may_hold(partner, name) and known.may_hold(partner, known.trumps)
            others = [card for card in (*kings, *known.mine[known.trumps][-1:]) if card not in suit]
            if followed and can_trump:
                if others:
                    yield "In defence, lead a suit that partner can trump.", suit[-1], others
            elif followed and suit[0].rank is Rank.ACE and known.above(suit[-1]):
                yield "In defence, lead an ace, not low from it.", suit[0], [suit[-1], *kings]
    mine = known.mine[known.trick.led] if known.trumps and len(known.trick.cards) == 2 else []
    low = all(card.rank <= Rank.TEN for card in known.trick.cards)
    if low and len(mine) > 1 and mine[0].rank >= Rank.KING and known.trick.led is not known.trumps:
        yield "Third to play after two small cards, play high.", mine[0], mine[-1:]


def _danger(random: Random) -> Iterator[Finding]:
    """The same misère hand keeps either a lone nine, or a king with three low cards."""
    low = Hand.parse("4H 5H 7H 4D 5D 6D 5S 6S 7S")
    rest = random.sample(RULES.pack.without(*low, *Hand.parse("9C KH QD KD")), 30)
    hands = {"N": (*low, "9C"), "E": rest[:10], "S": rest[10:20], "W": rest[20:]}
    deal = won_with(Deal.from_hands(RULES, hands, dealer="W"), MISERE)
    nine, king = (solve(deal.apply(f"discard QD KD {card}")) for card in ("KH", "9C"))
    yield "In a misère, fear a lone nine more than a guarded king.", nine - king


def _opened_with_six(seed: int, random: Random) -> tuple[Deal, Suit]:
    """A deal in which `club`, as North, opens with six of a suit, and that suit."""
    for attempt in range(999):
        deal = Deal.shuffled(RULES, f"{seed}/{attempt}", dealer="W")
        call = CLUB(deal.seen_by("N"), random)
        if isinstance(call, Bid) and call.tricks == 6 and call.trumps:
            return deal, call.trumps
    raise RuntimeError("`club` never opened with six of a suit.")


def examine(seed: int) -> list[Finding]:
    """One deal's findings. Seeds take turns at the play, a first bid, and raising partner."""
    random = Random(seed)
    deal = Deal.shuffled(RULES, seed, dealer="W")
    if seed % 3 == 0:
        return [*played(deal, random), *_danger(random)]
    if seed % 3 == 1:
        if seed % 2:
            # Strong hands are rare, so half the time North is given the best of several.
            deals = (Deal.shuffled(RULES, f"{seed}/{n}", dealer="W") for n in range(20))
            deal = max(deals, key=lambda d: three_line_rule.own_tricks(d.held[0], Suit.HEARTS))
        hand = deal.seen_by("N").hand
        suit = max(Suit, key=lambda suit: three_line_rule.own_tricks(hand, suit))
        tricks = three_line_rule.likely_tricks(hand, suit)
        rule = f"The three-line rule says {tricks}: share made."
    else:
        deal, suit = _opened_with_six(seed, random)
        tricks = 1 + three_line_rule.likely_tricks(deal.seen_by("S").hand, suit)
        deal = deal.apply(Bid(6, suit)).apply("pass")
        rule = "Adding one for partner's six: share made."
    if tricks < 6 + len(deal.calls) // 2:
        return []
    *found, (_, taken) = played(won_with(deal, Bid(min(tricks, 9), suit)), random)
    return [*found, (rule, taken >= min(tricks, 9))]


def _lead_after(deal: Deal, call: Call) -> int:
    """North and South's points less the others', once `club` has finished the deal."""
    random = Random(0)
    deal = deal.apply(call)
    while deal.to_act:
        deal = deal.apply(CLUB(deal.seen_by(deal.to_act), random))
    points = deal.score().points
    return points["NS"] - points["EW"]


def _to_answer(seed: int, random: Random) -> tuple[Deal, AnswerBid]:
    """A deal that `club` has opened, and South's question. Seeds take turns at the two drills."""
    while True:
        deal = Deal.shuffled(RULES, random.getrandbits(48), dealer="W" if seed % 2 else "N")
        assert deal.to_act
        call = CLUB(deal.seen_by(deal.to_act), random)
        if not isinstance(call, Bid) or not call.trumps:
            continue
        deal = deal.apply(call)
        if seed % 2 == 0 and call.tricks <= 7:
            return deal, Compete(RULES, deal.seen_by("S"))
        if seed % 2 and call.tricks == 6 and CLUB(deal.seen_by("E"), random) == PASS:
            deal = deal.apply(PASS)
            return deal, RaisePartner(RULES, deal.seen_by("S"))


def examine_answer(seed: int) -> list[Finding]:
    """What the rule's answer to a bid gains over the other call, on one deal."""
    deal, question = _to_answer(seed, Random(seed))
    gain = _lead_after(deal, question.bid) - _lead_after(deal, PASS)
    asked = "Partner's six" if isinstance(question, RaisePartner) else "The other side's bid"
    rule = f"{asked}, and the rule says {'bid' if question.should_bid else 'pass'}"
    if not question.should_bid:
        gain = -gain
    findings: list[Finding] = [(f"{rule}: points gained.", gain)]
    if question.is_clear_cut:
        findings.append((f"{rule}, on a hand that the drill would pose: points gained.", gain))
    return findings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1500)
    results = defaultdict(list)
    seeds = range(parser.parse_args().deals)
    jobs = (delayed(check)(seed) for check in (examine, examine_answer) for seed in seeds)
    for found in Parallel(-1)(jobs):
        for rule, result in found:
            results[rule].append(result)
    print("| Rule | Cases | Tricks or points gained, or share made |\n|---|---|---|")
    for rule, values in sorted(results.items()):
        if rule and len(values) > 9:
            error = 1.96 * stdev(map(float, values)) / len(values) ** 0.5
            print(f"| {rule} | {len(values)} | {fmean(values):.2f} ± {error:.2f} |")


if __name__ == "__main__":
    main()
