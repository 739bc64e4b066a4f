"""Writing games: starting a file, editing it, letting the engine draft, and checking it."""
