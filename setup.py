"""Compiles the search core. Where that fails the build goes on, and the same source runs interpreted."""

import os
import shutil
import sys
import sysconfig
from hashlib import sha256
from pathlib import Path

import Cython
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

BUILDS = Path("build", "core")
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
DECLARATIONS = sorted(Path("tutor").rglob("*.pxd"))
INLINED = ("arrays", "bits", "constants")  # their .pxd says it all again in C, so their .py is not compiled
# Each level takes longer to compile. Only the network's loops repay -O3, and these two mostly call others.
LEVELS = {"features": "-O3", "network": "-O3", "rollouts": "-O1", "worlds": "-O1"}
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the .pxd gives the types
    # For the speed of the search:
    "cdivision": True,
    "boundscheck": False,
    "wraparound": False,
    # For less C to compile:
    "auto_pickle": False,
    "binding": False,
    "optimize.unpack_method_calls": False,
}


class BuildCore(build_ext):
    """Installs all of the modules or none: they use each other's C types, so builds cannot be mixed.

    Each build is kept under a digest of all that went into it, and installing again only copies it.
    """

    def run(self):
        if self.inplace:
            remove_compiled(Path("tutor"))
        super().run()

    def build_extensions(self):
        remove_compiled(Path(self.build_lib))
        kept = BUILDS / self.digest()
        try:
            if not kept.exists():
                self.compile_into(kept)
        except (BaseError, CCompilerError) as error:
            self.warn(f"the search will run interpreted: {error}")
            self.extensions = []
        else:
            shutil.copytree(kept, self.build_lib, dirs_exist_ok=True)

    def digest(self):
        commands = [getattr(self.compiler, name, None) for name in ("compiler_so", "linker_so")]
        msvc_flags = [os.environ.get(name) for name in ("CL", "_CL_")]
        tools = [sys.version, SUFFIX, Cython.__version__, commands, msvc_flags]
        paths = [Path("setup.py"), *DECLARATIONS, *(pxd.with_suffix(".py") for pxd in DECLARATIONS)]
        sources = {path: path.read_bytes() for path in paths}
        return sha256(repr([tools, sources]).encode()).hexdigest()[:16]

    def compile_into(self, folder):
        """The folder appears only once every module is compiled, so a broken-off build is never reused."""
        scratch, usual = BUILDS / "scratch", self.build_lib
        shutil.rmtree(scratch, ignore_errors=True)
        for module, translated in zip(self.extensions, translated_to_c(scratch), strict=True):
            module.sources = translated.sources
        self.build_lib, self.build_temp = str(scratch / "lib"), str(scratch)
        try:
            super().build_extensions()
        finally:
            self.build_lib = usual
        (scratch / "lib").rename(folder)


def remove_compiled(folder):
    for module in folder.rglob(f"*{SUFFIX}"):
        module.unlink()


def modules():
    """One for each .pxd that is not inlined."""
    paths = [pxd.with_suffix("") for pxd in DECLARATIONS if pxd.stem not in INLINED]
    return [
        Extension(".".join(path.parts), [f"{path.as_posix()}.py"], extra_compile_args=flags_for(path.name))
        for path in paths
    ]


def flags_for(name):
    if os.name == "nt":
        return []
    return [LEVELS.get(name, "-O2"), "-g0"]


def translated_to_c(folder):
    """The modules with C sources, which it writes into the folder. build_wasm.py uses this too."""
    from Cython.Build import cythonize  # slow to import, and pip runs this file three times

    return cythonize(modules(), build_dir=str(folder), compiler_directives=DIRECTIVES)


if __name__ == "__main__":
    setup(
        packages=[*find_packages(include=["tutor*"]), "tutor.games"],
        ext_modules=modules(),
        cmdclass={"build_ext": BuildCore},
        options={"build_ext": {"parallel": True}},
    )
