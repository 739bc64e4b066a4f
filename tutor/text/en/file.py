"""What can be wrong with a game file."""

MESSAGES = {
    "warning": "warning",
    "missing": 'there is no such file or bundled game; "tutor list" names the bundled ones',
    "missing-near": 'there is no such file or bundled game; did you mean "{near}"?',
    "folder": "this is a folder; name a game file in it",
    "forbidden": "you have no permission to read this file",
    "unreadable": "the file cannot be read: {why}",
    "not-text": "this is not a text file; save the game as plain text in UTF-8",
    "too-large": "the file is larger than the limit of {megabytes} MB; split it into several games",
    "too-many-steps": "the game has more than the limit of {n} steps; split it into several games",
    "too-many-cards": "these are more cards than a whole deck has; name each card once",
    "too-many-errors": "the check stops here, after {n} errors; mend those and check again",
    "too-deep": "this is nested too deeply; the limit for variations is {n} levels",
    "empty": 'the file is empty; a game needs at least a deal, such as "deal: {{number: 24}}"',
    "not-a-game": 'this is not a game file; one has keys such as "deal:" and "moves:" at the start of its '
    "lines",
    "second-document": 'a second game starts here, after "---"; give it a file of its own',
    "newer-format": "this file has format {found}, and this tutor reads format {known}; upgrade "
    "klondike-tutor",
    "control": "the control character U+{code:04X} is not allowed in a game; delete it",
    "tab": "YAML allows no tab here; use spaces",
    "colon": "a colon and a space inside plain text look like a key to YAML; put the text in quotes, or "
    'on its own lines below ">"',
    "colon-space": '"{key}" needs a space after its colon',
    "no-colon": 'this line is neither a key with a colon and a space, nor a list item with "- "; if it '
    "continues a text, indent it further",
    "indent": 'this line does not fit the ones above; check its indentation, and write "move:" before a '
    "move that has keys below it",
    "brackets": "YAML cannot read what these brackets hold; close them, and put quotes round any item "
    "with # : or a bracket in it",
    "special-start": "a value that starts with {sign} has a special meaning in YAML; put all of it in "
    'quotes, or on its own lines below ">"',
    "bad-escape": "a backslash between double quotes starts an escape, and this one is not valid; use "
    "single quotes",
    "comma": 'a comma inside {{...}} ends the value, so "{key}" was read as a key; put the whole value in '
    "quotes",
    "cut-text": 'YAML takes everything from " #" on as a comment, so this text is cut there; put it in '
    "quotes, or the comment on its own line",
    "repeated-key": 'the key "{key}" is repeated from line {line}; keep one of the two, or start a new '
    'step with "- "',
    "misspelt-key": 'unknown key "{key}"; did you mean "{near}"?',
    "unknown-key": 'unknown key "{key}"; here you can use {known:or}',
    "misplaced-key": 'unknown key "{key}" here; it belongs under "{home}:"',
    "key-under-move": '"{key}" is indented too far; put it directly below the first letter of "{move}"',
    "language-twice": "this text is given in {lang} already; keep one of the two",
    "not-a-language": '"{key}" is not a language code such as en or de; if it belongs to the text, put '
    "the text in quotes",
    "wants-mapping": 'keys with values are expected here, each written as "key: value"',
    "wants-list": 'a list is expected here; start each item on its own line with "- "',
    "wants-value": "a single value is expected here, with no list or keys in it",
    "wants-cards": 'cards are expected here, such as "KC 8D"; write xx for an unknown one',
    "wants-text": "a text is expected here; if it starts with a bracket or holds a colon, put it in quotes",
    "bad-value": '"{text}" is not possible here; write {wanted:or}',
    "no-value": "the value is missing here; write {wanted:or}",
    "a-number": "a number from {low} to {high}",
    "needs-move": '"{key}" belongs to a move, and this step has none; add "move:", or indent it under the '
    "move above",
    "second-move": 'this step has a move already; start a new step with "- "',
    "second-say": 'this step has its commentary twice, after the move and under "say"; keep one',
    "said-twice": '"{key}" disagrees with what the move itself says; keep one of the two',
    "short-number": '"{move}: {text}" would make {text} the commentary; write one step for each move, '
    'such as "- draw" or "- 8D to 3"',
    "short-cards": '"{move}: {text}" would make {text} the commentary; to name the cards, write "{move} '
    'shows {text}"',
    "empty-variation": 'a variation is written as "- moves:" with at least one step below it',
    "illegal": "{move} is illegal: {why}",
    "illegal-unnamed": "{move} is illegal: {why}; if it is the card that turned up unknown, name it there "
    'with "shows"',
    "shows-wrong": 'by the deal, {move} shows {actual}, not {stated}; correct "shows" or the deal',
    "shows-disagree": "by line {line}, {move} shows {actual}, not {stated}; all variations share one "
    "deal, so correct one of the two",
    "stays-unknown": "{move} shows a card that stays unknown, so nothing can be played with it; name it "
    'with "shows"',
    "covered-unknown": "{move} leaves a card unknown below the playable one; before it is needed, name all "
    'the cards drawn with "shows"',
    "no-such-move": "there is no move {at}; the main line has {n} {n:move|moves}",
    "unwritable": "cannot write {file}: {why}",
    "disk-full": "the disk is full; nothing was changed",
    "no-folder": "its folder does not exist",
    "is-folder": "it is a folder",
    "read-only": "it or its folder is read-only",
    "exists": "{file} exists already; choose another name, or replace it with --force",
}
