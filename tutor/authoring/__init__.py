"""Writing game files: starting one, the editor, and what the engine drafts."""
