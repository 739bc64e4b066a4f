cimport cython

from tutor.search.core cimport bits
from tutor.search.core.network cimport chance_of
from tutor.search.core.planner cimport PlanNode, Planner
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.solver cimport Solver
from tutor.search.core.worlds cimport showing, shown, turnings, with_stock_of, worlds

cdef int _WORK, _MOST, _MARGIN, _NODES, _WORK_TO_THE_END
cdef double _LUCK_THAT_LASTS, _AS_GOOD_AS_WON


@cython.final
@cython.no_gc
cdef class _Branch:
    cdef Deal deal
    cdef Position end
    cdef double chance, luck, average
    cdef _Branch later, sibling


@cython.final
cdef class Rollouts:
    cdef Planner _planner
    cdef int _showings
    cdef bint _weighs_luck
    cdef long long _work
    cdef Deal _deal
    cdef Position _end
    cdef _Branch _start
    cdef list _batches
    cdef readonly tuple one_card_on

    @cython.locals(world=Deal)
    cdef double _average_one_card_on(self)
    @cython.locals(branch=_Branch, luck=double, total=double, number=int)
    cpdef double _play(self, Deal world)
    @cython.locals(deal=Deal, before='long long', later=_Branch)
    cdef _Branch _next(self, _Branch branch, Position end, Deal world)
    @cython.locals(deals=list, total=double, other=Deal)
    cdef double _luck(self, _Branch branch, Position end, Deal seen)
    cdef double _at_first_sight(self, Deal seen, Position end)
    @cython.locals(solver=Solver, best=PlanNode)
    cdef _Branch _choose(self, Deal deal, Position position)


@cython.locals(planner=Planner, advances=list, started='long long', solver=Solver, best=PlanNode)
cpdef tuple play_out(Deal deal, Position position, Deal world)
