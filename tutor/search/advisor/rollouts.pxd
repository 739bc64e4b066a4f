cimport cython

from tutor.search.advisor.planner cimport Planner, PlanNode
from tutor.search.advisor.worlds cimport showing, shown, worlds
from tutor.search.core cimport bits
from tutor.search.core.position cimport Deal, Position
from tutor.search.solver.depth_first cimport Solver

cdef int _WORK, _MOST, _MARGIN, _NODES


@cython.final
@cython.no_gc
cdef class _Branch:
    cdef Deal deal
    cdef Position end
    cdef double chance
    cdef _Branch later, sibling


@cython.final
cdef class Rollouts:
    cdef Planner _planner
    cdef int _showings, _first_seed
    cdef bint _averages
    cdef long long _work
    cdef Deal _deal
    cdef Position _end
    cdef _Branch _start
    cdef list _batches

    @cython.locals(branch=_Branch, later=_Branch, total=double, left=int, end=Position, deal=Deal)
    cpdef double _play(self, Deal world)
    @cython.locals(solver=Solver, before='long long', best=PlanNode)
    cdef _Branch _choose(self, Deal deal, Position position)
