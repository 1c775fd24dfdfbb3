"""The folder that a site is written to, in which nothing of anybody else's is ever touched."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from five_hundred import SetupError
from five_hundred.engine.words import counted

# It lists the files that a build has written, so that the next can tell them from any others.
CONTENTS = "five-hundred-site.json"
# What a host, git or a file browser puts in a folder.
LEFT_ALONE = {".git", "CNAME", ".DS_Store", "Thumbs.db", "desktop.ini"}


def own_files(folder: Path) -> list[str]:
    """The files of the site that is in `folder`. Raises `SetupError` if it holds any others."""
    for path in (folder, *folder.parents):
        if path.is_file():
            raise SetupError(f"{path} is a file. Give a new or empty folder.")
    listed, found = _listed(folder), []
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if not LEFT_ALONE.isdisjoint(path.relative_to(folder).parts):
            continue
        is_ours = name == "assets" if path.is_dir() else name in listed
        # Stopping at the first, since the folder may be somebody's whole home.
        if path.is_symlink() or not is_ours:
            raise SetupError(
                f"{folder} holds {name}, which is not part of a 500 site. Nothing has been "
                "changed. Give a new or empty folder, or move that out of it."
            )
        if path.is_file():
            found.append(name)
    return found


def _listed(folder: Path) -> set[str]:
    try:
        return {CONTENTS, *json.loads((folder / CONTENTS).read_bytes())["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def write_site(folder: Path, files: Mapping[str, bytes]) -> str:
    """Replaces the site in `folder`, and says what was done. Unchanged files keep their dates."""
    old = set(own_files(folder)) - {CONTENTS}
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    # If this is interrupted, the next build must still know every file for ours.
    _write_contents(folder, old | set(files))
    changed = [n for n in files if n not in old or (folder / n).read_bytes() != files[n]]
    # The folder may be live, so a file goes in before any that names it.
    for name in sorted(changed, key=lambda name: (name == "sw.js", name.endswith(".html"))):
        (folder / name).write_bytes(files[name])
    for name in old - set(files):
        (folder / name).unlink()
    _write_contents(folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    if old:
        return f"Updated the site in {folder}: {counted(len(changed), 'file')} changed."
    return f"Wrote the site, {megabytes:.0f} MB, to {folder}."


def _write_contents(folder: Path, names: Iterable[str]) -> None:
    (folder / CONTENTS).write_text(json.dumps({"files": sorted(names)}, indent=1), encoding="utf-8")
