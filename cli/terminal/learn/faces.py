"""Ask for a real cube, face by face."""

import re
from collections.abc import Callable, Iterator

from rubik import Cube, InputError
from rubik.errors import quote
from rubik.geometry.colors import BY_LETTER
from rubik.nodes import FACES, sticker
from rubik.solver.reports.layout import wrapped

from ...words.paintings import BLANK, TOUR, doubt, facing
from ..prompt import QUIT_WORDS
from .screens import face_screen, faces_menu, painting_screen, show

_HEIGHT = 22  # lines above the menu and the prompt
_BY_NUMBER = {str(number): face for number, face in enumerate(TOUR, 1)}


def emptied(painting: str, faces: str = FACES) -> str:
    """A painting in which these faces have only their centers."""
    return "".join(
        BLANK if at % 9 != 4 and FACES[at // 9] in faces else one for at, one in enumerate(painting)
    )


def _letters(line: str) -> str:
    """Colors by letter or by name, with anything but letters and digits between them."""
    words = re.findall(r"[^\W_]+", line.lower())
    letters = "".join(word[0] if word in BY_LETTER.values() else word for word in words).upper()
    if odd := next((letter for letter in letters if letter not in BY_LETTER), None):
        raise InputError(f"{quote(odd)} is not a color. Use {' '.join(BY_LETTER)}.")
    return letters


def _with_face(painting: str, face: str, letters: str) -> str:
    start = FACES.index(face) * 9
    return painting[:start] + letters + painting[start + 9 :]


def _recentered(painting: str, face: str, letter: str) -> str:
    """For a cube of another color scheme: the two centers change places."""
    changed = list(painting)
    other = next(sticker(one) for one in FACES if painting[sticker(one)] == letter)
    changed[other], changed[sticker(face)] = painting[sticker(face)], letter
    return "".join(changed)


class _Asking:
    """The painting, the face that is asked for (if any), and a remark on the last line."""

    def __init__(self, painting: str) -> None:
        self.painting, self.rows, self.refused, self.remark = painting, "", "", ""
        self.face, self.is_next = self.first_blank(), False

    def first_blank(self) -> str | None:
        blank = {FACES[at // 9] for at, letter in enumerate(self.painting) if letter == BLANK}
        return next((face for face in TOUR if face in blank), None)

    def screen(self) -> list[str]:
        if self.face:
            shown = self.painting
            if self.rows:
                center = shown[sticker(self.face)]
                rows = self.rows.ljust(9, BLANK)
                shown = _with_face(shown, self.face, rows[:4] + center + rows[5:])
            lines = face_screen(shown, self.face, self.is_next)
        else:
            lines = painting_screen(self.painting, "Something is not right")
        found = doubt(self.painting)
        remark = self.remark or (found.text if found else "")
        paragraphs = [line if line[:1] == " " else wrapped(line) for line in remark.split("\n")]
        said = "\n".join([*lines, *filter(None, paragraphs)]).split("\n")
        return [*said[:_HEIGHT], faces_menu()]

    def take(self, line: str) -> None:
        self.remark = ""
        if line in _BY_NUMBER:
            self.face, self.rows, self.is_next = _BY_NUMBER[line], "", False
        elif self.face:
            try:
                self.read(self.face, _letters(line))
            except InputError as error:
                self.remark, self.rows = str(error), ""
        elif line:
            self.remark = "First type the number of the face that you want to type again."

    def read(self, face: str, letters: str) -> None:
        if len(letters) != 9:
            letters = self.rows + letters
        if len(letters) in (0, 3, 6):
            self.rows = letters
            return
        if len(letters) != 9:
            raise InputError(f"That is {len(letters)} colors. Type all 9 again, the center too.")
        if letters[4] != self.painting[sticker(face)]:
            if letters != self.refused:
                self.refused = letters
                behind = self.painting[sticker(FACES[FACES.index(face) - 3])]
                why = ": you turned the cube the other way" if letters[4] == behind else ""
                raise InputError(
                    f"The fifth color is the center, and you gave {BY_LETTER[letters[4]]}{why}. "
                    f"Have {facing(self.painting, face)}. Only if your cube cannot be held so, "
                    "type the same line again."
                )
            self.painting = _recentered(self.painting, face, letters[4])
        self.painting, self.rows, self.refused = _with_face(self.painting, face, letters), "", ""
        self.face = self.first_blank()
        self.is_next = "".join(TOUR).find(f"{face}{self.face}") >= 0


def ask_cube(painting: str, typed: Iterator[str], keep: Callable[[str], None]) -> Cube | None:
    """Go on with a painting until it is a real cube; None if the learner stops first."""
    asking = _Asking(painting)
    while asking.face or doubt(asking.painting):
        show(asking.screen())
        if (line := next(typed, "q")).lower() in QUIT_WORDS:
            return None
        asking.take(line)
        keep(asking.painting)
    return Cube.from_state(asking.painting)
