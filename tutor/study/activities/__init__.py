"""The ways to play. `activity` says what one is; each of the others is one."""
