"""Which build of the search core is in use."""

from tutor.search import position

COMPILED = not position.__file__.endswith(".py")
