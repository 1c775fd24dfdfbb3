"""Improves one stage from a round of its own choices, by proximal policy optimisation."""

import torch
from torch import nn

from five_hundred.players.network.codes import CALLING, WASTEFUL
from tools.train.model import Stage
from tools.train.self_play import Choices, Notebook

LEARNING_RATE = 0.0015
BATCH = 4096
# How much it is paid to stay undecided, at the start of training and at the end.
CURIOSITY_IN_CALLS, CURIOSITY_IN_PLAY = (0.036, 0.006), (0.0135, 0.0015)
# This keeps every call from dying out before the play has learnt to make it pay.
SECOND_CHANCE = 0.0006
# The same for calling a partner and for the joker's suit, which count more for being so rare.
SECOND_CHANCE_BEFORE_PLAY = 0.002
BEFORE_PLAY_COUNTS = 4
# Four points. Without it, partners invent signals with high cards that no person would read.
WASTE = 0.016


class Learner:
    def __init__(self, stage: int, model: Stage) -> None:
        self.stage, self.model = stage, model
        parts = [*model.policy][:-1] + [*model.critic][:-1]
        hidden = [part.weight for part in parts if isinstance(part, nn.Linear)]
        rest = [each for each in model.parameters() if not any(each is h for h in hidden)]
        self.optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(
                hidden, weight_decay=0.01, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(rest),
        ]

    def learn(
        self, book: Notebook, made: list[Choices], done: float, *, critic_only: bool = False
    ) -> float:
        """`done` is the share of training that is over. Returns the critic's mean squared error."""
        own = [batch for batch in made if batch.stage == self.stage]
        chosen, before, slipped, before_play, guessed, returns, seats = (
            torch.cat([getattr(batch, name) for batch in own])
            for name in (
                "chosen",
                "log_chance",
                "slipped",
                "before_play",
                "values",
                "returns",
                "seats",
            )
        )
        # A slip was not the network's choice, so it earns neither praise nor blame.
        advantage = (returns[:, 0] - guessed[:, 0]) * ~slipped
        advantage[before_play] *= BEFORE_PLAY_COUNTS
        first, last = CURIOSITY_IN_CALLS if self.stage == CALLING else CURIOSITY_IN_PLAY
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1.02 - done)
        for rows in torch.randperm(book.used).chunk(max(2, round(book.used / BATCH))):
            is_choice = book.actions[rows] > 0
            log_chances, values = self.model(book.numbers[rows], is_choice)
            change = log_chances.gather(1, chosen[rows, None])[:, 0] - before[rows]
            ratio = (change * ~slipped[rows]).exp()
            gain = torch.min(ratio * advantage[rows], ratio.clamp(0.8, 1.25) * advantage[rows])
            gain -= (first + (last - first) * done) * (log_chances.exp() * log_chances).sum(1)
            if self.stage == CALLING:
                gain += SECOND_CHANCE * (1.1 - done) * (log_chances * is_choice).sum(1)
            else:
                gain += (
                    SECOND_CHANCE_BEFORE_PLAY * (log_chances * is_choice).sum(1) * before_play[rows]
                )
                gain -= WASTE * (log_chances.exp() * (book.actions[rows] > WASTEFUL)).sum(1)
            is_seat = seats[rows] >= 0
            error = ((values - returns[rows]).square() * is_seat).sum() / is_seat.sum()
            (error if critic_only else error - gain.mean()).backward()
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()
        return float(advantage.square().mean())
