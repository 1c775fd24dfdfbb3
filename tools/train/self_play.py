"""Plays a round of deals side by side, and works out how each choice turned out."""

from dataclasses import dataclass

import torch
from torch import Tensor

from five_hundred.players.game_value import game_gains
from five_hundred.players.network import codes
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.notation import score_of
from tools.train.model import Stage

# The points that count as 1 to the critic.
POINTS = 250
# In points. Without it a table of five throws most deals in, which is sound but no fun.
THROWN_IN = -25.0
# How far a choice is judged by what followed, and not by the critic's next guess.
HINDSIGHT = (0.8, 0.75, 0.75)
# By stage, the share of choices that are made blindly, so that the others learn to punish a slip.
SLIPS = (0.003, 0.01, 0.04)
# Six players make sixty choices of card at most, and far fewer on average.
ROWS_A_DEAL = 50


@dataclass
class Choices:
    """A batch of one stage's choices. `values` and `returns` are for the seat in each slot.

    Those `before_play` are of a partner or of the joker's suit.
    """

    stage: int
    deals: Tensor
    seats: Tensor
    chosen: Tensor
    log_chance: Tensor
    slipped: Tensor
    before_play: Tensor
    values: Tensor
    returns: Tensor | None = None


class Notebook:
    """One stage's inputs for a whole round, which PyTorch reads where they were written."""

    def __init__(self, deals: int, outputs: int) -> None:
        rows = deals * ROWS_A_DEAL
        self.inputs, self.used = Inputs(rows, for_training=True), 0
        self.numbers = torch.frombuffer(self.inputs.numbers, dtype=torch.uint8).view(rows, -1)
        actions = torch.frombuffer(self.inputs.actions, dtype=torch.uint8).view(rows, -1)
        self.actions = actions[:, :outputs]
        self.seats = torch.frombuffer(self.inputs.seats, dtype=torch.int8).view(rows, -1)


def play(deals: list[FastDeal], stages: list[Stage], books: list[Notebook]) -> list[Choices]:
    """Plays them all out, choosing by chance. Returns the choices in the order made."""
    for book in books:
        book.used = 0
    made = []
    for stage, (model, book) in enumerate(zip(stages, books, strict=True)):
        waiting = list(range(len(deals)))
        while waiting := _write_next_choices(deals, waiting, stage, book):
            rows = slice(book.used - len(waiting), book.used)
            actions = book.actions[rows]
            log_chances, values = model(book.numbers[rows], actions > 0)
            slipped = torch.rand(len(waiting)) < SLIPS[stage]
            chosen = _drawn(log_chances.exp().masked_fill(slipped[:, None], 1) * (actions > 0))
            for number, action in zip(
                waiting, actions.gather(1, chosen)[:, 0].tolist(), strict=True
            ):
                deals[number].apply(action % codes.WASTEFUL - 1)
            log_chance, seats = log_chances.gather(1, chosen)[:, 0], book.seats[rows].long()
            before_play = actions[:, codes.DECLINING : codes.DECLINING + 1].any(1) > 0
            facts = (chosen[:, 0], log_chance, slipped, before_play, values)
            made.append(Choices(stage, torch.tensor(waiting), seats, *facts))
    _look_back(deals, made)
    return made


def _write_next_choices(
    deals: list[FastDeal], waiting: list[int], stage: int, book: Notebook
) -> list[int]:
    """Takes any forced actions. Returns those deals that then have a choice at this stage."""
    inputs, choosing = book.inputs, []
    # The compiled code checks no bounds.
    assert book.used + len(waiting) <= len(book.numbers)
    for number in waiting:
        deal = deals[number]
        while deal.phase != codes.OVER and deal.stage() == stage:
            if inputs.write(deal, book.used) > 1:
                choosing.append(number)
                book.used += 1
                break
            deal.apply(inputs.choices.actions[0])
    return choosing


def _drawn(chances: Tensor) -> Tensor:
    """One column from each row. `torch.multinomial` takes several times as long."""
    running = chances.cumsum(1)
    draws = torch.rand(len(chances), 1) * running[:, -1:] * 0.999999
    return (running <= draws).sum(1, keepdim=True)


def _look_back(deals: list[FastDeal], made: list[Choices]) -> None:
    """Gives each choice its `returns`, from the end of the deal backwards."""
    # The last column is for the slots that have no seat.
    later = torch.tensor([[*_gains(deal), 0.0] for deal in deals]) / POINTS
    guessed, ending = later.clone(), later.clone()
    for batch in reversed(made):
        hindsight, rows = HINDSIGHT[batch.stage], batch.deals[:, None]
        later[batch.deals] = hindsight * later[batch.deals] + (1 - hindsight) * guessed[batch.deals]
        # The critic is poor at telling what a secret partner is worth, so the ending must say.
        later[batch.deals[batch.before_play]] = ending[batch.deals[batch.before_play]]
        batch.returns = later[rows, batch.seats] * (batch.seats >= 0)
        guessed[rows, batch.seats] = batch.values


def _gains(deal: FastDeal) -> list[float]:
    if not any(deal.won):
        return [THROWN_IN] * codes.MOST_SEATS
    rules = deal.tables.rules
    sides = [rules.table.side_of(seat) for seat in rules.table.seats]
    gains = game_gains(rules, dict(zip(sides, deal.totals, strict=False)), score_of(deal))
    return [gains[side] for side in sides] + [0.0] * (codes.MOST_SEATS - len(sides))
