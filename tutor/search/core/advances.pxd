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
    cdef int count, _capacity
    cdef list _arrays
    cdef object _rounds
    cdef Word* home
    cdef Word* crossed
    cdef Word* ready
    cdef Word* fitting
    cdef Word* crossing
    cdef Word* _seen_in
    cdef int* heights
    cdef int* came_from
    cdef Word _round, due
    cdef bint _heights_repeat

    cdef int _grow(self) except -1
    @cython.locals(
        fetchable=Word, entry=int, home=Word, heights=int, crossed=Word, up=Word, down=Word, card=int, bit=Word,
    )
    cdef int explore(self, Position position, Word safe, Word kept_down) except -1
    @cython.locals(home=Word, places=Word, face_up=Word, due=Word, straight=Word)
    cdef inline void _look_at(self, Position position, int entry) noexcept
    cdef inline int _add(self, Word home, int heights, Word crossed, int came_from) except -1
    @cython.locals(entry=int)
    cdef bint _has(self, Word home, Word crossed) noexcept
    @cython.locals(new=Position)
    cdef Position at(self, Position position, int entry)
    @cython.locals(before=int, bit=Word)
    cdef list way_to(self, int entry)
    @cython.locals(safe=Word, best=int, entry=int, gain=int)
    cdef int _highest_entry(self, Position position) except -1
    @cython.locals(entry=int)
    cpdef list way_up(self, Position position)
    @cython.locals(entry=int)
    cpdef int most_home(self, Position position) except -1
    cpdef Position highest(self, Position position)


@cython.final
cdef class AdvanceFinder:
    cdef readonly Shuttles shuttles
    cdef Stock stock

    @cython.locals(
        shuttles=Shuttles, stock=Stock, safe=Word, entry=int, lazy=bint, found=list, home=Word, up=Word, down=Word,
    )
    cpdef list advances(self, Deal deal, Position position, bint prune)
    @cython.locals(shuttles=Shuttles, up=Word, down=Word, across=Word, first=int, earlier=int)
    cdef inline int _list_new(self, Deal deal, Position position, int entry, list found) except -1
    @cython.locals(home=Word, cards=Word, slots=Word, card=int)
    cpdef Position safe_from_stock(self, Deal deal, Position position)
    @cython.locals(fetchable=Word, kings=Word)
    cdef inline bint _king_waits(self, Position position, int entry) noexcept
    @cython.locals(wanted=Word, more=Word)
    cdef Word _wanted_home(self, Position position, Word home) noexcept
    @cython.locals(home=Word, fitting=Word, due=Word, wanted=Word, fetchable=Word, homeless=Word, parents=Word)
    cdef Word _wanted_in_columns(self, Position position, int entry, Word safe) noexcept
    @cython.locals(new=Position)
    cdef Position _advance(self, Deal deal, Position position, int entry, int card, bint to_home)
    @cython.locals(new=Position)
    cdef Position _across(self, Deal deal, Position position, int entry, int card)
    @cython.locals(new=Position)
    cdef Position _look(self, Position position)
    @cython.locals(
        shuttles=Shuttles, card=int, settled=Position, entry=int, crossed=bint, reached=Position,
    )
    cpdef list route(self, Deal deal, Position position, Position goal)
    @cython.locals(cards=Word)
    cdef bint _allows(self, int entry, int card, bint to_home, bint crossed) noexcept


cpdef AdvanceFinder advance_finder()
