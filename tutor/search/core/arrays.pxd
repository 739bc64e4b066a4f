from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

from tutor.search.core.bits cimport Word


cdef inline void* _first_item(items) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(items, &view, PyBUF_WRITABLE)
    cdef void* first = view.buf
    PyBuffer_Release(&view)
    return first

cdef inline Word* words(items) except NULL:
    return <Word*>_first_item(items)

cdef inline int* ints(items) except NULL:
    return <int*>_first_item(items)

cdef inline short* shorts(items) except NULL:
    return <short*>_first_item(items)
