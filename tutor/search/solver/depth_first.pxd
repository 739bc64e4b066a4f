cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.solver.memo cimport Memo
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.advances cimport Stepper

ctypedef long long Count

cdef int _ASK_EASIER_AFTER


@cython.final
cdef class Solver:
    cdef readonly Deal deal
    cdef readonly Count nodes
    cdef Memo _lost, _won
    cdef Stepper _stepper
    cdef Count _limit
    cdef Word _round
    cdef Solver _easier

    @cython.locals(settled=Position, verdict=int)
    cpdef int search(self, Position position, Count nodes) except -1
    @cython.locals(verdict=int, limit=Count)
    cpdef int decide(self, Position position, Count nodes) except -1
    cpdef Count patience(self) noexcept
    cpdef Word bytes_needed(self)
    cdef void _settle(self, Position position) noexcept
    @cython.locals(started=Count, ask_after=Count, steps=list, easier=int, step=Position, verdict=int, _=int)
    cdef int _search(self, Position position) except -1
    @cython.locals(forced=Position)
    cdef list _steps(self, Position position)
    @cython.locals(relaxed=Position, before=Count, verdict=int)
    cdef int _search_easier(self, Position position, Count nodes) except -1
    @cython.locals(best=Position, step=Position)
    cdef Position _take_best(self, list steps)
    @cython.locals(rank=int, depth=int)
    cdef int _rank(self, Position position, Position step) noexcept
    @cython.locals(step=Position)
    cpdef list line(self, Position position)
    @cython.locals(step=Position)
    cpdef remember(self, list line)
