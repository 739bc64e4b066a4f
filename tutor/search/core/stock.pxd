cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position


@cython.final
cdef class Stock:
    cdef Word playable
    cdef bint looks
    cdef int order[24]
    cdef int _slot[24]
    cdef int _index[53]
    cdef int _draws[53]
    cdef int _draws_left

    @cython.locals(slots=Word, index=int)
    cdef void walk(self, Deal deal, Position position) noexcept
    @cython.locals(card=int)
    cdef int _pass(self, int waste, int size, int draw, int draws) noexcept
    cdef void draw_to(self, Position position, int card) noexcept
    cdef void take(self, Position position, int card) noexcept
