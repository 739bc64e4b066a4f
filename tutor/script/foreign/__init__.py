"""Tables that come in no game file: our own line, and the forms of other programs.

Patterns are kept as text, so that a command that reads only a game file does not wait for them to compile.
"""
