"""Plays deals between today's players and those of a release in an environment of its own."""

import json
import subprocess
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from time import process_time

from five_hundred import Deal, Phase
from five_hundred.engine.actions import Action
from five_hundred.engine.seats import Seat
from five_hundred.players import player

OLD = "old-"


@cache
def _release(environment: Path) -> "subprocess.Popen[str]":
    python = next(environment.glob("*/python"), environment / "Scripts" / "python.exe")
    # With -I it cannot import today's package by mistake.
    command = [str(python), "-I", str(Path(__file__).with_name("released_seat.py"))]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def played(
    deal: Deal, seated: Mapping[Seat, str], environment: Path, seed: str
) -> tuple[Deal, list[tuple[Phase, float]]]:
    """The finished deal, and the seconds that each of today's players' decisions took.

    `seated` has each seat's level, such as "club" or "old-club".
    """
    release = _release(environment)
    assert release.stdout

    def tell(**message: object) -> None:
        print(json.dumps(message), file=release.stdin, flush=True)

    hands = {seat: str(hand) for seat, hand in deal.hands.items()}
    tell(rules=asdict(deal.rules), hands=hands, dealer=deal.dealer)
    seconds, turns = [], count()
    while seat := deal.to_act:
        level, turn_seed = seated[seat], f"{seed} {next(turns)}"
        action: Action | str
        if level.startswith(OLD):
            tell(level=level.removeprefix(OLD), seed=turn_seed)
            action = release.stdout.readline().strip()
        else:
            view, before = deal.seen_by(seat), process_time()
            action = player(level)(view, Random(turn_seed))
            seconds.append((deal.phase, process_time() - before))
        tell(action=str(action))
        deal = deal.apply(action)
    return deal, seconds
