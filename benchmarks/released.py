"""The computer players of an earlier commit, at today's table. It needs the git history."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

from five_hundred import SeatView
from five_hundred.engine.actions import Action
from five_hundred.players.arena import Strategy

FIRST_RELEASE = "fff7aa8"
ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Released:
    """The player called `level` as it was at `commit`, with today's engine and solver."""

    level: str
    commit: str = FIRST_RELEASE

    @property
    def name(self) -> str:
        return f"old {self.level}"

    def __call__(self, view: SeatView, random: Random) -> Action | str:
        return released_player(self.level, self.commit)(view, random)


@cache
def released_player(level: str, commit: str = FIRST_RELEASE) -> Strategy:
    found: Strategy = import_module(_unpacked(commit)).player(level)
    return found


@cache
def _unpacked(commit: str) -> str:
    """Copies that commit's players to a package of another name, and returns the name."""

    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")

    package = f"players_{commit}"
    folder = Path(tempfile.mkdtemp(), package)
    folder.mkdir()
    for path in git("ls-tree", "--name-only", commit, "five_hundred/players/").split():
        source = git("show", f"{commit}:{path}").replace("five_hundred.players", package)
        (folder / Path(path).name).write_text(source, encoding="utf-8")
    sys.path.append(str(folder.parent))
    return package
