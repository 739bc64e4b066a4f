cimport cython

from tutor.search.core cimport bits
from tutor.search.core.advances cimport AdvanceFinder
from tutor.search.core.bits cimport Word
from tutor.search.core.network cimport Network
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.worlds cimport with_stock_of

cdef int WIN, _BUCKETS


@cython.final
@cython.no_gc
@cython.freelist(256)
cdef class PlanNode:
    cdef readonly Position position
    cdef readonly PlanNode parent
    cdef readonly int value, length
    cdef readonly bint shows
    cdef readonly list children
    cdef readonly tuple other_parents
    cdef Word turns_down, turns_across, turns_up, key
    cdef PlanNode same_bucket, next_waiting


@cython.locals(new=PlanNode)
cdef PlanNode _node(Position position, PlanNode parent, int value)
@cython.locals(ahead=PlanNode)
cdef PlanNode _queued(PlanNode first, PlanNode node)
cdef Py_ssize_t _bucket(Word key) noexcept


@cython.final
cdef class Planner:
    cdef readonly Network network
    cdef readonly long long work
    cdef AdvanceFinder _finder
    cdef list _nodes, _buckets, _stocks
    cdef tuple _stocks_for

    @cython.locals(
        nodes=list, first=PlanNode, ends=list, started='long long', best=int, node=PlanNode,
        known=Py_ssize_t, number=Py_ssize_t, child=PlanNode,
    )
    cpdef list plans(self, Deal deal, Position position, int work, int most, int margin)
    @cython.locals(best=PlanNode, end=PlanNode)
    cpdef PlanNode best(self, Deal deal, Position position, int work, int most, int margin)
    cpdef int value(self, Deal deal, Position position)
    @cython.locals(after=Position)
    cdef int _value_after_look(self, Deal deal, Position position)
    @cython.locals(node=PlanNode)
    cdef void _forget(self) noexcept
    cdef void _keep(self, PlanNode node)
    @cython.locals(key=Word, node=PlanNode)
    cdef PlanNode _kept(self, Position position)
    @cython.locals(position=Position, advances=list, advance=Position, child=PlanNode)
    cdef void _expand(self, Deal deal, PlanNode node)
    @cython.locals(bit=Word, parent=PlanNode)
    cdef bint _could_come_first(self, PlanNode node, Position advance) noexcept
    @cython.locals(advance=Position)
    cdef list _before_look(self, Deal deal, Position position, list advances)


@cython.locals(spends=bint)
cpdef bint turns_at_no_cost(Position advance) noexcept
@cython.locals(end=PlanNode, other=PlanNode)
cdef list _without_spare_advances(list ends)
cdef bint _does_with_less(Position one, Position other) noexcept
