"""The compiled part of the search. Read `position` first: it defines the terms.

Cython compiles each module that has a `.pxd` beside it, which gives the C types. The same source also runs
interpreted.
"""
