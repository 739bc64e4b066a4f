"""Reading a game file, or a pasted table, into a checked game."""
