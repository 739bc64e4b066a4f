# cython: language_level=3, boundscheck=False, wraparound=False
# distutils: extra_compile_args = -O3 -march=native
"""The first layer, forwards and backwards: several times as quick as SciPy's or PyTorch's sparse products."""

from tutor.search.core.constants cimport SLOTS
from tutor.search.core.constants cimport WIDTH


def add_up(const float[:, ::1] weights, const unsigned short[:, ::1] rows, float[:, ::1] sums):
    cdef Py_ssize_t example, slot, row, unit
    cdef float total[WIDTH]
    for example in range(rows.shape[0]):
        for unit in range(WIDTH):
            total[unit] = 0
        for slot in range(SLOTS):
            row = rows[example, slot]
            if row:
                for unit in range(WIDTH):
                    total[unit] += weights[row, unit]
        for unit in range(WIDTH):
            sums[example, unit] = total[unit]


def spread(const float[:, ::1] of_sums, const unsigned short[:, ::1] rows, float[:, ::1] of_weights):
    """Adds each example's gradient to the rows that it switched on."""
    cdef Py_ssize_t example, slot, row, unit
    cdef float gradient[WIDTH]
    for example in range(rows.shape[0]):
        for unit in range(WIDTH):
            gradient[unit] = of_sums[example, unit]
        for slot in range(SLOTS):
            row = rows[example, slot]
            if row:
                for unit in range(WIDTH):
                    of_weights[row, unit] += gradient[unit]
