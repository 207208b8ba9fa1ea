"""What goes into a drill and comes out of it. The terminal and the page know only these."""

from typing import TYPE_CHECKING, NamedTuple

from ...cases.pictures import Picture
from ...cases.sets import CaseSet
from ...methods.pieces import Pieces
from ...solution import Solution
from ...what_next import Way
from ..history.attempts import Attempt

if TYPE_CHECKING:
    from ..review.reviews import Review

HINTS, FREE_HINTS = 3, 1
# How an exercise is answered. All but the last two may be typed as moves too.
PLANNED = "planned"  # the clock runs for the planning, and the turning comes after it
TURNED = "turned"  # the clock runs for the turning
PLACED = "placed"  # as PLANNED, and the answer is the places of a corner and an edge
NAMED = "named"  # by one of the choices
TIMED = "timed"  # on a real cube alone, and nothing is shown afterward


class Exercise(NamedTuple):
    """A scramble, and the stage to solve in one of the colors that `color` lists."""

    scramble: str
    color: str
    stage: str = "cross"
    kind: str = ""
    case: str | None = None
    slot: str | None = None
    pairs: int = 0  # with the cross, in any slots
    source: str = "new"  # or `missed`, or `export`
    repeats: int | None = None  # the missed attempt that it brings back
    played: str = ""  # the moves of the solve that it comes from


class CaseWay(NamedTuple):
    """A case's algorithm, from the hold with the cross on the bottom."""

    cases: CaseSet
    case: str
    codes: bytes
    text: str  # in its triggers, with the rotation to that hold
    cue: str


class CrossWay(NamedTuple):
    """A good cross, or a way for some of its `edges`, and the review of one that was typed."""

    way: Way
    edges: tuple[int, ...]
    review: "Review | None"
    optimum: int | None


class Followed(NamedTuple):
    """The moves through which a pair was to be followed."""

    title: str
    solution: Solution
    pieces: Pieces | None


class PairWays(NamedTuple):
    ways: tuple[Way, ...]


class Answer(NamedTuple):
    """What is shown after an attempt."""

    note: str = ""
    shown: CaseWay | CrossWay | Followed | PairWays | None = None


class Question(NamedTuple):
    title: str
    first: str  # how the cube must be before the moves
    moves: str
    label: str = "Scramble"  # or `Setup`, or for moves that are given `Moves`
    task: str = ""  # what to do, where the title does not say it all
    rule: str = ""  # for passing
    check: str = ""  # for one who says themselves whether they got it
    terms: str = ""  # the words that its answer will use
    rotation: str | None = None  # to the hold that it is solved in, if the color is settled
    pieces: Pieces | None = None  # that it is about
    picture: Picture | None = None
    lesson: CaseWay | None = None  # to follow first
    choices: tuple[tuple[str, str], ...] = ()  # names, and their labels
    is_blind: bool = False  # the cube is hidden once planning ends
    beat: int = 0  # of the metronome, in a minute
    followed: int = 0  # pieces whose places are asked for: a corner, and then its edge
    turn: str = ""  # to draw on the cube
    sticker: str = ""  # that a finger starts on

    @property
    def is_setup(self) -> bool:
        return self.label == "Setup"


class Reply(NamedTuple):
    """Empty `moves` are giving up. With None it was made on a real cube, and `got_it` says how.

    A smart cube gives its timed `turns`, and `seconds` are then those before the first.
    A `key` is stored once.
    """

    moves: str | None
    seconds: float
    hints: int = 0
    got_it: bool = True
    turns: str = ""
    key: str = ""


class Judgment(NamedTuple):
    """The moves as judged. `supplied` is None if the cuber chose the hold, else the best fit."""

    moves: str
    length: int | None  # None if what was asked does not stand at the end
    most: int  # the moves that pass
    fault: str = ""  # what is wrong, if it does not
    supplied: str | None = None
    review: "Review | None" = None  # of a cross

    @property
    def is_short(self) -> bool:
        return self.length is not None and self.length <= self.most


class Outcome(NamedTuple):
    """An attempt as stored, its judgment unless it was only timed, and both in words."""

    attempt: Attempt
    judgment: Judgment | None
    verdict: str
    detail: str
