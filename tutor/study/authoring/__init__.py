"""Writing games: starting a file, editing it, letting the engine write, and checking it."""
