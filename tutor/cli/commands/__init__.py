"""The commands, one module each: arguments in, a call, output out."""
