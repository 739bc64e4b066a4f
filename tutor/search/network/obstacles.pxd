cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position

cdef int UNSEEN, OPEN, COVERED, LOCKED, STOCK, HOME
cdef int EVERY_PASS, THIS_PASS, NEXT_PASS, ONE_CARD_AWAY, OUT_OF_REACH
cdef int FITS, KNOWN_CARDS, SHIFTED_STOCK, FAR_STOCK, EMPTY_COLUMN, UNSEEN_PARENT, UNSEEN_ANCESTOR, NO_PLACE
cdef int DUE, KNOWN_BELOW, FAR_BELOW, UNSEEN_BELOW


@cython.final
cdef class Obstacles:
    cdef int where[53]
    cdef int place[26]
    cdef int lift[53]
    cdef int order[24]
    cdef int unseen_in_stock
    cdef Word stock, places, fitting

    @cython.locals(card=int, bit=Word, loose=int, locked=Word)
    cdef void read(self, Deal deal, Position position) noexcept
    @cython.locals(
        tops=Word, playable=Word, slots=Word, shifted=bint, last=int, index=int, card=int, access=int,
    )
    cdef void _read_stock(self, Deal deal, Position position) noexcept
    @cython.locals(last=bint, ahead=int, now=bint, later=bint)
    cdef inline int _access(self, Position position, int draw, int waste) noexcept
    @cython.locals(pair=int, parents=int)
    cdef void _read_places(self) noexcept
    @cython.locals(where=int, place=int)
    cdef inline int _via(self, int parent) noexcept
    @cython.locals(card=int, below=int, hard=bint)
    cdef void _read_lifts(self) noexcept
