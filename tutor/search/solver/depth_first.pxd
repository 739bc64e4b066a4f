cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.solver.memo cimport Memo
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.advances cimport AdvanceFinder

ctypedef long long Count

cdef int _ASK_EASIER_AFTER


@cython.final
cdef class Solver:
    cdef readonly Deal deal
    cdef readonly Count nodes
    cdef Memo _lost, _won
    cdef AdvanceFinder _finder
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
    @cython.locals(
        started=Count, ask_after=Count, advances=list, easier=int, advance=Position, verdict=int, _=int,
    )
    cdef int _search(self, Position position) except -1
    @cython.locals(forced=Position)
    cdef list _advances(self, Position position)
    @cython.locals(relaxed=Position, before=Count, verdict=int)
    cdef int _search_easier(self, Position position, Count nodes) except -1
    @cython.locals(best=Position, advance=Position)
    cdef Position _take_best(self, list advances)
    @cython.locals(rank=int, depth=int)
    cdef int _rank(self, Position position, Position advance) noexcept
    @cython.locals(advance=Position)
    cpdef list line(self, Position position)
    @cython.locals(advance=Position)
    cpdef remember(self, list line)
