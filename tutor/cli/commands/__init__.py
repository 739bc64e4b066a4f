"""The commands, one module each: arguments in, a call, output out.

The help imports them all, so each imports what it needs inside its function.
"""
