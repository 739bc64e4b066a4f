"""Every kind of reason that the coach gives, with its stable code and its traits."""

from enum import Enum, auto
from typing import Self


class Trait(Enum):
    """A property of a kind of reason that decides when it is told, or what follows from it."""

    # Of a reason for the hint
    KEY_POINT = auto()  # it is told even where the plan's steps are listed
    LINK = auto()  # it names the card that the move prepares, so it also suits several cards going up
    HELPS_A_CARD = auto()  # it justifies giving the last empty column to a king
    BREAKS_HABIT = auto()  # the plan goes against a habit that the tutor teaches
    SETTLES_COLUMN = auto()  # after it, there is no need to say that another column hides fewer cards

    # Of a reason against another move
    VAGUE = auto()  # it points at nothing on the table
    MINOR = auto()  # it teaches something only if the move is costly
    NO_OBJECTION = auto()  # it does not make the move a worse one
    REASSURING = auto()  # the move is fine, so it is not introduced with "Not this time"

    # In a lesson
    RULE = auto()  # it is the same rule whichever card it names, so it is told once
    ROUTINE = auto()  # it is too obvious to be told

    # What a wrong move costs, which gives a puzzle its topic
    COSTS_EMPTY_COLUMN = auto()
    COSTS_TRIPLES = auto()
    COSTS_PLACE = auto()
    WANTED_BELOW = auto()  # the card is still of use in a column


class ReasonKind(Enum):
    """A member's value is its code. Its words are `reason.CODE` in each language's file."""

    traits: tuple[Trait, ...]

    def __new__(cls, code: str, *traits: Trait) -> Self:
        kind = object.__new__(cls)
        kind._value_ = code
        kind.traits = traits
        return kind

    # The point of a plan
    TURNS_UP = "turns-up", Trait.HELPS_A_CARD, Trait.RULE
    LEADS_TO_TURN = "leads-to-turn", Trait.KEY_POINT
    REACHES_CARD = "reaches-card", Trait.ROUTINE
    LOOK_THROUGH = "look-through", Trait.RULE
    NEW_STOCK_CARD = "new-stock-card", Trait.ROUTINE
    NAME_STOCK = "name-stock"
    NEXT_PASS = "next-pass", Trait.ROUTINE
    TURNS_STOCK = "turns-stock", Trait.ROUTINE
    TABLE_QUIET = "table-quiet", Trait.ROUTINE
    SURE_WIN = "sure-win", Trait.KEY_POINT, Trait.ROUTINE
    ONLY_TIDYING = "only-tidying"

    # What a card move is for
    ACE_UP = "ace-up", Trait.KEY_POINT, Trait.SETTLES_COLUMN, Trait.RULE
    TWO_UP = "two-up", Trait.KEY_POINT, Trait.SETTLES_COLUMN, Trait.RULE
    SAFE_UP = "safe-up", Trait.KEY_POINT, Trait.RULE
    SAFE_ENOUGH = "safe-enough", Trait.KEY_POINT, Trait.RULE
    LEADS_UP = "leads-up", Trait.LINK
    CLIMBS_TOWARDS = "climbs-towards"
    MAKES_ROOM = "makes-room", Trait.HELPS_A_CARD
    BUILDS_TOWARDS = "builds-towards", Trait.HELPS_A_CARD
    FREES_CARD = "frees-card", Trait.LINK
    FREES_PLACE = "frees-place", Trait.LINK
    EMPTIES_FOR_KING = "empties-for-king", Trait.LINK
    EMPTIES_COLUMN = "empties-column"
    UNCOVERS_WASTE = "uncovers-waste", Trait.LINK
    SHIFTS_TRIPLES = "shifts-triples", Trait.LINK
    NEW_TRIPLES = "new-triples", Trait.RULE
    LAST_CHANCE = "last-chance", Trait.RULE
    NOW_OR_NEVER = "now-or-never", Trait.RULE
    DIGS_FOUNDATION = "digs-foundation"
    STOPOVER = "stopover"
    CLEARS_WAY = "clears-way"
    BUILDS_FOUNDATION = "builds-foundation", Trait.ROUTINE
    OPENS_CARD = "opens-card", Trait.ROUTINE
    OFFERS_PLACE = "offers-place", Trait.ROUTINE
    FROM_WASTE = "from-waste", Trait.ROUTINE

    # Habits
    MOST_HIDDEN = "most-hidden", Trait.SETTLES_COLUMN, Trait.RULE
    AGAINST_TURN = "against-turn", Trait.BREAKS_HABIT, Trait.RULE
    AGAINST_DEEPEST = "against-deepest", Trait.BREAKS_HABIT, Trait.RULE
    AGAINST_ACE = "against-ace", Trait.BREAKS_HABIT, Trait.RULE
    AGAINST_KEEP_DOWN = "against-keep-down", Trait.BREAKS_HABIT, Trait.RULE
    AGAINST_KEEP_EMPTY = "against-keep-empty", Trait.BREAKS_HABIT, Trait.ROUTINE

    # Why a move is left out
    GAINS_NOTHING = "gains-nothing", Trait.ROUTINE
    NO_KING = "no-king", Trait.COSTS_EMPTY_COLUMN
    STILL_NEEDED = "still-needed", Trait.WANTED_BELOW
    NEEDED_BELOW = "needed-below", Trait.WANTED_BELOW
    TAKES_PLACE = "takes-place", Trait.COSTS_PLACE
    CONTESTED_PLACE = "contested-place", Trait.COSTS_PLACE
    SPENDS_PLACE = "spends-place", Trait.COSTS_PLACE
    TAKES_COLUMN = "takes-column", Trait.COSTS_EMPTY_COLUMN
    KEEP_EMPTY = "keep-empty", Trait.COSTS_EMPTY_COLUMN
    LAST_COLUMN = "last-column", Trait.COSTS_EMPTY_COLUMN
    COVERS_CARD = "covers-card", Trait.COSTS_PLACE
    BETTER_PLACE = "better-place"
    BETTER_TWIN = "better-twin"
    BETTER_UP = "better-up", Trait.MINOR
    BETTER_DOWN = "better-down"
    COMES_LATER = "comes-later", Trait.MINOR, Trait.NO_OBJECTION
    CAN_WAIT = "can-wait", Trait.VAGUE, Trait.NO_OBJECTION, Trait.REASSURING
    COMES_ROUND = "comes-round", Trait.VAGUE, Trait.NO_OBJECTION, Trait.REASSURING
    SAME_TURN = "same-turn", Trait.WANTED_BELOW
    HIDES_MORE = "hides-more"
    SPOILS_TRIPLES = "spoils-triples", Trait.COSTS_TRIPLES
    UPSETS_PLAN = "upsets-plan", Trait.COSTS_TRIPLES
    SHIFTS_UNSEEN = "shifts-unseen", Trait.COSTS_TRIPLES
    REGROUPS = "regroups", Trait.COSTS_TRIPLES
    TOO_EARLY = "too-early"
    LOOK_FIRST = "look-first"
    STAYS_IN_STOCK = "stays-in-stock"
    BURIES_CARD = "buries-card"
    GOES_ROUND = "goes-round"
    LOSES_CARD = "loses-card"
    SPENDS_PASS = "spends-pass"
    TABLE_FIRST = "table-first", Trait.VAGUE, Trait.NO_OBJECTION
    ABOUT_AS_GOOD = "about-as-good", Trait.VAGUE, Trait.NO_OBJECTION, Trait.REASSURING
    WINS_LESS = "wins-less", Trait.VAGUE
    PLAN_FIRST = "plan-first", Trait.VAGUE, Trait.NO_OBJECTION

    # What follows from a costly move
    KEEPS_HIDDEN = "keeps-hidden"
    KEEPS_COLUMN = "keeps-column"
    CANNOT_CARRY = "cannot-carry"
    HOLDS_UP_SUIT = "holds-up-suit"
    CANNOT_RETURN = "cannot-return"
    STAYS_PUT = "stays-put"
    NO_SINGLE_CAUSE = "no-single-cause", Trait.VAGUE

    # A lost game
    BLOCKED = "blocked"
    BURIES_OWN = "buries-own"
    NEVER_MOVES = "never-moves"
    ONE_PLACE_FOR_TWO = "one-place-for-two"
    KING_STAYS = "king-stays"
    ALL_STUCK = "all-stuck"
    NEVER_ALL_FREE = "never-all-free"
    STOCK_EMPTY = "stock-empty"
    NO_PASS_LEFT = "no-pass-left"
    STOCK_SPENT = "stock-spent"
    STOCK_NO_HELP = "stock-no-help"
    OUT_OF_REACH = "out-of-reach"

    # No move to advise
    UNNAMED_COLUMN = "unnamed-column"
    UNNAMED_WASTE = "unnamed-waste"
    WON = "won"
