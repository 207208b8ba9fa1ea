"""Cases as text, a small picture with its words beside it, and as SVG."""

from collections.abc import Callable, Iterable
from textwrap import wrap

from rubik.drawing.svg import draw
from rubik.geometry.colors import BY_LETTER
from rubik.moves import readable
from rubik.nodes import sticker

from ..cases import catalog
from ..cases.pictures import LEFT, TOP, Picture, case_picture
from ..cases.sets import CaseSet
from ..hands.styles import FileName
from .layout import Bold, beside, unstyled
from .printing import Printed

Cell = Callable[[str, str | None, int], str]  # a sticker by its letter and color, so many wide
_PICTURE, _TEXT = 16, 63  # columns
_FROM_ABOVE = (
    ". BUL BU BUR .",
    "LUB UBL UB UBR RUB",
    "LU UL U UR RU",
    "LUF UFL UF UFR RUF",
    ". FUL FU FUR .",
)


class Case(Printed, catalog.Case):
    """The fields of `rubik cases --json`; notes/json.md describes them."""

    _title, _view, _seen = "", TOP, ""  # what only its set knows

    def __str__(self) -> str:
        return "\n".join(_lines(self, self._title or self.name, self._picture(), _plain))

    def _picture(self) -> Picture:
        return Picture(self._seen or self.picture, self._view)

    def svg(self) -> str:
        """Its picture, in gray where the colors do not matter."""
        letters, view = self._picture()
        gray = [at for at, letter in enumerate(letters) if letter not in BY_LETTER]
        return draw(letters, BY_LETTER, view, gray)

    def drawing(self) -> str:
        return self.svg()


class _Sheet(list[Case]):
    def _repr_html_(self) -> str:
        return "".join(case._repr_html_() for case in self)


def list_cases(
    name: str,
    cases: str | int | Iterable[str | int] | None = None,
    *,
    slot: str | None = None,
    cross: str = "white",
    algs: FileName = None,
) -> list[Case]:
    """The cases of a set such as `f2l`, `two-look-oll` or `pll`, as `rubik cases` lists them.

    `algs` names a sheet whose algorithms come first. Raises InputError, and OSError for that file.
    """
    from ..cases.sheets import read_algorithms

    hold = catalog.solving_hold(cross)
    own = read_algorithms(algs, strict=True, into=name).algorithms
    chosen = catalog.case_set(name, own, catalog.read_slot(slot, hold, name))
    names = chosen.listed if cases is None else chosen.names.read(catalog.case_words(cases))
    return _Sheet(_public(chosen, catalog.case_of(chosen, one, hold.colors)) for one in names)


def _public(cases: CaseSet, given: catalog.Case) -> Case:
    case, (seen, view) = Case(**vars(given)), case_picture(cases, given.picture)
    vars(case).update(_title=cases.full_title(case.name), _view=view, _seen=seen)
    return case


def _plain(symbol: str, _: str | None, width: int) -> str:
    return f" {symbol} "[:width]


def odds(case: catalog.Case) -> str:
    """How often it comes."""
    times = next((n for n in range(1, 4) if abs(n / case.probability % 1 - 0.5) > 0.499), 1)
    return f"{times} in {times / case.probability:,.0f}"


def _drawn(picture: Picture, cell: Cell) -> list[str]:
    """From above with the sides' top rows; or the top over the front, with a side beside it."""

    def cells(places: Iterable[int]) -> str:
        letters = (picture.colors[at] for at in places)
        return "".join(
            cell(one if one in BY_LETTER else ".", BY_LETTER.get(one), 2) for one in letters
        )

    if picture.view == TOP:
        rows = [
            ["  " if one == "." else cells([sticker(one)]) for one in row.split()]
            for row in _FROM_ABOVE
        ]
        return [f"{row[0]} {''.join(row[1:4])} {row[4]}" for row in rows]
    first, second, indent = (36, 18, 7) if picture.view == LEFT else (18, 9, 0)
    top, one, other = (
        [cells(range(at, at + 3)) for at in range(face, face + 9, 3)] for face in (0, first, second)
    )
    return [" " * indent + row for row in top] + list(map(" ".join, zip(one, other, strict=True)))


def pictured(picture: Picture, paragraphs: Iterable[str], cell: Cell) -> list[str]:
    """A picture, and to its right some paragraphs. Those that are styled must fit a line."""
    lines = [
        line
        for text in paragraphs
        for line in ([text] if len(unstyled(text)) <= _TEXT else wrap(text, _TEXT))
    ]
    return beside([_drawn(picture, cell), lines], _PICTURE)


def case_lines(cases: CaseSet, case: catalog.Case, bold: Bold, cell: Cell) -> list[str]:
    return _lines(case, bold(cases.full_title(case.name)), case_picture(cases, case.picture), cell)


def _lines(case: catalog.Case, title: str, picture: Picture, cell: Cell) -> list[str]:
    numbered = (
        f"{number}. {moves}{'  (yours)' if case.own and number == 1 else ''}"
        for number, moves in enumerate(case.triggers, 1)
    )
    title = f"{title}, {odds(case)}"
    shortcuts = (f"With {slots} open: {readable(moves)}" for moves, slots in case.shortcuts)
    words = [title, case.cue, *numbered, *shortcuts, f"Setup: {readable(case.setup)}"]
    return pictured(picture, words, cell)
