"""Compiles the solver for the browser, from the C that Cython makes of its one source.

That C uses only Python's stable interface, so this computer's headers serve for Pyodide's Python.
"""

import json
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

import five_hundred
from five_hundred_widgets.site import SITE_SOURCE
from five_hundred_widgets.site.toolchain import PYTHON_HEADERS, cached, run

SOLVER = Path(five_hundred.__file__).parent / "solver"
DIRECTIVES = SOLVER / "directives.json"
WASM_CONFIG = SITE_SOURCE / "templates" / "pyconfig.h"
# Zig's default has features that Safari 16 and Node.js 20 lack.
WASM_FEATURES = "mvp+mutable_globals+sign_ext+bulk_memory"
PURPOSE = "Compiling the solver"


def compiled_solver() -> Path:
    """A folder with a WebAssembly module for each of the solver's typed files."""
    types = sorted(SOLVER.glob("*.pxd"))
    sources = [*types, *(path.with_suffix(".py") for path in types)]
    versions = [sys.version, *map(metadata.version, ("Cython", "ziglang"))]
    files = [*sources, DIRECTIVES, WASM_CONFIG, Path(__file__)]

    def compile_all(folder: Path) -> None:
        print("Compiling the solver.", flush=True)
        with tempfile.TemporaryDirectory() as name:
            work = Path(name)
            _lay_out(work, sources)
            with ThreadPoolExecutor() as pool:
                list(pool.map(lambda path: _compile(path.stem, work, folder), types))

    return cached("solver", [*map(Path.read_bytes, files), repr(versions).encode()], compile_all)


def _lay_out(work: Path, sources: list[Path]) -> None:
    """Copies, so that no path of this computer is compiled in."""
    package = work / "five_hundred" / "solver"
    package.mkdir(parents=True)
    for folder in (package.parent, package):
        (folder / "__init__.py").touch()
    for source in sources:
        shutil.copy(source, package)
    shutil.copytree(PYTHON_HEADERS, work / "include", copy_function=shutil.copyfile)
    shutil.copyfile(WASM_CONFIG, work / "include" / "pyconfig.h")


def _compile(module: str, work: Path, destination: Path) -> None:
    def tool(*arguments: str | Path) -> None:
        run(PURPOSE, sys.executable, "-P", "-m", *arguments, folder=work)

    directives = ",".join(f"{k}={v}" for k, v in json.loads(DIRECTIVES.read_bytes()).items())
    tool("cython", "-X", directives, f"five_hundred/solver/{module}.py", "-o", f"{module}.c")
    tool(
        *("ziglang", "cc", "-target", "wasm32-wasi", f"-mcpu={WASM_FEATURES}", "-fPIC", "-O2"),
        *("-g0", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000", "-Iinclude"),
        *("-c", f"{module}.c", "-o", f"{module}.o"),
    )
    tool(
        *("ziglang", "wasm-ld", "--experimental-pic", "-shared", "--strip-all"),
        *("--unresolved-symbols=import-dynamic", f"--export=PyInit_{module}"),
        *("--export-if-defined=__wasm_apply_data_relocs", f"{module}.o"),
        *("-o", destination / f"{module}.abi3.so"),
    )
