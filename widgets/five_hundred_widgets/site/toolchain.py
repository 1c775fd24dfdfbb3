"""The programs that a build needs: finding them, fetching them once, and running them."""

import hashlib
import re
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path

from five_hundred import SetupError
from five_hundred_widgets.site import SITE_SOURCE

OLDEST_NODE = (20, 19)
PYTHON_HEADERS = Path(sysconfig.get_path("include"))
# They pin Pyodide and the rest by version and hash.
NPM_FILES = [SITE_SOURCE / "node" / name for name in ("package.json", "package-lock.json")]


def check_tools() -> None:
    """Raises `SetupError`, saying all that there is to install, if anything is missing."""
    missing = []
    if not all(map(find_spec, ("Cython", "PIL", "platformdirs", "ziglang"))):
        missing.append('The site extra. In the project\'s folder, run: pip install ".[site]"')
    if not (shutil.which("npm") and _node_version() >= OLDEST_NODE):
        missing.append("Node.js {}.{} or later, with npm, from nodejs.org".format(*OLDEST_NODE))
    if not (PYTHON_HEADERS / "Python.h").exists():
        missing.append("Python's C headers. On Debian or Ubuntu: sudo apt install python3-dev")
    if missing:
        raise SetupError("\n  - ".join(["To build the site, first install:", *missing]))


def _node_version() -> tuple[int, ...]:
    if not shutil.which("node"):
        return ()
    return tuple(map(int, re.findall(r"\d+", run("Asking Node.js its version", "node", "-v"))))


def run(purpose: str, program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    """Returns what a program prints. If it fails, the error has the `purpose` and its words."""
    done = subprocess.run(
        [shutil.which(program) or program, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise SetupError(f"{purpose} failed.\n{(done.stdout + done.stderr).strip()[-3000:]}")
    return done.stdout


def cached(name: str, inputs: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, unless it has already done so for the same `inputs`."""
    from platformdirs import user_cache_path

    digest = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs))
    cache = user_cache_path("five-hundred", ensure_exists=True)
    folder = cache / f"{name}-{digest.hexdigest()[:16]}"
    if not folder.exists():
        # Made aside, so that a build that is interrupted leaves nothing that looks finished.
        with tempfile.TemporaryDirectory(dir=cache) as aside:
            (made := Path(aside, name)).mkdir()
            make(made)
            if not folder.exists():
                made.rename(folder)
    return folder


def npm_packages() -> Path:
    """A folder whose node_modules has Pyodide and the tools. Scripts below it can import them."""

    def install(folder: Path) -> None:
        print("Fetching Pyodide with npm, once.", flush=True)
        for file in NPM_FILES:
            shutil.copy(file, folder)
        options = ("--ignore-scripts", "--no-audit", "--no-fund")
        run("Fetching Pyodide, which needs the network,", "npm", "ci", *options, folder=folder)

    return cached("npm", map(Path.read_bytes, NPM_FILES), install)
