"""The author's commands: `new`, `check`, and the engine's drafts."""

MESSAGES = {
    "strict": "Let warnings fail too.",
    "watch": "Check again each time that a file is saved.",
    "watch-alone": "--watch follows files, so it takes neither - nor --json",
    "watching": "Checked at {time}. Watching for changes; Ctrl-C ends.",
    "checked-files": "{n} files checked, {failed} failed",
    "empty-folder": "this folder holds no .yaml or .yml file",
    "strict-fails": "{file}: fails under --strict, with {n} {n:warning|warnings}",
    "force": "Replace the file if it exists.",
    "new-file": "The game file to write, or - for standard output.",
    "deal": "The deal that PySolFC gives this number; by default a random one.",
    "from": "Take the deal from a game of ours, PySol board text, Solvitaire JSON or a Klondike-Solver "
    "deck string.",
    "up": 'Start from the seven face-up cards of a real table, such as "4S 8D 9C AH 7C 3D 10H".',
    "one-source": "give only one of --deal, --from and --up",
    "at-needs-from": "--at picks a table of the game given with --from",
    "up-count": "--up names {n} {n:card|cards} and needs 7, one for each column from the left",
    "up-unknown": "--up needs all seven face-up cards by name, with no xx",
    "up-twice": "--up names {cards:and} twice; look at the table again",
    "past-last-pass": "this table is in pass {n}, so --passes must be at least {n}",
    "deal-lost": "this deal cannot be won under these rules; take another, or leave out --winnable",
    "deal-undecided": "no win could be proved for this deal, which takes all its cards; take another, or "
    "leave out --winnable",
    "started": "Wrote {file}. Record its moves with: tutor edit {argument}",
    "template-about": 'A Klondike Tutor game. Record it with "tutor edit", or write here and run "tutor '
    'check".',
    "template-rules": "Draw 1 or 3; a number of passes, or unlimited.",
    "template-number": "The deal that PySolFC gives this number.",
    "template-up": 'The face-up cards. Name each other card when it appears, with "shows".',
    "template-columns": "Columns list the buried card first, and the stock the card that is drawn first.",
    "template-moves": 'One step after each dash: a move such as "- 8D to 3" or "- draw",\nor a move '
    'with its commentary, such as "- AH to F: Aces go up at once."',
    "now-utf8": "The file's encoding, {encoding}, cannot hold the new text, so the file is now in UTF-8.",
    "other-file": "{file} exists already; choose another name",
    "changed-meanwhile": "another program has changed {file}, so it was not overwritten; save under "
    "another name",
    "output": "Write the game with the engine's draft to this file, which may be GAME itself.",
    "output-file": "-o takes the name of a file",
    "drafted": "Wrote {file}.",
    "fill": "With -o, choose the unknown cards so that the game can be won, if possible by the fair hints.",
    "fill-needs-output": "--fill writes the chosen cards into a file, so it needs -o FILE",
    "needs-fill": "{n} cards are unknown, so no win can be written; name them, or let --fill choose them",
    "no-win": "No win was found, so {file} was not written.",
    "filled-fairly": "The unknown cards were chosen so that obeying the fair hints wins, in {n} more "
    "{n:move|moves}.",
    "filled": "The unknown cards were chosen so that the game can be won. The fair hints did not win in "
    "the time given, so the line is the solver's, which looks at the face-down cards; --seconds gives "
    "more time.",
}
