"""The `five-hundred` command. It imports only the part that is asked for, so --help is quick."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name

from five_hundred import NotationError, SetupError
from five_hundred.engine.rules import PRESETS
from five_hundred_widgets.app.output import keep_suits

# The function that does each command. It is given that command's options, by their names.
COMMANDS = {
    "serve": "app.server:serve",
    "lab": "app.lab:open_lab",
    "site": "site.build:build_site",
    "report": "app.class_report:print_report",
    "advise": "app.advice_report:print_advice",
    "arena": "app.reports:arena",
    "score": "app.reports:score",
    "replay": "app.reports:replay",
    "version": "app.reports:version",
}


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"give a whole number from {lowest} to {highest}")
        return int(text)

    return read


def _base_url(text: str) -> str:
    if not re.fullmatch(r"/?([\w-]+/)*([\w-]+)?", text, re.ASCII):
        raise argparse.ArgumentTypeError(
            "give a path of letters, digits and hyphens, such as /500/"
        )
    return f"/{text.strip('/')}/".replace("//", "/")


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/500/")
    return text.rstrip("/") + "/"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="five-hundred",
        description="Learn the card game 500. With no command, serve the course and open it.",
    )
    parser.add_argument("--version", action="store_true", help="and which solver is loaded")
    commands = parser.add_subparsers(dest="command")
    # An option that is not given takes its default from `Hosting`.
    serve = commands.add_parser(
        "serve", help="serve the course as a web app", argument_default=argparse.SUPPRESS
    )
    serve.add_argument("--ip", help="default: 127.0.0.1, this computer only")
    serve.add_argument(
        "--max-learners",
        type=_between(1, 10_000),
        metavar="N",
        help="pages open at once (default: 40)",
    )
    serve.add_argument(
        "--passcode",
        default=os.environ.get("FIVE_HUNDRED_PASSCODE", ""),
        metavar="CODE",
        help="what learners must type to get in (default: $FIVE_HUNDRED_PASSCODE, or none)",
    )
    serve.add_argument(
        "--base-url",
        type=_base_url,
        metavar="PATH",
        help="the path that a proxy serves it under",
    )
    serve.add_argument(
        "--idle-minutes",
        type=_between(1, 10_000),
        metavar="N",
        help="before an untouched page loses its seat (default: 120)",
    )
    serve.add_argument(
        "--class",
        dest="class_file",
        type=Path,
        metavar="FILE",
        help="keep a class in this file, and print the teacher's link and the learners'",
    )
    serve.add_argument("--hub", action="store_true", help="run as a JupyterHub user's server")
    lab = commands.add_parser("lab", help="copy the lessons to a folder and open JupyterLab")
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("five-hundred-lessons"),
        help="nothing that you have edited is overwritten (default: five-hundred-lessons)",
    )
    lab.add_argument(
        "--refresh",
        action="store_true",
        help="replace unedited copies from an older release, without asking",
    )
    for command, usual in ((serve, "8866, or the one that a class last had"), (lab, "8888")):
        command.add_argument(
            "--port", type=_between(1, 65535), metavar="N", help=f"default: {usual}"
        )
        command.add_argument(
            "--no-browser", dest="browser", action="store_false", help="do not open a browser"
        )
    site = commands.add_parser("site", help="write the course as a static site that works offline")
    site.add_argument("folder", type=Path, help="a new or empty one, or a site to update")
    site.add_argument(
        "--url",
        type=_web_address,
        default=argparse.SUPPRESS,
        help="where it will be published, so that link previews have a picture",
    )
    for command in (serve, site):
        command.add_argument(
            "--notebooks",
            type=Path,
            metavar="FOLDER",
            help="notebooks of your own, to list on Home",
        )
    report = commands.add_parser("report", help="sum up the files that a class has handed in")
    report.add_argument("paths", nargs="+", type=Path, metavar="FILE", help="or a folder of them")
    shape = report.add_mutually_exclusive_group()
    shape.add_argument("--learner", metavar="NICKNAME", help="print the questions that one missed")
    shape.add_argument(
        "--csv", dest="as_csv", action="store_true", help="print a table for a spreadsheet"
    )
    arena = commands.add_parser("arena", help="match two computer players")
    arena.add_argument("players", nargs=2, metavar="PLAYER", help="novice, club or expert")
    arena.add_argument(
        "--deals",
        type=_between(1, 1_000_000),
        default=100,
        metavar="N",
        help="each is played twice, with sides swapped (default: 100)",
    )
    arena.add_argument("--seed", type=int, default=0, help="another seed gives other deals")
    score = commands.add_parser("score", help="score a sheet saved as CSV or .xlsx")
    score.add_argument(
        "--json", dest="as_json", action="store_true", help="print the totals and winner as JSON"
    )
    score.add_argument(
        "--players", type=_between(3, 6), metavar="N", help="default: as the sheet shows, or 4"
    )
    replay = commands.add_parser("replay", help="referee a record of a deal or game")
    for command in (score, replay):
        command.add_argument("path", type=Path, metavar="file")
    presets = f"one of: {', '.join(PRESETS)}"
    advise = commands.add_parser("advise", help="say what to call with a hand, or what to discard")
    _add_advise_options(advise)
    for command in (arena, site, advise):
        command.add_argument("--rules", default="australian", metavar="NAME", help=presets)
    score.add_argument(
        "--rules", metavar="NAME", help=f"{presets} (default: the sheet's own, or australian)"
    )
    return parser


def _add_advise_options(advise: argparse.ArgumentParser) -> None:
    advise.add_argument(
        "hand", nargs="+", metavar="CARDS", help='such as "JK JH JD AH 9H 7H AS 6S 5C 4D"'
    )
    advise.add_argument(
        "--calls", default="", help='those before your turn, from the first, such as "pass, 6S"'
    )
    advise.add_argument("--score", default="", help='your total first, such as "120, -40"')
    advise.add_argument("--bid", help="a bid to value too or, with --kitty, the one that you won")
    advise.add_argument(
        "--kitty", "--widow", metavar="CARDS", help="get the discard instead of a call"
    )
    advise.add_argument("--players", type=_between(3, 6), metavar="N", help="default: 4")
    advise.add_argument(
        "--json", dest="as_json", action="store_true", help='print "best" and "options" as JSON'
    )


def _with_score_attached(words: list[str]) -> list[str]:
    """argparse would take a score such as -40,120 for an option, unless it follows an = sign."""
    if "--score" not in words[:-1]:
        return words
    place = words.index("--score")
    return [*words[:place], f"--score={words[place + 1]}", *words[place + 2 :]]


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs the command. Bad input ends it with one line that names the cause."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    options = vars(_parser().parse_args(_with_score_attached(words)))
    command = options.pop("command")
    if options.pop("version"):
        command, options = "version", {}
    # jsonschema 4 would spend three seconds loading this optional grammar, for a format that
    # nothing here uses. It does without a module that cannot be imported.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    keep_suits()
    try:
        resolve_name(f"five_hundred_widgets.{COMMANDS[command]}")(**options)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else error
        sys.exit(f"five-hundred: {cause}")
    except (NotationError, SetupError) as error:
        sys.exit(f"five-hundred: {error}")
