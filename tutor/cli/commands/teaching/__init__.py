"""The commands that write, check and share game files."""
