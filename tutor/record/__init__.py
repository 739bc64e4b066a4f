"""The learner's record: games, lessons, attempts and exercises, and what they add up to.

Nothing in it is ever overwritten. Saving an item merges it with the stored one, and that merge can be
repeated, and done in any order. So windows, downloads and older releases all come in by the same way.
"""
