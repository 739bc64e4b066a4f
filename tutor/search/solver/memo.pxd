cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Position


@cython.final
cdef class Memo:
    cdef int _draw
    cdef Word[::1] _keys
    cdef readonly Word capacity, count

    @cython.locals(cards=Word, first=Word, at=Word, timing=int, redeals=int, waste=int)
    cdef bint holds(self, Position position, bint better) noexcept
    cdef inline bint _draws_to(self, int redeals, int waste, int redeals_after, int waste_after, int size) noexcept
    cdef Word bytes_needed(self) noexcept
    cdef void add(self, Position position)
    @cython.locals(at=Word)
    cdef void _insert(self, Word key) noexcept
    @cython.locals(old_capacity=Word, at=Word)
    cdef void _grow(self)
