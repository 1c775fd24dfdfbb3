"""Measures how well the tests notice small faults, which Cosmic Ray puts into a copy of the code.

    pip install cosmic-ray
    python -m tools.mutants engine --sample 100

It prints each mutant that no test killed, and then the share killed. Property-based tests are
left out for speed. It needs `fork`, so it does not run on Windows.
"""

import argparse
import ast
import multiprocessing
import os
import shutil
import sys
import time
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from cosmic_ray.commands import init
from cosmic_ray.mutating import use_mutation
from cosmic_ray.plugins import get_operator
from cosmic_ray.work_db import use_db
from cosmic_ray.work_item import MutationSpec

ROOT = Path(__file__).parents[1]

# For each area, the files to mutate and the tests that should notice.
AREAS = {
    "engine": (["five_hundred/engine/*.py"], ["tests/engine/test_*.py"]),
    "marking": (
        [
            f"five_hundred/teaching/exercises/{name}.py"
            for name in ("marking", "session", "question")
        ],
        [f"tests/teaching/test_{name}.py" for name in ("marking", "practice", "beliefs")],
    ),
    "records": (["five_hundred/records/**/*.py"], ["tests/records/test_*.py"]),
}


def matching(patterns: list[str]) -> list[Path]:
    """The files under the current folder that fit any of `patterns`."""
    return [path for pattern in patterns for path in sorted(Path().glob(pattern))]


def annotation_places(path: Path) -> set[tuple[int, int]]:
    """Each line and column inside a type annotation, where a mutant would change nothing."""
    places: set[tuple[int, int]] = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if hint := getattr(node, "annotation", None) or getattr(node, "returns", None):
            places.update((hint.lineno, at) for at in range(hint.col_offset, hint.end_col_offset))
    return places


def sample_mutants(paths: list[Path], size: int, random: Random) -> list[MutationSpec]:
    """One mutant at each of `size` places, so that the many ways to spoil a `+` count once."""
    with use_db("mutants.sqlite") as database:
        init(paths, database, {})
        mutants = [item.mutations[0] for item in database.work_items]
    annotations = {path: annotation_places(path) for path in paths}
    by_place = defaultdict(list)
    for mutant in sorted(mutants, key=lambda each: (each.operator_name, each.occurrence)):
        if tuple(mutant.start_pos) not in annotations[mutant.module_path]:
            by_place[mutant.module_path, tuple(mutant.start_pos)].append(mutant)
    print(f"There are {len(by_place)} places to mutate.", flush=True)
    places = sorted(by_place)
    random.shuffle(places)
    return [random.choice(by_place[place]) for place in places[:size]]


def run_pytest(tests: list[Path]) -> None:
    """Runs in a new process, which imports the copy and exits with pytest's status."""
    sys.path[:0] = [str(Path.cwd()), str(Path.cwd() / "widgets")]
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    options = ["-x", "--tb=no", "--noconftest", "--disable-plugin-autoload"]
    options += ["-p", "_hypothesis_pytestplugin", "-m", "not hypothesis"]
    sys.exit(pytest.main([*options, *map(str, tests)]))


def tests_pass(tests: list[Path], seconds: float) -> bool:
    """Whether the tests all pass in time. A mutant may loop for ever."""
    process = multiprocessing.get_context("fork").Process(target=run_pytest, args=[tests])
    process.start()
    process.join(seconds)
    process.kill()
    process.join()
    return process.exitcode == 0


def survives(mutant: MutationSpec, tests: list[Path], seconds: float) -> bool:
    """Whether the tests pass with this mutant in place. If so, it prints the mutated line."""
    operator = get_operator(mutant.operator_name)()
    with use_mutation(mutant.module_path, operator, mutant.occurrence) as (_, mutated):
        if not tests_pass(tests, seconds):
            return False
    number = mutant.start_pos[0]
    line = mutated.splitlines()[number - 1].strip()
    print(f"{mutant.module_path}:{number} {mutant.operator_name}\n    {line}", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description="Mutation testing on a sample.")
    parser.add_argument("area", choices=AREAS)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--seed", type=int, default=500)
    arguments = parser.parse_args()
    sources, test_patterns = AREAS[arguments.area]
    with TemporaryDirectory() as copy, chdir(copy):
        for folder in ("five_hundred", "widgets", "tests", "tools"):
            shutil.copytree(ROOT / folder, folder)
        shutil.copy(ROOT / "pyproject.toml", ".")
        tests, started = matching(test_patterns), time.monotonic()
        if not tests_pass(tests, seconds=600):
            sys.exit("The tests fail even without a mutant. Mend them first.")
        seconds = 10 + 5 * (time.monotonic() - started)
        # Python could take one mutant's bytecode for the next one's.
        sys.dont_write_bytecode = True
        mutants = sample_mutants(matching(sources), arguments.sample, Random(arguments.seed))
        killed = sum(not survives(mutant, tests, seconds) for mutant in mutants)
    print(f"Killed {killed} of {len(mutants)}.")


if __name__ == "__main__":
    main()
