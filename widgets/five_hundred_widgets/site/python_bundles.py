"""Gathers the Python that the site runs, and has Pyodide pack it into bundles."""

import shutil
from importlib import metadata
from pathlib import Path

import five_hundred
import five_hundred_widgets
from five_hundred_widgets.site import SITE_SOURCE
from five_hundred_widgets.site.toolchain import NPM_FILES, cached, run
from five_hundred_widgets.site.wasm_modules import compiled_modules

# What a learner's page can import besides our own code. Each also runs as plain Python.
LIBRARIES = ("chardet", "et_xmlfile", "fsrs", "openpyxl", "typing_extensions")
NEEDS_A_SERVER = (
    "hosts/jupyter",
    "classroom/class_file",
    "classroom/class_format",
    "classroom/database",
    "classroom/enrolment",
    "classroom/noticeboard",
    "classroom/stored_roster",
)
# These draw pictures for a notebook, and the site shows only live panels.
ONLY_FOR_NOTEBOOKS = (
    "art/lettering",
    "art/shapes",
    "screens/felt_picture",
    "screens/picture",
    "screens/value_frames",
)
NATIVE_OR_CACHED = (".pyc", ".so", ".pyd")


def python_bundles(scripts: Path) -> Path:
    """A folder with the bundles that node/pack.py describes. `scripts` is a copy of node/."""
    sources = _our_files() | _library_files()
    compiled = compiled_modules()
    sources |= {path.relative_to(compiled).as_posix(): path for path in compiled.rglob("*.so")}
    recipe = [*NPM_FILES, *sorted((SITE_SOURCE / "node").glob("pack.*"))]
    inputs = [name.encode() + sources[name].read_bytes() for name in sorted(sources)]

    def pack(folder: Path) -> None:
        print("Packing Python.", flush=True)
        gathered = scripts / "gathered"
        for name, source in sources.items():
            (gathered / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, gathered / name)
        run("Packing Python", "node", scripts / "pack.js", gathered, folder)

    return cached("python", [*inputs, *map(Path.read_bytes, recipe)], pack)


def _our_files() -> dict[str, Path]:
    engine, widgets = Path(five_hundred.__file__).parent, Path(five_hundred_widgets.__file__).parent
    files = [*engine.rglob("*.py"), *engine.rglob("*.json"), *engine.rglob("*.bin")]
    found = {path.relative_to(engine.parent).as_posix(): path for path in files}
    for path in [
        *widgets.glob("*.py"),
        *widgets.glob("hosts/*.py"),
        *widgets.glob("classroom/*.py"),
    ]:
        found[path.relative_to(widgets.parent).as_posix()] = path
    for module in NEEDS_A_SERVER:
        del found[f"five_hundred_widgets/{module}.py"]
    for module in ONLY_FOR_NOTEBOOKS:
        del found[f"five_hundred/{module}.py"]
    return found


def _library_files() -> dict[str, Path]:
    return {
        file.as_posix(): Path(file.locate())
        for library in LIBRARIES
        for file in metadata.files(library) or ()
        if file.parts[0].removesuffix(".py") == library and file.suffix not in NATIVE_OR_CACHED
    }


def library_licences() -> dict[str, str]:
    """By each library's name and version, the licence that it came with."""
    return {
        f"{library} {metadata.version(library)}": "\n".join(
            file.read_text()
            for file in metadata.files(library) or ()
            if file.name.upper().startswith("LICEN")
        )
        for library in LIBRARIES
    }
