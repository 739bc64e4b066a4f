cimport cython

from tutor.search.core cimport arrays, bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Position


@cython.final
cdef class Memo:
    cdef int _draw
    cdef object _array
    cdef Word* _keys
    cdef readonly Word capacity, count

    cdef void _allocate(self, Word capacity)
    @cython.locals(cards=Word, first=Word, at=Word, timing=int, redeals=int, waste=int)
    cdef bint holds(self, Position position, bint better) noexcept
    cdef inline bint _draws_to(self, int redeals, int waste, int redeals_after, int waste_after, int size) noexcept
    cdef Word bytes_needed(self) noexcept
    cdef void add(self, Position position)
    @cython.locals(at=Word)
    cdef void _insert(self, Word key) noexcept
    @cython.locals(old='Word*', at=Word)
    cdef void _grow(self)
