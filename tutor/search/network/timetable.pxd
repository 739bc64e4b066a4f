cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.network.obstacles cimport Obstacles
from tutor.search.core.position cimport Deal, Position

cdef int NOW, NEVER, _MOST_PASSES


@cython.final
cdef class Timetable:
    cdef short fits[53]
    cdef short rises[53]
    cdef short shows[53]
    cdef Word playable, played, _places, _fitting, _home, shown

    @cython.locals(card=int, free=bint, number=int, fitting=Word, due=Word, shown=Word, played=Word)
    cdef void read(self, Deal deal, Position position, Obstacles obstacles) noexcept
    cdef inline Word _due(self) noexcept
    cdef inline Word _opening(self) noexcept
    @cython.locals(changed=bint, index=int, bit=Word, places=Word, home=Word)
    cdef void _pass_by_ones(self, Deal deal, Position position, Obstacles obstacles, int waste) noexcept
    cdef inline void _pass_over(self, Word cards) noexcept
    @cython.locals(earlier=Word, gone=int, phase=int, index=int)
    cdef void _pass_by_threes(self, Deal deal, Position position, Obstacles obstacles, int waste) noexcept
    cdef inline void _dig(self, Deal deal, Position position, Obstacles obstacles, int top) noexcept
    @cython.locals(bit=Word, fits=Word, rises=Word)
    cdef inline bint _play(self, Deal deal, Position position, int card) noexcept
    @cython.locals(loose=Word, fetchable=Word, rising=Word, leaving=Word, cleared=Word, places=Word)
    cdef void _spread(self, Deal deal, Position position) noexcept
    @cython.locals(cards=Word)
    cdef void _note(self, int when, Word fitted, Word was_due, Word was_shown) noexcept
