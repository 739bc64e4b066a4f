cimport cython

from tutor.search.core cimport arrays, bits, constants
from tutor.search.core.bits cimport Word
from tutor.search.core.features cimport Features
from tutor.search.core.position cimport Deal, Position

cdef int _RECENT_BITS

cpdef double chance_of(int value)
@cython.locals(word=Word, column=int, depth=int, slots=Word)
cdef Word _fingerprint(Deal deal, Position position) noexcept


@cython.final
cdef class Network:
    cdef list _arrays
    cdef const short* _weights
    cdef Py_ssize_t _first, _second, _biases, _output
    cdef Features _features
    cdef unsigned short _rows[16 * constants.LANES]
    cdef unsigned short _changed[constants.LANES]
    cdef short _sums[constants.WIDTH]
    cdef short _active[constants.WIDTH]
    cdef Word* _recent
    cdef int* _recent_values
    cdef readonly long long remembered

    @cython.locals(slots='short*', slot=Py_ssize_t)
    cpdef rows(self, Deal deal, Position position)
    cdef void _read(self, Deal deal, Position position)
    @cython.locals(fingerprint=Word, entry=Py_ssize_t)
    cpdef int value(self, Deal deal, Position position)
    @cython.locals(unit=int, total=int, head=int, inner=int)
    cdef int _judge(self, Deal deal, Position position)
    @cython.locals(
        changed='unsigned short[constants.LANES]', slots='unsigned short', lane=Py_ssize_t, bit=Py_ssize_t, slot=Py_ssize_t,
    )
    cdef void _find_changes(self) noexcept
    @cython.locals(
        sums='short[constants.WIDTH]', word=Py_ssize_t, slots=Word, lane=Py_ssize_t, bit=Py_ssize_t, slot=Py_ssize_t,
        old=Py_ssize_t, new=Py_ssize_t, unit=Py_ssize_t,
    )
    cdef void _update_sums(self) noexcept
    @cython.locals(total=int, unit=Py_ssize_t)
    cdef inline int _dot(self, Py_ssize_t first) noexcept
