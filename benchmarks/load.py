"""A class on one server, beside a one-button notebook on stock Voilà: python -m benchmarks.load

The simulated visitors speak the real websocket protocol on loopback, and fetch no scripts.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from statistics import linear_regression, median, quantiles

import psutil

from five_hundred import Rules
from five_hundred.classroom.membership import Membership
from five_hundred.players import player
from five_hundred.progress.store import ANSWER
from five_hundred.screens.frame import GO
from five_hundred.table.saved import SavedGame, Settings
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.drills import DRILLS
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.desk import LOOK_MS
from five_hundred_widgets.hosts.interface import Scene
from tools.servers import FIVE_HUNDRED, Server, running
from tools.simulated import keys_for
from tools.visitor import Visitor

STOCK = [
    sys.executable,
    "-m",
    "voila",
    str(Path(__file__).with_name("one_button.ipynb")),
    "--Voila.ip=127.0.0.1",
]
CLASS, PLAYING, PAUSE = 30, 5, 3
PAGES = [lesson for lesson in LESSONS if lesson.skills]


def megabytes(server: Server) -> float:
    """Proportional set size, which counts a shared page once."""
    family = [parent := psutil.Process(server.process.pid), *parent.children(recursive=True)]
    return sum(process.memory_full_info().pss for process in family) / 1e6


async def answer(visitor: Visitor, random: Random) -> float:
    """One press, on any of the page's endless drills, since a round would stop."""
    scenes = [state["scene"] for state in visitor.widgets.values() if "scene" in state]
    if not scenes:
        button = next(w for w, s in visitor.widgets.items() if s["_model_name"] == "ButtonModel")
        return await visitor.tell(button, {"event": "click"})
    scene = random.choice([scene for scene in scenes if scene.get("name") in DRILLS])
    rows = [] if scene["settled"] else [row for row in scene["rows"] if row["layout"] != "fields"]
    keys = [tile["key"] for row in rows for tile in row["tiles"] if "key" in tile]
    keys += [button["key"] for button in scene["buttons"] if button["enabled"]][:1]
    return await visitor.press(scene["name"], "go" if scene["wait"] else random.choice(keys))


async def study(visitor: Visitor, random: Random, seconds: int) -> list[float]:
    presses, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        await asyncio.sleep(random.uniform(0.5, 2 * PAUSE - 0.5))
        presses.append(await answer(visitor, random))
    return presses


async def play(visitor: Visitor, random: Random, seconds: int) -> list[float]:
    """A card every three seconds, with the expert's in between. Returns the expert's delays."""
    delays, end = [], time.monotonic() + seconds
    await visitor.press("play", "deal")
    while time.monotonic() < end:
        deal = SavedGame.read(json.loads(visitor.stored["v1/saved/game/own"])).record.last.now
        await asyncio.sleep(PAUSE / 4 * random.uniform(0.8, 1.2))
        if deal.to_act == "S":
            for key in keys_for(player("club")(deal.seen_by("S"), random)):
                await visitor.press("play", key)
        elif deal.to_act:
            delays.append(await visitor.press("play", "go"))
        else:
            await visitor.press("play", visitor.scene("play")["buttons"][0]["key"])
    return delays


def membership_of(number: int) -> Membership:
    return Membership(f"secret{number}", f"Learner {number}")


def arrive(server: Server, number: int, *, ours: bool, playing: bool = False) -> Awaitable[Visitor]:
    visitor = Visitor(server.url)
    visitor.stored["v1/saved/table"] = json.dumps(Settings("expert").written())
    visitor.stored["v1/saved/class"] = json.dumps(vars(membership_of(number)))
    page = "play.ipynb" if playing else PAGES[number % len(PAGES)].file
    return visitor.open(f"/voila/render/{page}" if ours else "/")


def p95(seconds: list[float]) -> str:
    return f"{1000 * quantiles(seconds, n=20)[-1]:.0f}"


async def a_class(server: Server, seconds: int, *, ours: bool) -> None:
    await (await arrive(server, 0, ours=ours)).leave()
    start, players = time.monotonic(), PLAYING * ours
    visitors = await asyncio.gather(
        *(arrive(server, n, ours=ours, playing=n < players) for n in range(CLASS))
    )
    all_in = time.monotonic() - start
    work = ((play if n < players else study)(v, Random(n), seconds) for n, v in enumerate(visitors))
    times = await asyncio.gather(*work)
    memory = megabytes(server)
    await asyncio.gather(*(visitor.leave() for visitor in visitors))
    delays, presses = (
        [t for each in part for t in each] for part in (times[:players], times[players:])
    )
    expert = f"{1000 * median(delays):.0f}, {p95(delays)}" if delays else "–"
    cells = [
        f"{all_in:.1f}",
        f"{1000 * median(presses):.0f}, {p95(presses)}",
        expert,
        f"{memory:.0f}",
    ]
    print(
        "|",
        "The course" if ours else "Stock Voilà",
        "|",
        " | ".join(cells),
        "|",
        len(server.kernels()),
        "|",
    )


def answers_shown(scene: Scene) -> dict[str, int]:
    """By the key of each learner's name in the teacher's grid."""
    (columns,) = scene["body"]["contents"]
    grid = next(part for part in columns["contents"][0]["contents"] if part["kind"] == "grid")
    rows = zip(grid["contents"], grid["details"]["answers"], strict=True)
    return {name["key"]: answers for name, answers in rows}


async def watch(teacher: Visitor, visitors: list[Visitor], delays: list[float]) -> None:
    """Asks for news as the teacher's page does, and notes how long each answer took to show."""
    seen = [0] * len(visitors)
    while True:
        await asyncio.sleep(LOOK_MS / 1000)
        await teacher.press("classroom", GO)
        now = time.time()
        shown = answers_shown(teacher.scene("classroom"))
        for number, visitor in enumerate(visitors):
            records = (text for key, text in visitor.stored.items() if key.startswith(ANSWER))
            times = sorted(json.loads(record)["at"] / 1000 for record in records)
            new = times[seen[number] : shown[f"learner {membership_of(number).id}"]]
            delays += [now - at for at in new]
            seen[number] += len(new)


async def with_a_teacher(server: Server, seconds: int, *, taught: bool) -> list[float]:
    """The times of a class's presses. If it is `taught`, the teacher's page is open meanwhile."""
    visitors = await asyncio.gather(*(arrive(server, n, ours=True) for n in range(CLASS)))
    delays: list[float] = []
    if taught:
        teacher = await Visitor(server.url).open(server.teachers_link().removeprefix(server.url))
        watching = asyncio.create_task(watch(teacher, visitors, delays))
    times = await asyncio.gather(*(study(v, Random(n), seconds) for n, v in enumerate(visitors)))
    if taught:
        await asyncio.sleep(3)
        watching.cancel()
        given = sum(key.startswith(ANSWER) for visitor in visitors for key in visitor.stored)
        print(f"{len(delays)} of {given} answers reached the teacher, within {max(delays):.2f} s.")
    return [seconds for each in times for seconds in each]


def compare_with_a_teacher(seconds: int, rounds: int) -> None:
    """The same presses without and with a class, in turn."""
    presses: dict[bool, list[float]] = {False: [], True: []}
    for taught in (False, True) * rounds:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "class.db")
            file = open_class(path)
            for member in map(membership_of, range(CLASS)):
                file.add_learner(member.id, member.nickname, Rules())
                file.admit(member.claim, member.id)
            with running([FIVE_HUNDRED, *(["--class", str(path)] if taught else [])]) as server:
                presses[taught] += asyncio.run(with_a_teacher(server, seconds, taught=taught))
    for name, measure in (("median", median), ("p95", lambda all_: quantiles(all_, n=20)[-1])):
        without, within = (1000 * measure(presses[taught]) for taught in (False, True))
        ratio = within / without
        print(f"Press, {name}: {within:.1f} ms, and {without:.1f} with no class: {ratio:.2f}")


async def a_crowd(server: Server, size: int) -> None:
    visitors, counts, sizes, random = [], [], [], Random(0)
    start = time.monotonic()
    for number in range(1, size + 1):
        visitors.append(await arrive(server, number, ours=True))
        await answer(visitors[-1], random)
        if number % (size // 6) == 0:
            counts.append(number)
            sizes.append(megabytes(server))
    minutes = (time.monotonic() - start) / 60
    answered = sum([await answer(visitor, random) > 0 for visitor in visitors])
    print(", ".join(f"{n}: {mb:.0f} MB" for n, mb in zip(counts, sizes, strict=True)))
    slope, base = linear_regression(counts, sizes)
    print(
        f"{base:.0f} MB and {slope:.1f} a learner. "
        f"{answered} of {size} still answer, {minutes:.1f} min on."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="how long the class works")
    parser.add_argument("--crowd", type=int, default=0, help="instead, so many arrive one by one")
    parser.add_argument(
        "--teacher", type=int, default=0, metavar="ROUNDS", help="instead, with and without --class"
    )
    options = parser.parse_args()
    if options.teacher:
        return compare_with_a_teacher(options.seconds, options.teacher)
    if options.crowd:
        with running([FIVE_HUNDRED, "serve", f"--max-learners={options.crowd}"]) as server:
            return asyncio.run(a_crowd(server, options.crowd))
    print(
        "| Server | All in (s) | Press, median and p95 (ms) | Expert (ms) "
        "| Memory (MB) | Kernels left |"
    )
    print("|---|---|---|---|---|---|")
    for command in (STOCK, [FIVE_HUNDRED]):
        with running(command) as server:
            asyncio.run(a_class(server, options.seconds, ours=command is not STOCK))
    return None


if __name__ == "__main__":
    main()
