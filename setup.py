"""Compiles the solver and the network if there is a C compiler. The rest is in pyproject.toml."""

import json
import os
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension, setup

# Python's stable interface gives one build for 3.11 and later, except without the GIL.
STABLE = not sysconfig.get_config_var("Py_GIL_DISABLED")


def optimising(types: Path) -> list[str]:
    """Only at its highest level does gcc work on several of a layer's sums at once."""
    return ["-O3", "-funroll-loops"] if types.stem == "layers" else ["-O2"]


extensions = cythonize(
    [
        Extension(
            ".".join(types.with_suffix("").parts),
            [types.with_suffix(".py").as_posix()],
            define_macros=[("Py_LIMITED_API", "0x030B0000")] if STABLE else [],
            py_limited_api=STABLE,
            extra_compile_args=[] if os.name == "nt" else [*optimising(types), "-g0"],
        )
        for types in sorted(Path("five_hundred").rglob("*.pxd"))
    ],
    build_dir="build/cython",
    quiet=True,
    # The static site compiles the solver too, with the same ones.
    compiler_directives=json.loads(Path("five_hundred/solver/directives.json").read_bytes()),
)
for extension in extensions:
    # cythonize() drops this. Without a compiler, the same source runs as plain Python.
    extension.optional = True


class WithData(Distribution):
    """setuptools 84 asks by this name, and so leaves the data files out of an editable install."""

    has_data = Distribution.has_data_files


setup(
    distclass=WithData,
    ext_modules=extensions,
    options={
        "build_ext": {"parallel": os.cpu_count()},
        "bdist_wheel": {"py_limited_api": "cp311"} if STABLE else {},
    },
)
