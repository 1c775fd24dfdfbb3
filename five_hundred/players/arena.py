"""Matches between two players. Each deal is played twice with sides swapped, to cancel luck."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import Bid
from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import counted
from five_hundred.players.base_player import not_an_action

Strategy = Callable[[SeatView, Random], Action | str]

MOST_DEALS = 1_000_000
# Student's t for a 95% interval, by the number of deals.
SMALL_SAMPLE_T = {2: 12.71, 3: 4.30, 4: 3.18}


@dataclass
class PlayerResults:
    """One player's part in a match: its winning `bids`, and the `seconds` of each decision."""

    name: str
    bids: list[Bid] = field(default_factory=list, repr=False)
    contracts_made: int = 0
    seconds: list[float] = field(default_factory=list, repr=False)

    @property
    def auctions_won(self) -> int:
        """How many times its side won the auction."""
        return len(self.bids)

    @property
    def mean_bid(self) -> float | None:
        """Its mean winning bid in tricks, leaving out misères, or None if there was none."""
        tricks = [bid.tricks for bid in self.bids if not bid.misere]
        return fmean(tricks) if tricks else None

    @property
    def p95_seconds(self) -> float:
        """The time within which it made 95% of its decisions."""
        return sorted(self.seconds)[int(0.95 * len(self.seconds))]

    def _column(self) -> list[str]:
        won = self.auctions_won
        return [
            self.name,
            str(won),
            f"{self.mean_bid:.2f}" if self.mean_bid else "-",
            f"{self.contracts_made} ({self.contracts_made / won:.0%})" if won else "-",
            f"{1000 * fmean(self.seconds):.1f} ms",
            f"{1000 * self.p95_seconds:.1f} ms",
        ]


@dataclass(repr=False)
class Match:
    """The result of a match. Print it for a table, or read `first` and `second` for each player.

    >>> from five_hundred.players import match
    >>> match("club", "club", deals=3, workers=1, progress=False).margins
    [0.0, 0.0, 0.0]

    `margins` has, for each deal, the first player's points less the second's, as the mean of the
    two playings. So a player against itself comes out level, whatever the cards.
    """

    first: PlayerResults
    second: PlayerResults
    margins: list[float] = field(default_factory=list)

    @property
    def margin(self) -> float:
        """The points a deal by which the first player beat the second."""
        return fmean(self.margins)

    @property
    def interval(self) -> tuple[float, float]:
        """The margin's 95% interval."""
        size = len(self.margins)
        if size < 2:
            return -inf, inf
        # Student's t. The formula is within 2% from five deals up.
        t = SMALL_SAMPLE_T.get(size) or 1.96 + 2.4 / (size - 1) + 3.3 / (size - 1) ** 2
        half = t * stdev(self.margins) / sqrt(size)
        return self.margin - half, self.margin + half

    def __str__(self) -> str:
        low, high = self.interval
        deals = counted(len(self.margins), "deal")
        within = f"95% interval {low:+.1f} to {high:+.1f}" if high < inf else "too few to judge by"
        heads = ["", "Auctions won", "Mean bid", "Contracts made", "Mean decision", "p95 decision"]
        rows = zip(heads, self.first._column(), self.second._column(), strict=True)
        return "\n".join(
            [
                f"{self.first.name} against {self.second.name}: {deals}, "
                "each played twice with sides swapped",
                f"Margin: {self.margin:+.1f} points a deal ({within})",
                *(f"{head:<15}{one:>14}{other:>14}" for head, one, other in rows),
            ]
        )

    __repr__ = __str__


def run_match(
    players: tuple[Strategy, Strategy],
    deals: int,
    rules: Rules,
    seed: int,
    workers: int | None,
    progress: bool,
) -> Match:
    """Checks the arguments of `match`, and shares its deals among processes."""
    from joblib import Parallel, delayed
    from tqdm import tqdm

    if type(deals) is not int or not 1 <= deals <= MOST_DEALS:
        raise SetupError(f"`deals` must be a whole number from 1 to {MOST_DEALS}, not {deals!r}.")
    if len(rules.table.sides) != 2:
        raise SetupError(f"A match needs two sides, which {rules.players} players do not make.")
    if workers is not None and (type(workers) is not int or workers < 1):
        raise SetupError(f"`workers` must be 1 or more, or None for all cores, not {workers!r}.")
    match = _unplayed(players)
    pairs = Parallel(workers or -1, return_as="generator")(
        delayed(_play_pair)(players, rules, f"{seed} {number}") for number in range(deals)
    )
    for pair in tqdm(pairs, total=deals, unit="deal", disable=not progress, leave=False):
        match.margins += pair.margins
        for whole, part in ((match.first, pair.first), (match.second, pair.second)):
            whole.bids += part.bids
            whole.contracts_made += part.contracts_made
            whole.seconds += part.seconds
    return match


def _unplayed(players: tuple[Strategy, Strategy]) -> Match:
    return Match(PlayerResults(_name(players[0])), PlayerResults(_name(players[1])))


def _name(player: Strategy) -> str:
    return str(getattr(player, "name", None) or getattr(player, "__name__", type(player).__name__))


def _play_pair(players: tuple[Strategy, Strategy], rules: Rules, seed: str) -> Match:
    pair = _unplayed(players)
    margin = 0
    entrants = list(zip(players, (pair.first, pair.second), strict=True))
    for sides in (rules.table.sides, rules.table.sides[::-1]):
        seated = dict(zip(sides, entrants, strict=True))
        deal = Deal.shuffled(rules, seed)
        randoms = {seat: Random(f"{seed} {seat}") for seat in rules.table.seats}
        while seat := deal.to_act:
            deal = _turn(deal, *seated[rules.table.side_of(seat)], randoms[seat])
        score = deal.score()
        margin += score.points[sides[0]] - score.points[sides[1]]
        if deal.contract:
            _, record = seated[rules.table.side_of(deal.contract.contractor)]
            record.bids.append(deal.contract.bid)
            if score.made_by:
                record.contracts_made += 1
    pair.margins.append(margin / 2)
    return pair


def _turn(deal: Deal, player: Strategy, record: PlayerResults, random: Random) -> Deal:
    assert deal.to_act
    view = deal.seen_by(deal.to_act)
    start = perf_counter()
    action = player(view, random)
    record.seconds.append(perf_counter() - start)
    if problem := not_an_action(action):
        raise SetupError(f"{record.name} {problem}\nIt saw: {view}")
    try:
        return deal.apply(action)
    except (IllegalAction, NotationError) as error:
        raise SetupError(f"{record.name} chose {action!s}. {error}\nIt saw: {view}") from None
