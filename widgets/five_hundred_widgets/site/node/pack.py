"""Runs inside Pyodide during a build, and writes four gzipped tar files.

    standard    the parts of the standard library that the course imports, as bytecode
    course      our own code and the solver, and the libraries that they import, as bytecode
    network     what the computer players have learnt, and the code that cannot run without it
    extras      all the rest, as source: mostly what reads a score sheet

A learner waits only for the first two. pack.js mounts the folders that are named here.
"""

import sys
from importlib import import_module
from pathlib import Path

GATHERED = Path("/gathered")
BUNDLES = Path("/bundles")
STANDARD_ZIP = "/lib/python{}{}.zip/".format(*sys.version_info)
NETWORK = "five_hundred/players/network/"
# No page needs these before it needs the network.
WITH_THE_NETWORK = (
    NETWORK,
    "five_hundred/table/ladder/",
    "five_hundred/table/history/improve.",
    "five_hundred/table/history/level.",
    "five_hundred/teaching/workshop/",
)
# Imported late, but by pages that should not wait for the extras.
ALSO_NEEDED = ("difflib", "fsrs", "traceback")


def import_ours() -> set[str]:
    """Imports our modules, and returns the files of those that could not be imported."""
    failed = set()
    for path in sorted(GATHERED.glob("five_hundred*/**/*.py")):
        name = path.relative_to(GATHERED)
        try:
            import_module(".".join(name.with_suffix("").parts).removesuffix(".__init__"))
        except ModuleNotFoundError:
            failed.add(name.as_posix())
    return failed


def needing_the_network() -> set[str]:
    """The files of our modules that import the network, directly or not."""
    package = NETWORK.strip("/").replace("/", ".")
    # Python takes None here to mean that the package is missing.
    sys.modules[package] = None  # type: ignore[assignment]
    found = import_ours()
    del sys.modules[package]
    return found


def imported_files() -> set[str]:
    """Imports all of our modules, and returns the files that Python has then read."""
    if missing := import_ours():
        raise ImportError(f"These need a module that the site lacks: {sorted(missing)}")
    for name in ALSO_NEEDED:
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.origin}


def bytecode(source: bytes, name: str, *, docstrings: bool) -> bytes:
    """A .pyc file, whose header says that there is no source to check it against."""
    import marshal
    from importlib.util import MAGIC_NUMBER

    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_bundle(name: str, files: dict[str, bytes]) -> None:
    import gzip
    import io
    import tarfile

    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.PAX_FORMAT) as tar:
        for path, data in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    (BUNDLES / name).write_bytes(gzip.compress(archive.getvalue(), mtime=0))


def pack() -> None:
    sys.path.append(str(GATHERED))
    later = (*WITH_THE_NETWORK, *needing_the_network())
    imported = imported_files()
    # What packing needs is imported only now, so that it is not taken for the course's.
    from zipfile import ZipFile

    standard, course, extras = {}, {}, {}
    with ZipFile(STANDARD_ZIP.rstrip("/")) as library:
        for name in library.namelist():
            if STANDARD_ZIP + name in imported:
                compiled = bytecode(library.read(name), name, docstrings=False)
                standard[f"{name}c"] = compiled
            elif not name.endswith("/"):
                extras[name] = library.read(name)
    for path in filter(Path.is_file, GATHERED.rglob("*")):
        name, data = path.relative_to(GATHERED).as_posix(), path.read_bytes()
        if path.suffix == ".py" and str(path) in imported:
            # A dataclass with no docstring spends time on making one.
            course[f"{name}c"] = bytecode(data, name, docstrings=True)
        elif not name.startswith("five_hundred"):
            extras[name] = data
        elif path.suffix != ".py":
            course[name] = data
    network = {name: course.pop(name) for name in list(course) if name.startswith(later)}
    bundles = {"standard": standard, "course": course, "network": network, "extras": extras}
    for name, files in bundles.items():
        write_bundle(name, files)


pack()
