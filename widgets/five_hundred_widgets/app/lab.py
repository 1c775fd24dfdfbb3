"""The lessons in JupyterLab, in a folder that the learner may change freely."""

import shutil
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import nbformat
from nbformat.sign import NotebookNotary

from five_hundred.engine.words import counted
from five_hundred.teaching.course import HOME
from five_hundred_widgets.app import LESSONS_FOLDER, use_our_jupyter_folder
from five_hundred_widgets.app.editions import fingerprint, known_editions
from five_hundred_widgets.app.ports import is_busy, port_taken, use_running

LOOPBACK = "127.0.0.1"


def _write_trusted(names: list[str], folder: Path) -> None:
    """These come from the program that the learner is running, so Jupyter may trust them."""
    notary = NotebookNotary()
    for name in names:
        shutil.copyfile(LESSONS_FOLDER / name, folder / name)
        notary.sign(nbformat.read(LESSONS_FOLDER / name, as_version=4))
    notary.store.close()


def _agrees_to_refresh(outdated: list[str]) -> bool:
    lessons = counted(len(outdated), "lesson")
    print(f"There is a newer edition of {lessons} that you have not edited.")
    if not (sys.stdin and sys.stdin.isatty()):
        print("To refresh your copies, run this again with --refresh. Your progress is kept.")
        return False
    try:
        answer = input("Refresh your copies? Your progress is kept. [Y/n] ")
    except EOFError:
        return False
    return answer.strip().lower() in ("", "y", "yes")


def prepare_folder(folder: Path, *, refresh: bool) -> None:
    """Fills `folder` with the lessons. Old, unedited copies are replaced only with consent."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Name a folder for the lessons.")
    folder.mkdir(parents=True, exist_ok=True)
    editions = known_editions()
    missing, outdated, edited = [], [], []
    for lesson in sorted(LESSONS_FOLDER.glob("*.ipynb")):
        if not (folder / lesson.name).exists():
            missing.append(lesson.name)
        elif (theirs := fingerprint(folder / lesson.name)) == fingerprint(lesson):
            continue
        elif theirs in editions.get(lesson.name, ()):
            outdated.append(lesson.name)
        else:
            edited.append(lesson.name)
    _write_trusted(missing, folder)
    if edited:
        print(f"Keeping your own {', '.join(edited)}. Delete one to get a fresh copy.")
    if outdated and (refresh or _agrees_to_refresh(outdated)):
        _write_trusted(outdated, folder)
        print(f"Refreshed {counted(len(outdated), 'lesson')}.")


def open_lab(folder: Path, port: int | None, *, browser: bool, refresh: bool) -> None:
    """Prepares the folder, and runs JupyterLab on it until it is interrupted."""
    from jupyter_server.serverapp import ServerApp
    from jupyterlab.labapp import LabApp

    prepare_folder(folder, refresh=refresh)
    sys.stdout.flush()
    use_our_jupyter_folder()
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.ip={LOOPBACK}",
        "--ServerApp.port_retries=0",
        f"--LabApp.default_url=/lab/tree/{HOME}",
        # These two would call other sites.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--allow-root",
    ]
    if port:
        arguments.append(f"--ServerApp.port={port}")
    try:
        server = LabApp.initialize_server(arguments if browser else [*arguments, "--no-browser"])
    except SystemExit:
        # Only now is the port known, since the learner's Jupyter settings may name one.
        port = ServerApp.instance().port
        if not is_busy(LOOPBACK, port):
            raise
        use_running(_address_of_lab(folder, port), browser=browser)
        return
    server.web_app.settings["page_config_hook"] = _without_news
    server.start()


def _address_of_lab(folder: Path, port: int) -> str:
    """Home, in the JupyterLab that has this port. Raises `SetupError` if it has other lessons."""
    from jupyter_server.serverapp import list_running_servers

    for running in list_running_servers():
        if running["port"] == port and Path(running["root_dir"]) == folder.resolve():
            home = f"http://{LOOPBACK}:{port}{running['base_url']}lab/tree/{HOME}"
            return f"{home}?{urlencode({'token': running['token']})}"
    raise port_taken(port)


def _without_news(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offer of news would sit on top of the cards."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", ()), news]}
