"""The network's dimensions. `shape.pxd` repeats them as constants, so that the C compiler can vectorise."""

SLOTS = 350  # inputs, each of which switches on one row of the first layer
LANES = 24  # of 16 slots each: room for SLOTS, in a shape that vector instructions compare well
WIDTH = 64  # of the first layer
NARROW = 32  # the width of the second
HEADS = 4  # the second layer comes once for 0, 1, 2 and more redeals left
SCALE_BITS = 9  # after the binary point, in weights and values
