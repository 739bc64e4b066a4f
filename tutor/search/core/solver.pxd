cimport cython

from tutor.search.core cimport arrays, bits
from tutor.search.core.advances cimport AdvanceFinder
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position

ctypedef long long Count

cdef int _ASK_EASIER_AFTER, _MOST_TIED


@cython.final
cdef class Memo:
    cdef int _draw
    cdef Word _stride, _last, matched
    cdef object _array
    cdef Word* _keys
    cdef readonly Word capacity, count

    cdef void _allocate(self, Word capacity)
    cdef inline Word _first_place(self, Word cards) noexcept
    cdef inline Word _next_place(self, Word at) noexcept
    cdef inline bint _ties_match(self, Word at, Position position) noexcept
    @cython.locals(cards=Word, first=Word, at=Word, timing=int, redeals=int, waste=int)
    cdef bint holds(self, Position position, bint better) noexcept
    cdef inline bint _draws_to(self, int redeals, int waste, int redeals_after, int waste_after, int size) noexcept
    cdef Word bytes_needed(self) noexcept
    cdef void add(self, Position position, Word tied)
    @cython.locals(at=Word)
    cdef void _insert(self, Word key, Word ties) noexcept
    @cython.locals(old='Word*', place=Word, at=Word)
    cdef void _grow(self)


@cython.final
cdef class Solver:
    cdef readonly Deal deal
    cdef readonly Count nodes
    cdef Memo _lost, _won
    cdef AdvanceFinder _finder
    cdef Count _limit
    cdef Word _round, _blamed
    cdef Solver _lenient, _by_ones

    @cython.locals(settled=Position, verdict=int)
    cpdef int search(self, Position position, Count nodes) except -1
    @cython.locals(verdict=int, limit=Count)
    cpdef int decide(self, Position position, Count nodes) except -1
    cpdef Count patience(self) noexcept
    cpdef Word bytes_needed(self)
    cdef void _settle(self, Position position) noexcept
    cdef inline int _verdict(self, Position position) except -1
    @cython.locals(
        started=Count, ask_after=Count, advances=list, blamed=Word, beside_twin=Word,
        easier=int, advance=Position, verdict=int, place=int, count=Py_ssize_t, taken=Py_ssize_t,
    )
    cdef int _search(self, Position position) except -1
    @cython.locals(forced=Position)
    cdef list _advances(self, Position position)
    @cython.locals(relaxed=Position, deal=Deal, verdict=int)
    cdef int _search_easier(self, Position position, Count nodes) except -1
    @cython.locals(before=Count, verdict=int)
    cdef int _ask(self, Solver easier, Position position, Count nodes) except -1
    @cython.locals(best=Py_ssize_t, place=Py_ssize_t, highest=int, advance=Position)
    cdef Position _take_best(self, list advances, Py_ssize_t taken)
    @cython.locals(rank=int, depth=int)
    cdef int _rank(self, Position position, Position advance) noexcept
    @cython.locals(advance=Position)
    cpdef list line(self, Position position)
    @cython.locals(advance=Position)
    cpdef remember(self, list line)


@cython.final
cdef class Trail:
    cdef readonly Position position
    cdef readonly Trail before
    cdef readonly int cost


@cython.locals(per_stock_card=int, trail=Trail, ahead=int, ranked=list, kept=list)
cdef list _best_won(Solver solver, dict trails, int width)
@cython.locals(advance=Position, longer=Trail, rival=Trail, rivals=dict)
cdef _extend(Solver solver, Trail trail, int freed, list by_freed)
