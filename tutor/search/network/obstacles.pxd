cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position
from tutor.search.network cimport grades

cdef unsigned char _PLACE_VIA[16][8]
cdef unsigned char _LIFT_ABOVE[16][8]


@cython.final
cdef class Obstacles:
    cdef short where[53]
    cdef short place[53]
    cdef short lift[53]
    cdef int order[24]
    cdef int unseen_in_stock
    cdef Word stock, places, fitting

    @cython.locals(card=int, home=Word, loose=Word, locked=Word)
    cdef void read(self, Deal deal, Position position) noexcept
    @cython.locals(
        tops=Word, playable=Word, slots=Word, shifted=bint, last=int, index=int, card=int, access=int,
    )
    cdef void _read_stock(self, Deal deal, Position position) noexcept
    @cython.locals(last=bint, ahead=int, now=bint, later=bint)
    cdef inline int _access(self, Position position, int draw, int waste) noexcept
    @cython.locals(rank=int, black=int, red=int)
    cdef void _read_places(self) noexcept
    cdef inline int _offer(self, int twin, int place) noexcept
    @cython.locals(card=int)
    cdef void _read_lifts(self) noexcept
