"""Compiles the solver and the network for the browser, from the C that Cython makes of them.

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

PACKAGE = Path(five_hundred.__file__).parent
DIRECTIVES = PACKAGE / "solver" / "directives.json"
WASM_CONFIG = SITE_SOURCE / "templates" / "pyconfig.h"
# Zig's default has features that Safari 16 and Node.js 20 lack.
WASM_FEATURES = "mvp+mutable_globals+sign_ext+bulk_memory+simd128"
PURPOSE = "Compiling the solver and the network"


def compiled_modules() -> Path:
    """A folder with a WebAssembly module for each typed file, laid out as the package is."""
    types = sorted(PACKAGE.rglob("*.pxd"))
    sources = [*types, *(path.with_suffix(".py") for path in types)]
    versions = [sys.version, *map(metadata.version, ("Cython", "ziglang"))]
    files = [*sources, DIRECTIVES, WASM_CONFIG, Path(__file__)]

    def compile_all(folder: Path) -> None:
        print(f"{PURPOSE}.", flush=True)
        with tempfile.TemporaryDirectory() as name:
            work = Path(name)
            _lay_out(work, sources)
            with ThreadPoolExecutor() as pool:
                list(pool.map(lambda path: _compile(_in_package(path), work, folder), types))

    return cached("solver", [*map(Path.read_bytes, files), repr(versions).encode()], compile_all)


def _in_package(path: Path) -> Path:
    return path.relative_to(PACKAGE.parent)


def _lay_out(work: Path, sources: list[Path]) -> None:
    """Copies, so that no path of this computer is compiled in."""
    for source in sources:
        copy = work / _in_package(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
        for folder in _in_package(source).parents[:-1]:
            (work / folder / "__init__.py").touch()
    shutil.copytree(PYTHON_HEADERS, work / "include", copy_function=shutil.copyfile)
    shutil.copyfile(WASM_CONFIG, work / "include" / "pyconfig.h")


def _compile(types: Path, work: Path, destination: Path) -> None:
    def tool(*arguments: str | Path) -> None:
        run(PURPOSE, sys.executable, "-P", "-m", *arguments, folder=work)

    module, made = types.stem, destination / types.with_suffix(".abi3.so")
    made.parent.mkdir(parents=True, exist_ok=True)
    directives = ",".join(f"{k}={v}" for k, v in json.loads(DIRECTIVES.read_bytes()).items())
    tool("cython", "-X", directives, types.with_suffix(".py").as_posix(), "-o", f"{module}.c")
    tool(
        *("ziglang", "cc", "-target", "wasm32-wasi", f"-mcpu={WASM_FEATURES}", "-fPIC", "-O2"),
        *("-g0", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000", "-Iinclude"),
        *("-c", f"{module}.c", "-o", f"{module}.o"),
    )
    tool(
        *("ziglang", "wasm-ld", "--experimental-pic", "-shared", "--strip-all"),
        *("--unresolved-symbols=import-dynamic", f"--export=PyInit_{module}"),
        *("--export-if-defined=__wasm_apply_data_relocs", f"{module}.o"),
        *("-o", made),
    )
