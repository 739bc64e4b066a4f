cimport cython

from tutor.search.core cimport arrays, bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Position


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
