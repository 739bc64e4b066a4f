cdef enum:
    SLOTS = 350
    LANES = 24
    WIDTH = 64
    NARROW = 32
    HEADS = 4
    SCALE_BITS = 9
