cimport cython

from tutor.search.core cimport arrays, bits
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


@cython.final
cdef class Shuttles:
    cdef int count
    cdef list _arrays
    cdef Word* home
    cdef Word* ready
    cdef Word* fitting
    cdef Word* _seen_in
    cdef int* heights
    cdef int* came_from
    cdef Word _round

    @cython.locals(unsafe=Word, entry=int, home=Word, heights=int, places=Word, up=Word, down=Word, card=int)
    cdef void explore(self, Position position, Word kept_down) noexcept
    cdef inline void _add(self, Word home, int heights, int came_from) noexcept
    @cython.locals(new=Position)
    cdef Position at(self, Position position, int entry)
    @cython.locals(before=int)
    cdef list way_to(self, int entry)
    @cython.locals(best=int, entry=int, gain=int)
    cdef int _highest_entry(self, Position position) noexcept
    @cython.locals(entry=int)
    cpdef list way_up(self, Position position)
    cpdef Position highest(self, Position position)


@cython.final
cdef class AdvanceFinder:
    cdef readonly Shuttles shuttles
    cdef Stock stock

    @cython.locals(
        shuttles=Shuttles, stock=Stock, safe=Word, entry=int, lazy=bint, found=list, home=Word, up=Word, down=Word,
    )
    cpdef list advances(self, Deal deal, Position position, bint prune)
    @cython.locals(cards=Word, slots=Word, card=int)
    cpdef Position safe_from_stock(self, Deal deal, Position position)
    @cython.locals(kings=Word)
    cdef inline bint _king_waits(self, Position position, int entry) noexcept
    @cython.locals(wanted=Word, more=Word)
    cdef Word _wanted_home(self, Position position, Word home) noexcept
    @cython.locals(home=Word, fitting=Word, due=Word, wanted=Word, homeless=Word, parents=Word)
    cdef Word _wanted_in_columns(self, Position position, int entry, Word safe) noexcept
    @cython.locals(new=Position)
    cdef Position _advance(self, Deal deal, Position position, int entry, int card, bint to_home)
    @cython.locals(new=Position)
    cdef Position _look(self, Position position)
    @cython.locals(
        shuttles=Shuttles, card=int, settled=Position, entry=int, home=Word, due=Word, reached=Position,
    )
    cpdef list route(self, Deal deal, Position position, Position goal)


cpdef AdvanceFinder advance_finder()
