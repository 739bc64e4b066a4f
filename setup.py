"""Compiles the search core. Without a C compiler the build goes on, and the same source runs interpreted."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

INLINED = ("bits", "shape")  # their .pxd says it all again in C, so their .py is not compiled
SOURCES = [pxd.with_suffix("") for pxd in sorted(Path("tutor").rglob("*.pxd")) if pxd.stem not in INLINED]
FLAGS = [] if os.name == "nt" else ["-O3", "-g0"]
UNCHECKED = ["annotation_typing", "boundscheck", "wraparound", "initializedcheck"]

extensions = cythonize(
    [
        Extension(".".join(path.parts), [f"{path.as_posix()}.py"], extra_compile_args=FLAGS)
        for path in SOURCES
    ],
    build_dir="build",
    compiler_directives={"language_level": 3, "cdivision": True, **dict.fromkeys(UNCHECKED, False)},
)
for extension in extensions:
    extension.optional = True  # cythonize drops the flag, so it is set afterwards

setup(
    packages=[*find_packages(include=["tutor*"]), "tutor.games"],
    ext_modules=extensions,
    options={"build_ext": {"parallel": True}},
)
