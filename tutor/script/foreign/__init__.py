"""Tables that come in no game file: our own line, and the forms of other programs."""
