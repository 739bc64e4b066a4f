cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.shuttles cimport Shifts
from tutor.search.core.stock cimport Stock


@cython.final
cdef class Stepper:
    cdef readonly Shifts shifts
    cdef Stock stock

    @cython.locals(shifts=Shifts, stock=Stock, safe=Word, entry=int, lazy=bint, found=list, home=Word, up=Word, down=Word)
    cpdef list steps(self, Deal deal, Position position, bint prune)
    @cython.locals(cards=Word, slots=Word, card=int)
    cpdef Position safe_from_stock(self, Deal deal, Position position)
    @cython.locals(kings=Word)
    cdef inline bint _king_waits(self, Position position, int entry) noexcept
    @cython.locals(wanted=Word, more=Word)
    cdef Word _wanted_home(self, Position position, Word home) noexcept
    @cython.locals(home=Word, fitting=Word, due=Word, wanted=Word, homeless=Word, parents=Word)
    cdef Word _wanted_in_columns(self, Position position, int entry, Word safe) noexcept
    @cython.locals(new=Position)
    cdef Position _step(self, Deal deal, Position position, int entry, int card, bint to_home)
    @cython.locals(new=Position)
    cdef Position _look(self, Position position)
    @cython.locals(shifts=Shifts, card=int, settled=Position, entry=int, home=Word, due=Word, reached=Position)
    cpdef list route(self, Deal deal, Position position, Position goal)


cpdef Stepper stepper()
