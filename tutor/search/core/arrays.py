"""Arrays that compiled code indexes through plain C pointers.

Compiled, each function gives a pointer to the array's first item (see `arrays.pxd`), so the caller must keep
the array and never resize it. Interpreted, it gives the array itself. Cython's memoryviews would do the same
job, but their support code takes longer to compile than the whole search.
"""

from array import array


def words(items: "array[int]") -> "array[int]":
    return items


def ints(items: "array[int]") -> "array[int]":
    return items


def shorts(items: "array[int]") -> "array[int]":
    return items
