"""What can be wrong with a game file's deal."""

MESSAGES = {
    "missing": 'the game has no "deal"; add one, such as "deal: {{number: 24}}"',
    "no-cards": 'the deal needs "columns", "up" or "number"',
    "clash": '"{key}" cannot stand beside "{form}"; remove one of them',
    "hashed-number": "YAML takes # as the start of a comment; write the deal's number without it, or in "
    "quotes",
    "passes": "a number from 1, or unlimited",
    "column-count": "the deal has {n} {n:column|columns} and needs 7; give each its own line",
    "column-length": "column {column} has {n} {n:card|cards} and needs {column}; write xx for an unknown "
    'card, or "/" after the face-down cards in a game under way',
    "up-count": '"up" names {n} {n:card|cards} and needs 7, one for each column',
    "stock-length": "the stock has {n} {n:card|cards}, but a fresh deal has 24 there; correct the stock",
    "twice": "{card} is in the deal twice, here and on line {line}; change one of them",
    "needs-slash": 'in a game under way, column {column} needs one "/" between its face-down and face-up '
    'cards, as in "xx / 9C 8D" or "/ KH QS"',
    "too-hidden": "column {column} hides {n} {n:card|cards}, but can hide at most {most}; check the order "
    "of the columns",
    "none-open": 'column {column} has no face-up card; put its last card after the "/"',
    "bad-run": "{card} cannot lie on {under} in column {column}; face-up cards go down by one, in "
    "alternating colours",
    "foundation-tops": "name only each foundation's top card, at most one for each suit",
    "talon-length": "stock and waste hold {n} cards, but can hold at most 24; count them again",
    "total": "the cards add up to {n}, not 52 (columns {columns}, stock {stock}, waste {waste}, "
    "foundations {foundations}); give the whole stock, or its count",
}
