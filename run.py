"""Sets the project up in .venv and runs it, with nothing but Python.

python run.py            the course, in your browser
python run.py lab        the same lessons in JupyterLab
python run.py site DIR   the course as a static site, written to DIR
python run.py test       the tests; --quick gives a first verdict, and other arguments go to pytest

Any other arguments go to the `five-hundred` command.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))


def call(*command: str, cwd: Path | None = ROOT, **settings: str) -> None:
    """Runs `command`, and stops here if it fails."""
    process = subprocess.Popen(command, cwd=cwd, env={**os.environ, **settings})
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:
            # Ctrl-C reaches the command too, and a server needs a moment to end its kernels.
            continue
    if process.returncode:
        sys.exit(process.returncode)


def install(target: str) -> None:
    """Installs `target`, unless that has been done since the project's needs last changed."""
    # A compiled module would hide a change to its source.
    types = sorted(ROOT.glob("five_hundred/**/*.pxd"))
    compiled = [*types, *(path.with_suffix(".py") for path in types)]
    # Installing copies these into .venv, for any JupyterLab or Voilà that is started there.
    copied = sorted(ROOT.glob("widgets/*/app/jupyter/**/*.*"))
    # This one changes with every lesson, and at worst an old copy asks before starting one.
    copied = [path for path in copied if path.name != "editions.json"]
    settings = [ROOT / "pyproject.toml", ROOT / "constraints.txt", ROOT / "setup.py"]
    needs = b"".join(path.read_bytes() for path in [*settings, *compiled, *copied])
    done = VENV / hashlib.sha256(needs + f"{ROOT}{target}".encode()).hexdigest()[:16]
    if done.exists():
        return
    print("Setting up in .venv. The first time takes a minute or two.", flush=True)
    if not (SCRIPTS / ("pip.exe" if os.name == "nt" else "pip")).exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except subprocess.CalledProcessError:
            sys.exit("This Python cannot make a virtual environment. Install python3-venv.")
    what = ("--quiet", "-c", "constraints.txt", "--editable", target)
    pip, uv = (PYTHON, "-m", "pip", "install"), (PYTHON, "-m", "uv", "pip", "install")
    # uv is several times quicker, but does not read pip's settings, so pip is the fallback.
    quickly = ((*pip, "--quiet", "uv"), (*uv, "--python", PYTHON, "--compile-bytecode", *what))
    if any(subprocess.run(command, cwd=ROOT).returncode for command in quickly):
        call(*pip, *what)
    # Where Python is told to write no bytecode, every kernel would compile the course afresh.
    call(PYTHON, "-m", "compileall", "-q", "five_hundred", "widgets")
    done.touch()


def test(arguments: list[str]) -> None:
    install(".[dev]")
    pytest = (PYTHON, "-m", "pytest")
    if arguments == ["--quick"]:
        return call(*pytest, "--quick", "-q", "-n", "logical", "--dist", "worksteal")
    if arguments:
        return call(*pytest, *arguments)
    call(PYTHON, "-m", "tools.chromium")
    # A notebook's cells must stay in one process, so whole files are shared out.
    # Browser tests often wait, so it takes three processes to keep two cores busy.
    # In their own order the long browser tests come first, and no core waits for one at the end.
    shared = ("-n", "3", "--dist", "loadscope", "--no-loadscope-reorder")
    call(*pytest, *shared, "--nbval-lax", "lessons", FIVE_HUNDRED_RULES="quick-guide")
    return call(*pytest, *shared, "--nbval", "lessons", "tests")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("500 needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    else:
        install(".[site]" if arguments[:1] == ["site"] else ".")
        call(str(SCRIPTS / "five-hundred"), *arguments, cwd=None)


if __name__ == "__main__":
    main(sys.argv[1:])
