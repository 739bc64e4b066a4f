cimport cython

from tutor.search.core cimport bits
from tutor.search.network cimport shape
from tutor.search.network.features cimport Features
from tutor.search.core.position cimport Deal, Position


@cython.final
cdef class Network:
    cdef const short[::1] _weights
    cdef Py_ssize_t _second, _biases, _output
    cdef Features _features
    cdef unsigned short _rows[shape.SLOTS]
    cdef short _sums[shape.WIDTH]
    cdef short _active[shape.WIDTH]

    cdef void _read(self, Deal deal, Position position)
    @cython.locals(slot=int, unit=int, total=int, head=int, inner=int)
    cpdef int value(self, Deal deal, Position position)
    @cython.locals(unit=Py_ssize_t)
    cdef inline void _swap(self, Py_ssize_t old, Py_ssize_t new) noexcept
    @cython.locals(total=int, unit=Py_ssize_t)
    cdef inline int _dot(self, Py_ssize_t first) noexcept
