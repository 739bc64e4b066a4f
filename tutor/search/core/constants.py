"""The network's dimensions, and the grades in which its features describe a card.

`constants.pxd` repeats them as constants of C, which lets the C compiler vectorise the loops.
"""

SLOTS = 351  # inputs, each of which switches on one row of the first layer
LANES = 24  # of 16 slots each: room for SLOTS, in a shape that vector instructions compare well
WIDTH = 64  # of the first layer
NARROW = 32  # the width of the second
HEADS = 4  # the second layer comes once for 0, 1, 2 and more redeals left
SCALE_BITS = 9  # after the binary point, in weights and values

# Where a card is. LOCKED is followed by one value for each card hidden under it, and STOCK by the five
# degrees of access below.
UNSEEN, OPEN, COVERED, LOCKED, STOCK, HOME = 0, 1, 2, 3, 10, 15
EVERY_PASS, THIS_PASS, NEXT_PASS, ONE_CARD_AWAY, OUT_OF_REACH = 0, 1, 2, 3, 4
# What it takes to find a card a place in a column, from the easiest on.
FITS, KNOWN_CARDS, SHIFTED_STOCK, FAR_STOCK, EMPTY_COLUMN, UNSEEN_PARENT, UNSEEN_ANCESTOR, NO_PLACE = range(8)
# What it takes to send it home. UNSEEN_BELOW is followed by values for two, three and more unseen cards.
DUE, KNOWN_BELOW, FAR_BELOW, UNSEEN_BELOW = 0, 1, 2, 3
