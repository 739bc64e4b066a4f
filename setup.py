"""Compiles the search core. Where that fails the build goes on, and the same source runs interpreted."""

import os
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

INLINED = ("bits", "grades", "shape")  # their .pxd says it all again in C, so their .py is not compiled
FLAGS = [] if os.name == "nt" else ["-O3", "-g0"]
UNCHECKED = ["annotation_typing", "boundscheck", "wraparound", "initializedcheck"]


class AllOrNone(build_ext):
    """Compiled modules use each other's C types, so none works beside an interpreted or older one."""

    def run(self):
        if self.inplace:
            remove_compiled(Path("tutor"))
        super().run()

    def build_extensions(self):
        try:
            super().build_extensions()
        except (BaseError, CCompilerError) as error:
            self.warn(f"the search will run interpreted: {error}")
            self.extensions = []
        remove_compiled(Path(self.build_lib), keep=[Path(output) for output in self.get_outputs()])


def remove_compiled(folder, keep=()):
    for module in folder.rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"):
        if module not in keep:
            module.unlink()


def translated_to_c():
    """The modules of the core, for this build and for build_wasm.py."""
    paths = [pxd.with_suffix("") for pxd in sorted(Path("tutor").rglob("*.pxd")) if pxd.stem not in INLINED]
    return cythonize(
        [
            Extension(".".join(path.parts), [f"{path.as_posix()}.py"], extra_compile_args=FLAGS)
            for path in paths
        ],
        build_dir="build",
        compiler_directives={"language_level": 3, "cdivision": True, **dict.fromkeys(UNCHECKED, False)},
    )


if __name__ == "__main__":
    setup(
        packages=[*find_packages(include=["tutor*"]), "tutor.games"],
        ext_modules=translated_to_c(),
        cmdclass={"build_ext": AllOrNone},
        options={"build_ext": {"parallel": True}},
    )
