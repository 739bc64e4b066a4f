cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.shuttles cimport Shuttles
from tutor.search.core.stock cimport Stock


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
