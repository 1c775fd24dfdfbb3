"""The lessons in JupyterLab, in a folder that the learner may change freely."""

import shutil
from pathlib import Path
from typing import Any

from five_hundred.teaching.course import HOME
from five_hundred_widgets.app import LESSONS_FOLDER


def copy_lessons(folder: Path) -> list[str]:
    """Copies the lessons that `folder` lacks, and returns the names of those that differ there."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Name a folder for the lessons.")
    folder.mkdir(parents=True, exist_ok=True)
    kept = []
    for lesson in sorted(LESSONS_FOLDER.glob("*.ipynb")):
        copy = folder / lesson.name
        if not copy.exists():
            shutil.copyfile(lesson, copy)
        elif copy.read_bytes() != lesson.read_bytes():
            kept.append(lesson.name)
    return kept


def open_lab(folder: Path, port: int | None, *, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    if kept := copy_lessons(folder):
        print(f"Keeping your own {', '.join(kept)}. Delete one to get a fresh copy.")
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        "--ServerApp.ip=127.0.0.1",
        f"--LabApp.default_url=/lab/tree/{HOME}",
        # These two would call other sites.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--allow-root",
    ]
    if port:
        arguments += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
    server = LabApp.initialize_server(arguments if browser else [*arguments, "--no-browser"])
    server.web_app.settings["page_config_hook"] = _without_news
    server.start()


def _without_news(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offer of news would sit on top of the cards."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", ()), news]}
